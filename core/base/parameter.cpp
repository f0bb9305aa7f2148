#include "core/base/parameter.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/base/text.h"

namespace loupe {
namespace {

std::string textOf(const Parameter::Value& value) {
  return std::visit([](const auto& held) { return fmt::format("{}", held); }, value);
}

std::optional<double> parseSwitch(const std::string& text) {
  if (text == "true") return 1;
  if (text == "false") return 0;
  return std::nullopt;
}

std::optional<double> parseChoice(const std::string& text, const std::vector<Choice>& choices) {
  const auto found = std::ranges::find(choices, text, &Choice::name);
  if (found == choices.end()) return std::nullopt;
  return found - choices.begin();
}

std::optional<double> parseNumber(const std::string& text, const NumberRange& range, bool whole) {
  if (text.empty()) return std::nullopt;
  if (text == range.lowName) return range.low;
  if (text == range.highName) return range.high;
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool inRange = number >= range.low && number <= range.high;
  if (error != std::errc() || end != text.data() + text.size() || !inRange) return std::nullopt;
  if (whole && std::fmod(number - range.low, range.step) != 0) return std::nullopt;
  return number;
}

}  // namespace

Parameter::Parameter(ParameterInfo info, bool& field)
    : info_(std::move(info)),
      kind_(Kind::Switch),
      read_([&field] { return field ? 1 : 0; }),
      write_([&field](double value) { field = value != 0; }) {}

Parameter::Parameter(ParameterInfo info, int& field, NumberRange range)
    : info_(std::move(info)),
      kind_(Kind::Integer),
      range_(std::move(range)),
      read_([&field] { return field; }),
      write_([&field](double value) { field = static_cast<int>(value); }) {}

Parameter::Parameter(ParameterInfo info, double& field, NumberRange range)
    : info_(std::move(info)),
      kind_(Kind::Real),
      range_(std::move(range)),
      read_([&field] { return field; }),
      write_([&field](double value) { field = value; }) {}

Parameter::Parameter(ParameterInfo info, std::string& field, std::vector<Choice> choices)
    : info_(std::move(info)),
      kind_(Kind::Choice),
      choices_(std::move(choices)),
      read_([&field, choices = choices_] { return parseChoice(field, choices).value_or(-1); }),
      write_([&field, choices = choices_](double index) { field = choices[static_cast<std::size_t>(index)].name; }) {}

Parameter::Value Parameter::value() const {
  const double stored = read_();
  if (kind_ == Kind::Switch) return stored != 0;
  if (kind_ != Kind::Choice) return stored;
  const bool known = stored >= 0 && stored < static_cast<double>(choices_.size());
  return known ? choices_[static_cast<std::size_t>(stored)].name : std::string("unknown");
}

std::string Parameter::text() const {
  if (!range_.lowName.empty() && read_() == range_.low) return range_.lowName;
  if (!range_.highName.empty() && read_() == range_.high) return range_.highName;
  return textOf(value());
}

std::string Parameter::allowed() const {
  if (kind_ == Kind::Switch) return "true or false";
  std::vector<std::string> words;
  for (const Choice& choice : choices_) words.push_back(choice.name);
  if (kind_ != Kind::Choice) {
    const bool whole = kind_ == Kind::Integer;
    words.push_back(fmt::format("a {}number from {} to {}", whole ? "whole " : "", range_.low, range_.high));
    if (whole && range_.step != 1) words.back() += fmt::format(" in steps of {}", range_.step);
    for (const std::string& name : {range_.lowName, range_.highName}) {
      if (!name.empty()) words.push_back(name);
    }
  }
  return listAlternatives(words);
}

void Parameter::set(const Value& value) const {
  const std::string given = textOf(value);
  const std::optional<double> parsed = kind_ == Kind::Switch   ? parseSwitch(given)
                                       : kind_ == Kind::Choice ? parseChoice(given, choices_)
                                                               : parseNumber(given, range_, kind_ == Kind::Integer);
  if (!parsed) throw InputError(fmt::format(R"({} is "{}", but must be {})", info_.key, given, allowed()));
  write_(*parsed);
}

Parameters operator+(Parameters first, const Parameters& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

const Parameter& findParameter(const Parameters& parameters, std::string_view key) {
  std::vector<std::string> keys;
  for (const Parameter& parameter : parameters) {
    if (parameter.info().key == key) return parameter;
    keys.push_back(parameter.info().key);
  }
  throw InputError(fmt::format(R"(there is no setting "{}"; use {})", key, listAlternatives(keys)));
}

void checkRanges(const Parameters& parameters) {
  for (const Parameter& parameter : parameters) parameter.set(parameter.value());
}

}  // namespace loupe
