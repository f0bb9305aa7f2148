#include "core/io/experiment/experiment_file.h"

#include <nlohmann/json.hpp>

#include "core/experiment/plan.h"
#include "core/io/experiment/json_text.h"
#include "core/io/experiment/presets.h"
#include "core/io/files.h"
#include "tests/support/matchers.h"
#include "tests/support/patterns.h"
#include "tests/support/scratch_folder.h"

namespace loupe::testing {
namespace {

TEST(ExperimentFile, EveryPresetSurvivesSavingAndHasARowForEachPublishedValue) {
  const ScratchFolder scratch;
  ASSERT_THAT(experimentPresets(), ::testing::IsSupersetOf({"mar-table-1", "mar-table-7", "mi-table-2", "mi-table-4"}));
  for (const std::string& name : experimentPresets()) {
    const ExperimentFile preset = findExperiment(name);
    saveExperiment(scratch / "copy.json", preset);
    EXPECT_TRUE(findExperiment(scratch / "copy.json") == preset) << name;

    for (const Publication& publication : preset.experiment.published) {
      const int subjects = std::max(publication.subjects, 2);
      const int images = std::max(publication.images, 20);
      Dataset shaped = patternDataset(subjects, 1, {2, 2}, 1);
      for (int face = subjects; face < images; ++face)
        shaped.faces.push_back({Image::Constant(2, 2, face), face % subjects, ""});
      const auto plan = makePlan(preset.experiment, {std::make_shared<const Dataset>(shaped)});
      std::size_t placed = 0;
      for (int cell = 0; cell < std::ssize(plan->cells); ++cell) placed += plan->publishedValue(cell) ? 1 : 0;
      EXPECT_EQ(placed, publication.values.size() * publication.values.begin()->second.size())
          << name << publication.dataset;
    }
  }
}

TEST(ExperimentFile, NamesThePlotsThatExist) {
  const ScratchFolder scratch;
  saveFile(scratch / "e.json", R"({"plots": ["pie"], "methods": [{"name": "M"}]})");
  EXPECT_THAT([&] { (void)loadExperiment(scratch / "e.json"); }, refusesWith("use bars"));
}

TEST(ExperimentFile, PathsAreTakenFromItsFolderAndMoveWithIt) {
  const ScratchFolder scratch;
  makeFolder(scratch / "a");
  saveFile(scratch / "a/e.json",
           "\xEF\xBB\xBF// Mine\r\n"
           R"({"dataset": "faces", "import": {"eyes": "e.csv"}, "methods": [{"name": "M"}]})");
  saveExperiment(scratch / "a/e.json", loadExperiment(scratch / "a/e.json"));
  rename(scratch / "a", scratch / "b");
  const ExperimentSource source = loadExperiment(scratch / "b/e.json").source;
  EXPECT_EQ(source.dataset, scratch / "b/faces");
  EXPECT_EQ(source.import.eyes, scratch / "b/e.csv");
}

TEST(ExperimentFile, NumbersReadAlikeHoweverTheyAreSpeltAndTextSurvivesSaving) {
  ExperimentFile file =
      experimentFromJson(parseWrittenJson(R"({"sweep": {"shift": [2.0, 5e-1]}, "methods": [{"name": "M"}]})"));
  EXPECT_EQ(file.experiment.sweep[0].values, (std::vector<std::string>{"2", "0.5"}));
  file.experiment.settings = {{"angle", "1.0"}};
  EXPECT_TRUE(experimentFromJson(toJson(file)) == file);
}

TEST(ExperimentFile, AMistakeIsNamedWithWhatIsAllowed) {
  const std::vector<std::pair<std::string, std::string>> mistakes = {
      {R"({"splts": 3})", R"(there is no key "splts"; use format, title)"},
      {R"({"splits": 2.5})", R"(splits is "2.5", but must be a whole number)"},
      {R"({"methods": {"name": "M"}})", "methods: must be a list"},
      {R"({"methods": [{"name": "M", "subspace": "ica"}]})", R"(method "M": subspace is "ica", but must be pca, lda)"},
      {R"({"methods": [{"name": "M", "blok": 4}]})", R"(there is no setting "blok")"},
      {R"({"methods": [{"name": "M", "block": [4, 8]}]})", "methods: item 1: block: must be a number"},
      {R"({"methods": [{"name": "M"}], "settings": {"seed": 2}})", "the seed is the same in every cell"},
      {R"({"sweep": {"block": 4}})", "sweep: block: must be a list"},
      {R"({"import": {"size": 32}})", R"(import: "size" must be a size)"},
      {R"({"format": 2, "future": 1})", "needs a newer Faceloupe"},
      {R"({"seed": 1, "seed": 2})", R"("seed" occurs twice)"},
      {"{\n\"seed\": 1,\n}", "line 3"},
      {"[]", "must be an object"},
      {std::string(100'000, '['), "nested more than"}};
  for (const auto& mistake : mistakes) {
    EXPECT_THAT([&] { return experimentFromJson(parseWrittenJson(mistake.first)); }, refusesWith(mistake.second));
  }
  EXPECT_THAT([] { return findExperiment("mar-table-8"); }, refusesWith("the presets are mar-figure-1"));
}

}  // namespace
}  // namespace loupe::testing
