#pragma once

#include <QWidget>
#include <optional>
#include <vector>

#include "core/io/project/document.h"
#include "widgets/controls/parameter_row.h"

class QToolButton;
class QVBoxLayout;

namespace loupe {

class Session;

/// A titled, foldable group of controls in a page's settings panel.
class Section : public QWidget {
 public:
  /// Picks parameters out of a document, such as `[](Document& d) { return parametersOf(d.setup.split); }`.
  using Binding = std::function<Parameters(Document&)>;
  using Condition = std::function<bool(const Document&)>;
  using Keys = std::vector<std::string>;

  Section(Session& session, const QString& title);

  /// Rows that edit the document, with undo: those with the given keys, or all. They are hidden while `when` is false.
  void addSettings(const Binding& binding, const Keys& keys = {}, const Condition& when = {});
  /// The same for keys of parametersOf(Settings).
  void addSettings(const Keys& keys, const Condition& when = {});
  void addSettings(std::initializer_list<std::string> keys, const Condition& when = {}) {
    addSettings(Keys(keys), when);
  }
  /// Rows for values of the page's own, which must outlive it. Call reload after changing them elsewhere.
  void addOptions(const Parameters& parameters, const std::function<void()>& edited);
  /// Presenter mode knows a widget by its object name.
  void addWidget(QWidget* widget, const Condition& when = {});

  /// Null if there is no such row.
  [[nodiscard]] ParameterRow* row(const std::string& key) const;
  /// How it starts, unless the user has folded or unfolded it before.
  void setFolded(bool folded);
  void reload();
  /// The controls that apply now, by key.
  [[nodiscard]] std::vector<Choice> controls() const;
  /// For presenter mode: shows only the controls with these keys; nothing shows all again.
  /// `inLine` lays them side by side, without the heading.
  void showOnly(std::optional<Keys> keys, bool inLine);

 private:
  struct Entry {
    QWidget* widget;
    Condition when;
  };

  Session& session_;
  Document shown_;  // What the rows are bound to.
  QToolButton* heading_;
  QVBoxLayout* layout_;
  std::vector<Entry> entries_;
  std::optional<Keys> chosen_;
  bool folded_ = false;
};

}  // namespace loupe
