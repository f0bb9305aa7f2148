#include "widgets/session/session.h"

#include "widgets/session/background_release.h"

namespace loupe {

/// Holds the document as it is on the other side of an edit; undoing and redoing both swap it in.
class Session::Swap : public QUndoCommand {
 public:
  Swap(Session& session, const QString& text, Document other, int gesture)
      : QUndoCommand(text), session_(session), other_(std::move(other)), gesture_(gesture) {}

  void redo() override { session_.adopt(other_); }
  void undo() override {
    // A drag that goes on after an undo is a new step.
    session_.endGesture();
    session_.adopt(other_);
  }
  [[nodiscard]] int id() const override { return gesture_; }
  bool mergeWith(const QUndoCommand* next) override {
    if (next->text() != text()) return false;
    setObsolete(other_ == session_.document_);
    return true;
  }

 private:
  Session& session_;
  Document other_;
  int gesture_;
};

Session::Session(Document document)
    : document_(std::move(document)),
      loading_(jobs_, tr("Opening")),
      dividing_(jobs_, tr("Splitting")),
      training_(jobs_, tr("Training")) {
  for (const Job* job : {&loading_, &dividing_, &training_}) {
    connect(job, &Job::changed, this, &Session::resultsChanged);
  }
  startLoading();
}

void Session::edit(const QString& text, const std::function<void(Document&)>& change) { push(text, change, false); }
void Session::adjust(const QString& text, const std::function<void(Document&)>& change) { push(text, change, true); }

void Session::push(const QString& text, const std::function<void(Document&)>& change, bool merges) {
  Document changed = document_;
  change(changed);
  if (changed != document_) undoStack_.push(new Swap(*this, text, std::move(changed), merges ? gesture_ : -1));
}

void Session::reset(Document document) {
  undoStack_.clear();
  document_ = std::move(document);
  reload();
  emit documentChanged();
  emit documentReplaced();
}

void Session::inspect(const Setup& setup) { inspect(document_.source, document_.import, setup); }

void Session::inspect(const std::filesystem::path& source, const ImportOptions& import, const Setup& setup) {
  edit(tr("Inspect probe"), [&](Document& document) {
    document.source = source;
    document.import = import;
    document.setup = setup;
    document.setup.view = document_.setup.view;
  });
  emit pageRequested(QStringLiteral("inspect"));
}

bool Session::isLoaded() const {
  return loaded_ && loaded_->source == document_.source && loaded_->options == document_.import && !outdated_;
}

bool Session::isDivided() const {
  return isLoaded() && divided_ && divided_->loaded == loaded_ && divided_->options == setup().split;
}

bool Session::isTrained() const {
  return isDivided() && trained_ && trained_->divided == divided_ && trained_->options == setup().settings.training;
}

void Session::adopt(Document& other) {
  std::swap(document_, other);
  if (other.source != document_.source || other.import != document_.import) {
    startLoading();
  } else if (other.setup.split != setup().split) {
    startDividing();
  } else if (other.setup.settings.training != setup().settings.training) {
    startTraining();
  }
  emit documentChanged();
}

void Session::reload() {
  outdated_ = true;
  startLoading();
}

void Session::loadFrom(std::shared_ptr<const Loaded> previous) {
  loading_.start([source = document_.source, options = document_.import, previous = std::move(previous)](
                     const Progress& progress) { return shareLarge(load(source, options, previous.get(), progress)); },
                 [this](std::shared_ptr<const Loaded> loaded) {
                   loaded_ = std::move(loaded);
                   outdated_ = false;
                   startDividing();
                 });
}

void Session::startLoading() {
  loading_.abandon();
  if (!isLoaded()) loadFrom(loaded_ && !outdated_ && loaded_->source == document_.source ? loaded_ : nullptr);
  startDividing();
}

void Session::startDividing() {
  dividing_.abandon();
  if (isLoaded() && !isDivided()) {
    dividing_.start(
        [loaded = loaded_, options = setup().split](const Progress&) { return shareLarge(divide(loaded, options)); },
        [this](std::shared_ptr<const Divided> divided) {
          divided_ = std::move(divided);
          startTraining();
        });
  }
  startTraining();
}

void Session::startTraining() {
  training_.abandon();
  if (!isDivided() || isTrained()) return;
  training_.start([divided = divided_, options = setup().settings.training](
                      const Progress& progress) { return shareLarge(trainOn(divided, options, progress)); },
                  [this](std::shared_ptr<const Trained> trained) { trained_ = std::move(trained); });
}

}  // namespace loupe
