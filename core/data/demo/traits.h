#pragma once

#include <array>

#include "core/base/random.h"

namespace loupe::demo {

// Lengths are in face units (see Oval) and tones are albedos.

struct Hair {
  float tone = 0;
  float line = 0;     ///< Where it meets the forehead.
  float parting = 0;  ///< Across.
  float sweep = 0;    ///< How far it falls over the temples.
  float fringe = 0;   ///< The length of loose strands.
  float volume = 0;
  float length = 0;   ///< Where it ends at the sides.
  float density = 1;  ///< On top; 0 is bald.
  float beard = 0;    ///< From shaved to full.
  float moustache = 0;
  float grain = 0;  ///< Picks the pattern of strands.
};

/// A faint patch, which makes a face lopsided as real ones are.
struct Blemish {
  float x = 0;
  float y = 0;
  float radius = 0;
  float strength = 0;
};

struct Person {
  float skin = 0;
  float faceWidth = 0;  ///< Half of it, as are the other widths.
  float chin = 0;
  float jaw = 0;  ///< Higher is squarer.
  float cheeks = 0;
  float sockets = 0;
  float age = 0;
  float eyeWidth = 0;
  float eyeHeight = 0;
  float eyeSlant = 0;
  float iris = 0;
  float browHeight = 0;
  float browArch = 0;
  float browSlant = 0;
  float browThickness = 0;
  float browGap = 0;
  float noseLength = 0;
  float noseWidth = 0;
  float noseHeight = 0;
  float mouth = 0;  ///< Where the lips meet.
  float mouthWidth = 0;
  float lips = 0;
  float lipShade = 0;
  float glasses = 0;  ///< The thickness of the frame; 0 for none.
  float shirt = 0;
  Hair hair;
  std::array<Blemish, 8> blemishes;
};

struct Expression {
  float smile = 0;     ///< -1 to 1.
  float open = 0;      ///< The gap between the lips.
  float browLift = 0;  ///< Negative for a frown.
  float lids = 1;      ///< 0 is shut.
  float gaze = 0;
};

/// The light and the camera.
struct Scene {
  float azimuth = 0;  ///< Radians, positive when the lamp is to the right.
  float elevation = 0;
  float ambient = 0;  ///< Its share of the light.
  float exposure = 1;
  float backdrop = 0;
  float yaw = 0;  ///< Radians.
  float pitch = 0;
};

[[nodiscard]] Person drawPerson(Random& random);
/// The same person some weeks later: other clothes, another haircut, perhaps no glasses.
[[nodiscard]] Person onAnotherDay(Person person, Random& random);
[[nodiscard]] Expression drawExpression(Random& random);
[[nodiscard]] Scene drawScene(Random& random);

}  // namespace loupe::demo
