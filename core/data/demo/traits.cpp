#include "core/data/demo/traits.h"

#include <algorithm>

namespace loupe::demo {
namespace {

float between(Random& random, double low, double high) { return static_cast<float>(random.uniform(low, high)); }
bool chance(Random& random, double probability) { return random.uniform() < probability; }

Hair drawHair(Random& random, const Person& person, bool masculine) {
  Hair hair;
  const bool fair = person.skin > 0.5F && chance(random, 0.3);
  hair.tone = fair || person.age > 0.9F ? between(random, 0.13, 0.26) : between(random, 0.02, 0.07);
  hair.line = between(random, -2.3, -1.55);
  hair.parting = between(random, -1.1, 1.1);
  hair.sweep = masculine ? between(random, 0, 0.45) : between(random, 0.4, 1);
  hair.fringe = chance(random, 0.35) ? between(random, 0.3, 0.7) : between(random, 0.04, 0.15);
  hair.volume = masculine ? between(random, 0.12, 0.35) : between(random, 0.35, 0.7);
  hair.length = masculine ? between(random, 0, 0.7) : between(random, 2.4, 5.5);
  if (!masculine) return hair;
  if (chance(random, 0.15)) hair.density = 0;
  hair.beard = chance(random, 0.3) ? between(random, 0.7, 0.95) : between(random, 0.05, 0.3);
  hair.moustache = chance(random, 0.12) ? 0.9F : hair.beard;
  return hair;
}

}  // namespace

Person drawPerson(Random& random) {
  const bool masculine = chance(random, 0.5);
  const double build = masculine ? 1 : 0;
  Person person{.skin = between(random, 0.32, 0.68),
                .faceWidth = between(random, 2.0 + 0.1 * build, 2.25 + 0.1 * build),
                .chin = between(random, 3.1 + 0.12 * build, 3.35 + 0.2 * build),
                .jaw = between(random, 2.0 + 0.4 * build, 2.6 + 0.7 * build),
                .cheeks = between(random, 0.08, 0.26),
                .sockets = between(random, 0.2 + 0.08 * build, 0.34 + 0.12 * build),
                .age = between(random, 0, 1),
                .eyeWidth = between(random, 0.43, 0.52),
                .eyeHeight = between(random, 0.18 - 0.02 * build, 0.24 - 0.02 * build),
                .eyeSlant = between(random, -0.04, 0.14),
                .iris = between(random, 0.02, 0.12),
                .browHeight = between(random, 0.56 - 0.1 * build, 0.72 - 0.1 * build),
                .browArch = between(random, 0.08 - 0.05 * build, 0.2 - 0.05 * build),
                .browSlant = between(random, -0.06, 0.1),
                .browThickness = between(random, 0.11 + 0.06 * build, 0.19 + 0.1 * build),
                .browGap = between(random, 0.25, 0.45),
                .noseLength = between(random, 1.03, 1.28 + 0.06 * build),
                .noseWidth = between(random, 0.44 + 0.05 * build, 0.58 + 0.08 * build),
                .noseHeight = between(random, 0.45, 0.65 + 0.1 * build),
                .mouthWidth = between(random, 0.68, 0.9),
                .lips = between(random, 0.2 - 0.06 * build, 0.3 - 0.05 * build),
                .lipShade = between(random, 0.35 + 0.25 * build, 0.6 + 0.15 * build),
                .glasses = chance(random, 0.27) ? between(random, 0.05, 0.11) : 0};
  person.mouth = person.noseLength + (person.chin - person.noseLength) * between(random, 0.39, 0.45);
  person.hair = drawHair(random, person, masculine);
  for (Blemish& blemish : person.blemishes) {
    blemish = {between(random, -1.7, 1.7), between(random, -1.5, 2.8), between(random, 0.4, 1), between(random, -1, 1)};
  }
  return person;
}

Person onAnotherDay(Person person, Random& random) {
  Hair& hair = person.hair;
  person.shirt = between(random, 0.04, 0.6);
  person.skin *= between(random, 0.93, 1.07);
  if (chance(random, 0.3)) person.glasses = 0;
  hair.grain = between(random, 0, 100);
  hair.line += between(random, -0.2, 0.2);
  hair.parting += between(random, -0.4, 0.4);
  hair.fringe *= between(random, 0.6, 1.3);
  hair.volume *= between(random, 0.8, 1.2);
  hair.length *= between(random, 0.8, 1.2);
  hair.beard = std::min(1.0F, hair.beard * between(random, 0.75, 1.25));
  return person;
}

Expression drawExpression(Random& random) {
  Expression face{.smile = between(random, 0, 0.35),
                  .browLift = between(random, -0.03, 0.05),
                  .lids = between(random, 0.85, 1.05),
                  .gaze = between(random, -0.06, 0.06)};
  const double mood = random.uniform();
  if (mood < 0.25) {  // A laugh.
    face.smile = between(random, 0.7, 1);
    face.open = between(random, 0.18, 0.36);
    face.lids *= 0.85F;
  } else if (mood < 0.45) {  // A smile.
    face.smile = between(random, 0.5, 0.9);
  } else if (mood < 0.53) {  // Surprise.
    face = {.open = between(random, 0.25, 0.42), .browLift = between(random, 0.12, 0.22), .lids = 1.2F};
  } else if (mood < 0.6) {  // A frown.
    face.smile = between(random, -0.45, -0.2);
    face.browLift = -0.08F;
  } else if (mood < 0.65) {  // A blink.
    face.lids = 0;
  }
  return face;
}

Scene drawScene(Random& random) {
  return {.azimuth = between(random, -1, 1),
          .elevation = between(random, 0.1, 0.65),
          .ambient = between(random, 0.18, 0.45),
          .exposure = between(random, 0.85, 1.15),
          .backdrop = between(random, 0.25, 0.75),
          .yaw = between(random, -0.2, 0.2),
          .pitch = between(random, -0.1, 0.1)};
}

}  // namespace loupe::demo
