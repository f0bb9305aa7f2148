#include "core/io/experiment/json_text.h"

#include <set>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/error.h"

namespace loupe {
namespace {

constexpr int kDeepestNesting = 16;
constexpr std::size_t kLineLength = 120;

std::string scalarText(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

/// `taken` is how much of its first line is used already.
std::string layOut(const Json& json, std::size_t indent, std::size_t taken) {
  if (!json.is_structured() || json.empty()) return scalarText(json);
  std::vector<std::string> members;
  for (const auto& [key, value] : json.items()) {
    const std::string label = json.is_object() ? scalarText(key) + ": " : "";
    members.push_back(label + layOut(value, indent + 2, indent + 2 + label.size()));
  }
  const std::string_view brackets = json.is_object() ? "{}" : "[]";
  std::string line = fmt::format("{}{}{}", brackets[0], fmt::join(members, ", "), brackets[1]);
  if (taken + line.size() < kLineLength && line.find('\n') == std::string::npos) return line;
  const std::string inner = '\n' + std::string(indent + 2, ' ');
  return fmt::format("{}{}{}\n{}{}", brackets[0], inner, fmt::join(members, ',' + inner), std::string(indent, ' '),
                     brackets[1]);
}

}  // namespace

Json parseWrittenJson(std::string_view text) {
  std::vector<std::set<std::string>> keysOfOpenObjects;
  const auto watch = [&](int depth, Json::parse_event_t event, const Json& parsed) {
    if (depth > kDeepestNesting) throw InputError(fmt::format("is nested more than {} deep", kDeepestNesting));
    if (event == Json::parse_event_t::object_start) keysOfOpenObjects.emplace_back();
    if (event == Json::parse_event_t::object_end) keysOfOpenObjects.pop_back();
    if (event == Json::parse_event_t::key && !keysOfOpenObjects.back().insert(parsed.get<std::string>()).second) {
      throw InputError(fmt::format("the key {} occurs twice in one object", scalarText(parsed)));
    }
    return true;
  };
  try {
    return Json::parse(text, watch, true, true);
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();  // It starts with an identifier in brackets.
    throw InputError(fmt::format("is not valid JSON:{}", message.substr(message.find(']') + 1, 300)));
  }
}

std::string compactText(const Json& json) { return layOut(json, 0, 0) + '\n'; }

}  // namespace loupe
