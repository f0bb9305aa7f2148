#include "widgets/inspect/perturb_tools.h"

#include <QButtonGroup>
#include <QHBoxLayout>
#include <QToolButton>

#include "core/image/warp.h"
#include "widgets/controls/buttons.h"
#include "widgets/inspect/probe_view.h"
#include "widgets/session/session.h"

namespace loupe {
namespace {

class PerturbTools : public QWidget {
 public:
  PerturbTools(Session& session, ProbeView& probe) : session_(session), probe_(probe), row_(new QHBoxLayout(this)) {
    row_->setContentsMargins({});
    row_->setSpacing(0);
    addTool(ProbeView::Tool::Move, "move", tr("Move; with Shift turn, with Ctrl scale"), Qt::Key_M)->setChecked(true);
    addTool(ProbeView::Tool::Rectangle, "rectangle", tr("Cover a rectangle"), Qt::Key_C);
    addTool(ProbeView::Tool::Brush, "brush", tr("Cover with a brush"), Qt::Key_B);
    addTool(ProbeView::Tool::Eraser, "eraser", tr("Uncover with a brush"), Qt::Key_E);
    row_->addStretch();
    addEdit("sunglasses", tr("Put on sunglasses"), Qt::Key_G, disguise(sunglassesMask));
    addEdit("scarf", tr("Put on a scarf"), Qt::Key_S, disguise(scarfMask));
    row_->addStretch();
    addEdit("dice", tr("Misalign at random, within the paper's ranges"), Qt::Key_R,
            [this](Perturbation& perturbation, Size /*size*/) {
              perturbation.pose = drawPose(kMixedMisalignment, random_);
            });
    addEdit("clear", tr("Clear the perturbation"), Qt::Key_X, [](Perturbation& perturbation, Size /*size*/) {
      perturbation.pose = {};
      perturbation.occluder.mask = Mask();
    });
  }

 private:
  using Change = std::function<void(Perturbation&, Size)>;

  /// The disguise sits on the face, wherever that has been moved.
  static Change disguise(Mask (*shape)(Size)) {
    return [shape](Perturbation& perturbation, Size size) {
      perturbation.occluder.mask = applyPose(shape(size), perturbation.pose);
    };
  }

  QToolButton* addButton(const QString& icon, const QString& tip, Qt::Key key) {
    QToolButton* button = iconButton(icon, tip);
    button->setShortcut(key);
    button->setToolTip(QStringLiteral("%1 (%2)").arg(tip, button->shortcut().toString()));
    row_->addWidget(button);
    return button;
  }

  QToolButton* addTool(ProbeView::Tool tool, const QString& icon, const QString& tip, Qt::Key key) {
    QToolButton* button = addButton(icon, tip, key);
    button->setCheckable(true);
    tools_.addButton(button);
    connect(button, &QToolButton::clicked, this, [this, tool] { probe_.setTool(tool); });
    return button;
  }

  void addEdit(const QString& icon, const QString& tip, Qt::Key key, const Change& change) {
    connect(addButton(icon, tip, key), &QToolButton::clicked, this, [this, tip, change] {
      if (!session_.divided()) return;
      const Size size = session_.divided()->dataset().size();
      session_.edit(tip.section(u',', 0, 0), [&](Document& document) { change(document.setup.perturbation, size); });
    });
  }

  Session& session_;
  ProbeView& probe_;
  QHBoxLayout* row_;
  QButtonGroup tools_;
  Random random_{1};
};

}  // namespace

QWidget* makePerturbTools(Session& session, ProbeView& probe) {
  auto* tools = new PerturbTools(session, probe);
  tools->setObjectName(QStringLiteral("tools"));
  tools->setAccessibleName(QWidget::tr("Drawing tools"));
  return tools;
}

}  // namespace loupe
