#pragma once

#include <QSettings>

#include <gmock/gmock.h>

#include "tests/support/scratch_folder.h"
#include "tests/support/window_driver.h"

namespace loupe::testing {

/// The fixture of every test of the window. A test starts with open().
class WindowTest : public ::testing::Test, public WindowDriver {
 protected:
  WindowTest() { QSettings().clear(); }
  void TearDown() override { destroyWindow(); }

  ScratchFolder scratch;
};

}  // namespace loupe::testing
