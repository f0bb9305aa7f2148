#include "widgets/project/model_saver.h"

#include "core/base/error.h"
#include "core/io/model/model_file.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/notice.h"

namespace loupe {
namespace {

Model modelOfEveryFace(const Loaded& loaded, const Settings& settings, const Progress& progress) {
  const std::optional<Model>& saved = loaded.savedModel;
  if (!saved || saved->settings.training != settings.training) return train(loaded.dataset(), settings, progress);
  Model model = prepareFor(*saved, settings.recognition, progress);
  model.settings = settings;
  if (model.rejection && model.rejection->calibratedWith != settings.recognition) {
    throw InputError(
        "the model's threshold for strangers holds only for its own recognition settings; undo the change");
  }
  return model;
}

}  // namespace

ModelSaver::ModelSaver(QWidget& window, Session& session)
    : window_(window), session_(session), job_(session.jobs(), Job::tr("Saving the model")) {}

void ModelSaver::ask() {
  askToSave(&window_, Job::tr("Save a model of every face"), Job::tr("Faceloupe model (*.mat)"),
            QStringLiteral("model"), [this](const std::filesystem::path& file) { saveTo(file); });
}

void ModelSaver::saveTo(const std::filesystem::path& file) {
  if (!session_.isLoaded()) throw InputError("No model was saved, since the dataset is not open yet.");
  if (job_.isBusy()) throw InputError("No model was saved, since another is still being trained.");
  if (std::error_code error; !session_.loaded()->savedModel && equivalent(file, session_.document().source, error)) {
    throw InputError(file.string() + ": is the dataset itself; give the model another name");
  }
  job_.start(
      [loaded = session_.loaded(), settings = session_.setup().settings, file](const Progress& progress) {
        saveModel(file, modelOfEveryFace(*loaded, settings, progress));
        return loaded->dataset().faces.size();
      },
      [this, file](std::size_t faces) {
        announce(&window_, Job::tr("Saved a model of all %1 faces as %2.").arg(faces).arg(toQString(file)));
      });
}

}  // namespace loupe
