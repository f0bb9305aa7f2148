#pragma once

#include <QTimer>
#include <QWidget>

#include "widgets/controls/section.h"
#include "widgets/session/session.h"

class QScrollArea;

namespace loupe {

/// One page of the window: its content, and its settings at the right. Register it in widgets/shell/pages.cpp.
/// A page is made when it is first shown, and is destroyed before its session.
class Page : public QWidget {
  Q_OBJECT

 public:
  explicit Page(Session& session);

  /// The arguments of the faceloupe-cli commands that give what the page shows; by default, training the model.
  [[nodiscard]] virtual std::vector<QStringList> commands() const;
  /// Offers the page a dropped file. If it declines, the window opens it.
  virtual bool takeDrop(const std::filesystem::path& /*file*/, const QPoint& /*globalPosition*/) { return false; }

  /// Lay the page out in this.
  [[nodiscard]] QWidget* content() const { return content_; }
  /// See Section::showOnly.
  void showOnly(const std::optional<Section::Keys>& keys);

 protected:
  /// Brings the page up to date. Called while it is visible, once for any number of changes to the document or the
  /// results, so it should compare what it shows with what it would show, and start a Job for anything slow.
  virtual void refresh() = 0;
  /// Whether what is shown no longer follows from the document. It is asked whenever a job starts or ends, and the
  /// content is veiled if the answer stays true for a moment.
  [[nodiscard]] virtual bool isStale() const { return !session_.isTrained(); }

  [[nodiscard]] Session& session() const { return session_; }
  Section& addSection(const QString& title);
  /// Asks for a call of refresh, as after a change to one of the page's own options.
  void requestRefresh();

  bool event(QEvent* event) override;

 private:
  void markStaleness();
  void fitPanel();

  Session& session_;
  QWidget* content_;
  QWidget* veil_;
  QScrollArea* panel_;
  std::vector<Section*> sections_;
  QTimer refreshSoon_;
  QTimer veilSoon_;
};

}  // namespace loupe
