#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace loupe {

/// What the user is told about a setting.
struct ParameterInfo {
  std::string key;            ///< The JSON key, and the flag without its dashes.
  std::string label;          ///< Beside the control.
  std::string help;           ///< What it does to the result.
  std::string unit = {};      ///< Empty for a plain number.
  std::string equation = {};  ///< Plain Unicode text.
};

/// One value of a choice.
struct Choice {
  std::string name;   ///< In flags and files.
  std::string label;  ///< In the window.
};

/// The values that a number may take.
struct NumberRange {
  double low = 0;
  double high = 0;
  double step = 1;            ///< For spin boxes. Whole numbers must also lie on it: 1 to 9 in steps of 2 is odd.
  std::string lowName = {};   ///< A word that stands for `low`, such as "auto".
  std::string highName = {};  ///< A word that stands for `high`, such as "all".
};

/// A setting described once and bound to a field of an options struct, which must outlive it. Its form control, its
/// command-line flag and its JSON all follow from this description.
class Parameter {
 public:
  enum class Kind { Switch, Integer, Real, Choice };
  /// A switch is a bool, a number a double, and a choice (or a number's word) a string.
  using Value = std::variant<bool, double, std::string>;

  Parameter(ParameterInfo info, bool& field);
  Parameter(ParameterInfo info, int& field, NumberRange range);
  Parameter(ParameterInfo info, double& field, NumberRange range);
  Parameter(ParameterInfo info, std::string& field, std::vector<Choice> choices);

  /// The choices are in the order of the enumerators.
  template <typename Enum, typename = std::enable_if_t<std::is_enum_v<Enum>>>
  Parameter(ParameterInfo info, Enum& field, std::vector<Choice> choices)
      : info_(std::move(info)),
        kind_(Kind::Choice),
        choices_(std::move(choices)),
        read_([&field] { return static_cast<int>(field); }),
        write_([&field](double index) { field = static_cast<Enum>(static_cast<int>(index)); }) {}

  [[nodiscard]] const ParameterInfo& info() const { return info_; }
  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] const NumberRange& range() const { return range_; }
  [[nodiscard]] const std::vector<Choice>& choices() const { return choices_; }

  /// The field's value; a number is given as a number even where it has a word.
  [[nodiscard]] Value value() const;
  /// The value as a user would type it.
  [[nodiscard]] std::string text() const;
  /// The allowed values in words, such as "a whole number from 1 to 64".
  [[nodiscard]] std::string allowed() const;
  /// Sets the field. Any value may be given as text. Throws InputError, naming the key and the allowed values.
  void set(const Value& value) const;

 private:
  ParameterInfo info_;
  Kind kind_;
  NumberRange range_;
  std::vector<Choice> choices_;
  std::function<double()> read_;  // A switch is 0 or 1, a choice its index.
  std::function<void(double)> write_;
};

using Parameters = std::vector<Parameter>;

[[nodiscard]] Parameters operator+(Parameters first, const Parameters& second);

/// Throws InputError, listing the keys, when there is no such parameter.
[[nodiscard]] const Parameter& findParameter(const Parameters& parameters, std::string_view key);

/// Throws InputError when a field was given a value out of its range without going through Parameter::set.
void checkRanges(const Parameters& parameters);

}  // namespace loupe
