#include "widgets/scenes/scene_bar.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

#include "widgets/controls/notice.h"
#include "widgets/controls/page.h"
#include "widgets/controls/theme.h"
#include "widgets/scenes/scene_dialog.h"

namespace loupe {

SceneBar::SceneBar(Session& session, ScenePlayer& player, std::function<Page&()> page)
    : session_(session), player_(player), page_(std::move(page)), place_(new QLabel), caption_(new QLabel) {
  caption_->setObjectName(QStringLiteral("caption"));
  caption_->setWordWrap(true);
  caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  place_->setForegroundRole(QPalette::PlaceholderText);
  place_->setAlignment(Qt::AlignCenter);
  for (QLabel* label : {place_, caption_}) label->setTextFormat(Qt::PlainText);
  auto* body = new QWidget;
  row_ = new QHBoxLayout(body);
  row_->setContentsMargins({});
  auto* outer = new QVBoxLayout(this);
  outer->setContentsMargins(6, 6, 6, 0);
  outer->addWidget(new Card({}, body));

  makeActions();
  back_ = addButton(previous_);
  row_->addWidget(place_);
  forward_ = addButton(next_);
  row_->addSpacing(6);
  row_->addWidget(caption_, 1);
  addButton(closeLesson_);
  connect(&player, &ScenePlayer::changed, this, &SceneBar::follow);
  follow();
}

Scene SceneBar::presentState() const {
  const Page& page = page_();
  return {"", page.objectName().toStdString(), page.usualControls(), session_.setup()};
}

void SceneBar::makeActions() {
  const auto action = [this](const QString& text, const QKeySequence& key, auto act) {
    auto* made = new QAction(text, this);
    made->setShortcut(key);
    connect(made, &QAction::triggered, this, act);
    return made;
  };
  previous_ = action(tr("&Previous Scene"), Qt::Key_PageUp, [this] { player_.show(player_.position() - 1); });
  next_ = action(tr("&Next Scene"), Qt::Key_PageDown, [this] { player_.show(player_.position() + 1); });
  closeLesson_ = action(tr("&Close Lesson"), {}, [this] { player_.closeLesson(); });
  previous_->setIcon(lineIcon(QStringLiteral("previous")));
  next_->setIcon(lineIcon(QStringLiteral("next")));
  closeLesson_->setIcon(lineIcon(QStringLiteral("close")));
  add_ = action(tr("&Add Scene…"), Qt::CTRL | Qt::Key_K, [this] {
    askAboutScene(window(), presentState(), page_().controls(), [this](const Scene& scene) { player_.add(scene); });
  });
  edits_ = {action(tr("&Edit Scene…"), {},
                   [this] {
                     // Its controls are those of its own page.
                     emit session_.pageRequested(QString::fromStdString(player_.scene()->page));
                     askAboutScene(window(), *player_.scene(), page_().controls(),
                                   [this](const Scene& scene) { player_.replace(scene); });
                   }),
            action(tr("&Update Scene to What Is Shown"), {},
                   [this] {
                     const Scene& old = *player_.scene();
                     Scene updated = presentState();
                     updated.caption = old.caption;
                     if (updated.page == old.page) updated.controls = old.controls;
                     player_.replace(updated);
                   }),
            action(tr("Move Scene Ear&lier"), {}, [this] { player_.move(-1); }),
            action(tr("Move Scene La&ter"), {}, [this] { player_.move(1); }),
            action(tr("&Remove Scene"), {}, [this] { player_.remove(); })};
}

void SceneBar::addTo(QMenu& menu) const {
  menu.addActions({next_, previous_});
  menu.addSeparator();
  menu.addAction(add_);
  menu.addActions(edits_);
}

QToolButton* SceneBar::addButton(QAction* action) {
  auto* button = new QToolButton;
  button->setDefaultAction(action);
  button->setAutoRaise(true);
  connect(action, &QAction::visibleChanged, button, [button, action] { button->setVisible(action->isVisible()); });
  row_->addWidget(button);
  return button;
}

void SceneBar::follow() {
  const int count = static_cast<int>(player_.scenes().size());
  const Scene* scene = player_.scene();
  setVisible(count > 0);
  // The keys stay taken at either end, or one press too many would page through whichever setting has the focus.
  for (QAction* step : {previous_, next_}) step->setEnabled(count > 0);
  back_->setEnabled(player_.position() > 0);
  forward_->setEnabled(player_.position() + 1 < count);
  closeLesson_->setVisible(player_.lesson().has_value());
  for (QAction* edit : edits_) edit->setEnabled(scene != nullptr && !player_.lesson());
  place_->setText(
      QStringLiteral("%1 / %2").arg(scene != nullptr ? QString::number(player_.position() + 1) : "–").arg(count));
  place_->setToolTip(player_.lesson() ? player_.lesson()->title : QString());
  caption_->setText(scene != nullptr ? typeset(QString::fromStdString(scene->caption))
                                     : tr("Page Down shows the first scene."));
}

}  // namespace loupe
