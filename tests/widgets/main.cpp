#include <gtest/gtest.h>

#include "tests/support/private_application.h"

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  const loupe::testing::PrivateApplication application(argc, argv);
  return RUN_ALL_TESTS();
}
