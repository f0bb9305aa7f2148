#include "core/base/parameter.h"

#include "tests/support/matchers.h"

namespace loupe::testing {
namespace {

TEST(Parameter, TakesNumbersAsNumbersOrText) {
  double share = 0;
  const Parameter parameter({"share", "", ""}, share, {0, 1});
  parameter.set(0.25);
  EXPECT_EQ(share, 0.25);
  parameter.set(std::string("0.1"));
  EXPECT_EQ(share, 0.1);
  EXPECT_EQ(parameter.text(), "0.1");
}

TEST(Parameter, RefusesWhatIsOutOfRangeAndLeavesTheField) {
  int side = 3;
  const Parameter parameter({"side", "", ""}, side, {1, 9, 2});
  for (const std::string text : {"4", "11", "3.5", "3x", "", "nan", "true"}) {
    EXPECT_THAT([&] { parameter.set(text); }, refusesWith("a whole number from 1 to 9 in steps of 2")) << text;
  }
  EXPECT_EQ(side, 3);
}

TEST(Parameter, KnowsTheWordsForItsEnds) {
  int count = 5;
  const Parameter parameter({"count", "", ""}, count, {0, 100, 1, "auto", "all"});
  parameter.set(std::string("all"));
  EXPECT_EQ(count, 100);
  parameter.set(0.0);
  EXPECT_EQ(parameter.text(), "auto");
}

TEST(Parameter, MapsChoicesToEnumerators) {
  enum class Side { Left, Right } side = Side::Left;
  const Parameter parameter({"side", "", ""}, side, {{"left", "Left"}, {"right", "Right"}});
  parameter.set(std::string("right"));
  EXPECT_EQ(side, Side::Right);
  EXPECT_THAT([&] { parameter.set(std::string("up")); }, refusesWith(R"(side is "up", but must be left or right)"));
}

TEST(Parameter, FindsFieldsThatWereSetBehindItsBack) {
  std::string method = "other";
  const Parameters parameters = {{{"method", "", ""}, method, {{"one", "One"}}}};
  EXPECT_THAT([&] { checkRanges(parameters); }, refusesWith("must be one"));
  EXPECT_THAT([&] { (void)findParameter(parameters, "metod"); }, refusesWith("use method"));
}

}  // namespace
}  // namespace loupe::testing
