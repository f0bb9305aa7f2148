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
  /// For presenter mode: shows only the parts and controls with these keys; nothing shows all again.
  void showOnly(const std::optional<Section::Keys>& keys);
  /// What a scene may choose to show in presenter mode.
  [[nodiscard]] std::vector<Choice> controls() const;
  /// Those of them that it shows unless the user chooses others.
  [[nodiscard]] virtual Section::Keys usualControls() const { return {}; }

 protected:
  /// Brings the page up to date. Called while it is visible, once for any number of changes to the document or the
  /// results, so it should compare what it shows with what it would show, and start a Job for anything slow.
  virtual void refresh() = 0;
  /// Whether what is shown no longer follows from the document. It is asked whenever a job starts or ends, and the
  /// content is veiled if the answer stays true for a moment.
  [[nodiscard]] virtual bool isStale() const { return !session_.isTrained(); }

  [[nodiscard]] Session& session() const { return session_; }
  Section& addSection(const QString& title);
  /// The row of any section with this key, or null.
  [[nodiscard]] ParameterRow* row(const std::string& key) const;
  /// Adds a part of the content to controls(), so that a scene can leave it out.
  void offerToPresenter(const std::string& key, const QString& label, QWidget* part);
  /// Shows the offered parts that are wanted now, and hides the boxes that this leaves empty.
  virtual void arrangeParts();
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
  std::vector<std::pair<Choice, QWidget*>> parts_;
  QTimer refreshSoon_;
  QTimer veilSoon_;
  bool wasStale_ = false;
  std::optional<Section::Keys> presented_;
  bool inLine_ = false;
};

}  // namespace loupe
