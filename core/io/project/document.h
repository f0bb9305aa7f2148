#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "core/data/perturbation.h"
#include "core/data/split.h"
#include "core/io/import/import.h"
#include "core/io/project/view_options.h"
#include "core/recognition/settings.h"

namespace loupe {

/// A picture from outside the dataset, already cropped, with its margin. Shared, since it never changes.
using OutsideFace = std::shared_ptr<const Face>;

/// What is being tried on a dataset: all that a scene restores.
struct Setup {
  SplitOptions split = {};
  Settings settings = {};
  int probe = 0;                  ///< In Dataset::faces. If that face is no probe, the next one that is stands in.
  OutsideFace outsideProbe = {};  ///< Takes the place of `probe`.
  Perturbation perturbation = {};
  ViewOptions view = {};

  void chooseProbe(int face) {
    probe = face;
    outsideProbe.reset();
  }
  bool operator==(const Setup&) const = default;
};

/// A moment to come back to, or to present.
struct Scene {
  std::string caption;
  std::string page = "inspect";
  std::vector<std::string> controls = {};  ///< The keys of the settings that presenter mode shows.
  Setup setup = {};

  bool operator==(const Scene&) const = default;
};

/// Everything that the user has chosen, and nothing that can be computed from it.
struct Document {
  std::filesystem::path source = kDemoSource;  ///< A dataset or a model file.
  ImportOptions import = {};
  Setup setup = {};
  std::vector<Scene> scenes = {};
  std::string experiment = {};                   ///< The JSON text of the experiment being edited.
  std::vector<std::filesystem::path> runs = {};  ///< Folders of results.

  bool operator==(const Document&) const = default;
};

}  // namespace loupe
