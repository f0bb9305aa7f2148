#include "tests/widgets/inspect_driver.h"

namespace loupe::testing {
namespace {

/// Uses the window at random, without waiting for it. It is meant for the sanitizers too.
class RandomActions : public InspectTest, public ::testing::WithParamInterface<int> {
 protected:
  void SetUp() override {
    savePhotos(scratch / "few", 4, 1);
    savePhotos(scratch / "more", 7, 2);
    makeFolder(scratch / "empty");
    open(firstDocument());
  }

  [[nodiscard]] Document firstDocument() const {
    return {.source = scratch / "few",
            .import = {.size = Size{16, 16}},
            .experiment = R"({"splits": 3, "conditions": [{"name": "moved", "shift": 1}],
                              "methods": [{"name": "Plain", "recovery": "none"}, {"name": "Robust"}]})"};
  }

  void actAtRandom() {
    using Action = void (RandomActions::*)();
    static const std::vector<Action> actions = {
        &RandomActions::changeSetting, &RandomActions::changeSetting,  &RandomActions::changeSetting,
        &RandomActions::clickButton,   &RandomActions::clickButton,    &RandomActions::chooseMenuItem,
        &RandomActions::switchPage,    &RandomActions::pressKey,       &RandomActions::dragAnywhere,
        &RandomActions::dragAnywhere,  &RandomActions::undoDuringDrag, &RandomActions::switchDatasetWhileTraining};
    (this->*anyOf(actions))();
    // Results arrive at any point among the actions.
    QTest::qWait(random_.below(4) == 0 ? random_.below(40) : 0);
    dismissDialogs();
  }

  void closeWhileRunning() {
    QSettings().clear();  // The section with Run may have been folded.
    open(firstDocument());
    showPage("experiments");
    click("run");
    window().pages().showPage(anyOf<QString>({"inspect", "subspace", "bags", "data"}));
    session().reload();
    QTest::qWait(random_.below(30));
    destroyWindow();
  }

  /// However the window came by its results, they are those of its document.
  void expectResultsOfTheDocument() {
    const Document& document = session().document();
    const auto loaded = std::make_shared<const Loaded>(load(document.source, document.import, nullptr, {}));
    const auto divided = std::make_shared<const Divided>(divide(loaded, document.setup.split));
    const auto trained = std::make_shared<const Trained>(trainOn(divided, document.setup.settings.training, {}));
    const Attempt fresh = makeAttempt(trained, setupFor(inspector().chosenMethod(), document.setup), nullptr, {});
    EXPECT_TRUE((probe().values() == fresh.probe).all());
    EXPECT_EQ(attempt().answer(), fresh.answer());
    EXPECT_EQ(attempt().recovery().pose, fresh.recovery().pose);
  }

 private:
  template <typename Item>
  Item anyOf(const std::vector<Item>& items) {
    return items[random_.below(static_cast<int>(items.size()))];
  }

  /// One that a user could reach now, or null.
  template <typename Widget>
  Widget* anyUsable(const QWidget& within) {
    std::vector<Widget*> usable;
    std::ranges::copy_if(within.findChildren<Widget*>(), std::back_inserter(usable),
                         [](const Widget* widget) { return widget->isVisible() && widget->isEnabled(); });
    return usable.empty() ? nullptr : anyOf(usable);
  }

  QPoint anyPointOf(const QWidget& widget) {
    return {random_.below(std::max(1, widget.width())), random_.below(std::max(1, widget.height()))};
  }

  void changeSetting() {
    const auto* row = anyUsable<ParameterRow>(page());
    if (row == nullptr) return;
    QWidget* editor = row->focusProxy();
    const Qt::Key step = random_.below(2) == 0 ? Qt::Key_Up : Qt::Key_Down;
    QTest::keyClick(editor, row->parameter().kind() == Parameter::Kind::Switch ? Qt::Key_Space : step);
  }

  void clickButton() {
    if (auto* button = anyUsable<QAbstractButton>(*window().centralWidget())) QTest::mouseClick(button, Qt::LeftButton);
  }

  void chooseMenuItem() {
    const QList<QAction*> items = window().actions();
    QAction* item = items[random_.below(static_cast<int>(items.size()))];
    // These two are modal until they are answered.
    if (!item->text().contains("Quit") && !item->text().contains("About")) item->trigger();
  }

  void switchPage() { press(static_cast<Qt::Key>(Qt::Key_1 + random_.below(5)), Qt::ControlModifier); }

  void pressKey() {
    press(anyOf<Qt::Key>({Qt::Key_Left, Qt::Key_Up, Qt::Key_Tab, Qt::Key_PageDown, Qt::Key_Escape, Qt::Key_Delete,
                          Qt::Key_F, Qt::Key_R, Qt::Key_P, Qt::Key_B, Qt::Key_BracketLeft}));
  }

  void dragAnywhere() {
    QWidget& content = *page().content();
    if (QWidget* under = content.childAt(anyPointOf(content))) drag(*under, anyPointOf(*under), anyPointOf(*under));
  }

  void undoDuringDrag() {
    window().pages().showPage("inspect");
    QTest::mousePress(&probe(), Qt::LeftButton, {}, anyPointOf(probe()));
    for (int move = 0; move < 3; ++move) {
      moveHeld(probe(), anyPointOf(probe()));
      press(random_.below(3) == 0 ? Qt::Key_Y : Qt::Key_Z, Qt::ControlModifier);
    }
    QTest::mouseRelease(&probe(), Qt::LeftButton);
  }

  void switchDatasetWhileTraining() {
    session().edit("Train", [this](Document& document) {
      document.setup.settings.training.subspace.method = anyOf<std::string>({"pca", "lda", "mfa", "lpp"});
    });
    window().project().open(scratch / anyOf<const char*>({"few", "more", "few", "more", "empty", "missing"}));
  }

  void dismissDialogs() const {
    while (QWidget* popup = QApplication::activePopupWidget()) popup->close();
    for (QDialog* dialog : window().findChildren<QDialog*>()) {
      if (dialog->isVisible()) dialog->reject();
    }
    if (!window().isActiveWindow()) regainFocus();
  }

  Random random_{static_cast<Seed>(GetParam())};
};

TEST_P(RandomActions, LeaveAWindowThatShowsItsDocument) {
  for (int step = 0; step < 120; ++step) actAtRandom();

  const Document last = session().document();
  saveProject(scratch / "last.faceloupe", {last});
  EXPECT_EQ(loadProject(scratch / "last.faceloupe").document.scenes.size(), last.scenes.size());
  EXPECT_EQ(loadProject(scratch / "last.faceloupe").document.setup.settings, last.setup.settings);
  QUndoStack& history = session().undoStack();
  const int steps = history.index();
  history.setIndex(0);
  history.setIndex(steps);
  EXPECT_EQ(session().document(), last);

  // The actions may have left a run that takes minutes, or faces that cannot be trained on.
  for (Job* job : session().jobs().all()) job->abandon();
  session().edit("Mend", [this](Document& document) {
    document.source = scratch / "more";
    document.import = firstDocument().import;
    document.setup.split = {};
  });
  session().reload();
  showPage("inspect");
  ASSERT_TRUE(session().isTrained()) << problems();
  expectResultsOfTheDocument();
  closeWhileRunning();
}

/// FACELOUPE_SEEDS asks for a longer search.
INSTANTIATE_TEST_SUITE_P(Seeds, RandomActions,
                         ::testing::Range(0, std::max(3, qEnvironmentVariableIntValue("FACELOUPE_SEEDS"))));

}  // namespace
}  // namespace loupe::testing
