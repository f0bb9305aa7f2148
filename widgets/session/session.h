#pragma once

#include <QUndoStack>

#include "core/io/project/results.h"
#include "widgets/session/job.h"

namespace loupe {

/// The document, its undo stack, and the results that follow from it in the background.
class Session : public QObject {
  Q_OBJECT

 public:
  explicit Session(Document document = {});

  [[nodiscard]] const Document& document() const { return document_; }
  [[nodiscard]] const Setup& setup() const { return document_.setup; }

  /// The one way to change the document; `text` names the step in the Undo menu.
  void edit(const QString& text, const std::function<void(Document&)>& change);
  /// The same for a drag or a held key: edits with one text are a single step until endGesture.
  void adjust(const QString& text, const std::function<void(Document&)>& change);
  void endGesture() { ++gesture_; }
  /// Starts over with another document and no history.
  void reset(Document document);
  [[nodiscard]] QUndoStack& undoStack() { return undoStack_; }

  /// Shows a probe on the Inspect page, as one undoable step.
  void inspect(const Setup& setup);
  /// The same for a probe of another dataset.
  void inspect(const std::filesystem::path& source, const ImportOptions& import, const Setup& setup);

  /// The latest results, null at first. They stay while newer ones are computed, and if those fail.
  [[nodiscard]] const std::shared_ptr<const Loaded>& loaded() const { return loaded_; }
  [[nodiscard]] const std::shared_ptr<const Divided>& divided() const { return divided_; }
  [[nodiscard]] const std::shared_ptr<const Trained>& trained() const { return trained_; }
  /// Whether each result is that of the present document.
  [[nodiscard]] bool isLoaded() const;
  [[nodiscard]] bool isDivided() const;
  [[nodiscard]] bool isTrained() const;
  /// What importing the present source threw, if anything.
  [[nodiscard]] std::exception_ptr importFailure() const { return loading_.failure(); }
  /// Reads the source again, whose files may have changed.
  void reload();

  [[nodiscard]] Jobs& jobs() { return jobs_; }

 signals:
  void documentChanged();
  /// By reset, after documentChanged.
  void documentReplaced();
  /// A result arrived, or computing one failed.
  void resultsChanged();
  void pageRequested(const QString& name);

 private:
  class Swap;
  void push(const QString& text, const std::function<void(Document&)>& change, bool merges);
  void adopt(Document& other);
  void loadFrom(std::shared_ptr<const Loaded> previous);
  void startLoading();
  void startDividing();
  void startTraining();

  Document document_;
  QUndoStack undoStack_;
  int gesture_ = 0;
  bool outdated_ = false;  // The source's files may differ from loaded_.
  std::shared_ptr<const Loaded> loaded_;
  std::shared_ptr<const Divided> divided_;
  std::shared_ptr<const Trained> trained_;
  Jobs jobs_;
  Job loading_;
  Job dividing_;
  Job training_;
};

}  // namespace loupe
