#include "core/io/model/model_file.h"

#include "core/data/demo_faces.h"
#include "core/io/files.h"
#include "core/io/mat/mat_writer.h"
#include "core/recognition/recognize.h"
#include "core/recognition/trainer.h"
#include "tests/support/matchers.h"
#include "tests/support/scratch_folder.h"

namespace loupe::testing {
namespace {

class ModelFile : public ::testing::Test {
 protected:
  [[nodiscard]] std::string savedBytes() const {
    saveModel(path, train(dataset, paperSettings()));
    return readFile(path, 1 << 24);
  }

  Dataset dataset = generateDemoFaces({.subjects = 4, .imagesPerSubject = 3, .size = {16, 20}});
  ScratchFolder folder;
  std::filesystem::path path = folder / "modèle.mat";
};

TEST_F(ModelFile, KeepsEverythingThatRecognitionNeeds) {
  dataset.subjects = {"Zoë", "李 四", "a,\"b\" 😀", ""};
  dataset.eyeAligned = true;
  for (const char* method : {"mfa", "pixels"}) {
    Settings settings;
    settings.training = {
        .normalization = Normalization::TanTriggs, .subspace = {.method = method}, .galleryBags = true};
    settings.recognition.program.block = 8;
    Model model = train(dataset, settings);
    model.rejection = {0.123456789, 0.01, settings.recognition};
    saveModel(path, model);
    ASSERT_TRUE(isModelFile(path));

    const Model loaded = loadModel(path);
    EXPECT_TRUE(loaded.settings == settings);
    EXPECT_EQ(loaded.subjects(), dataset.subjects);
    EXPECT_TRUE(loaded.gallery.dataset->eyeAligned);
    EXPECT_THAT(loaded.rejection, ::testing::Optional(::testing::FieldsAre(0.123456789, 0.01, settings.recognition)));
    const Image probe = dataset.faces[4].image.rowwise().reverse();
    for (const auto recovery : {RecoveryMethod::None, RecoveryMethod::Mar, RecoveryMethod::Robust}) {
      const Match before = recognize(model, probe, {recovery}).ranking.front();
      const Match after = recognize(loaded, probe, {recovery}).ranking.front();
      EXPECT_EQ(after.face, before.face);
      EXPECT_NEAR(after.distance, before.distance, 2e-3);
    }
  }
}

// The file holds six of the synthetic faces. Never write it again: it stands for what users have saved.
TEST_F(ModelFile, OfFormat1OpensWhole) {
  const Model model = prepareFor(loadModel(FACELOUPE_SAVED_MODELS "/format-1.mat"), {RecoveryMethod::Robust});
  EXPECT_THAT(model.subjects(), ::testing::ElementsAre("anna", "bob", "chloé"));
  EXPECT_EQ(model.settings.training.normalization, Normalization::Standardize);
  EXPECT_EQ(model.settings.training.subspace.method, "mfa");
  EXPECT_EQ(model.settings.recognition.program.block, 4);
  EXPECT_NEAR(model.rejection.value().threshold, 3.339, 1e-3);
  ASSERT_EQ(model.gallery.dataset->faces.size(), 6);
  for (const Face& face : model.gallery.dataset->faces) {
    const Match saved = recognize(model, face.image, model.settings.recognition).ranking.front();
    EXPECT_EQ(saved.subject, face.subject) << face.origin;
    EXPECT_NEAR(saved.distance, 0, 0.02);
    EXPECT_EQ(recognize(model, face.image, {RecoveryMethod::Robust}).ranking.front().subject, face.subject);
  }
}

TEST_F(ModelFile, IsRefusedWhenCutShortAnywhere) {
  const std::string bytes = savedBytes();
  for (std::size_t length = 0; length < bytes.size(); length += 8 * 37) {
    saveFile(path, bytes.substr(0, length));
    EXPECT_THAT([&] { (void)loadModel(path); }, refusesWith("modèle.mat")) << length;
  }
}

TEST_F(ModelFile, IsRefusedWhenANumberHasChanged) {
  std::string bytes = savedBytes();
  bytes[bytes.rfind("gallery") + 1000] ^= 1;
  saveFile(path, bytes);
  EXPECT_THAT([&] { (void)loadModel(path); }, refusesWith("checksum does not match"));
}

TEST_F(ModelFile, TellsNewerAndForeignFilesApart) {
  saveMat(path, {{"faceloupe_model", Matrix::Constant(1, 1, 99)}});
  EXPECT_THAT([&] { (void)loadModel(path); }, refusesWith("newer"));
  saveMat(path, {{"fea", Matrix::Ones(4, 4)}});
  EXPECT_FALSE(isModelFile(path));
  EXPECT_THAT([&] { (void)loadModel(path); }, refusesWith("not a Faceloupe model"));
}

TEST_F(ModelFile, IsTheSameEachTimeAndLeavesNothingBeside) {
  EXPECT_TRUE(savedBytes() == savedBytes());
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
  EXPECT_THAT([&] { saveModel(folder / "absent/m.mat", loadModel(path)); },
              refusesWith("absent/m.mat: cannot be saved"));
}

}  // namespace
}  // namespace loupe::testing
