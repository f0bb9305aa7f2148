#include "core/io/parameter_json.h"

#include <nlohmann/json.hpp>

#include "core/base/error.h"

namespace loupe {

Json toJson(const Parameters& parameters) {
  Json object = Json::object();
  for (const Parameter& parameter : parameters) {
    // Numbers and switches are spelt in JSON as they are on the command line; anything else is a word.
    const Json literal = Json::parse(parameter.text(), nullptr, false);
    const bool isWord = parameter.kind() == Parameter::Kind::Choice || literal.is_discarded();
    object[parameter.info().key] = isWord ? Json(parameter.text()) : literal;
  }
  return object;
}

void setFromJson(const Parameters& parameters, const Json& object) {
  if (!object.is_object()) throw InputError(R"(settings must be an object, such as {"key": value})");
  for (const auto& [key, value] : object.items()) {
    const std::string text = value.is_string()       ? value.get<std::string>()
                             : value.is_structured() ? std::string("an ") + value.type_name()
                                                     : value.dump();
    findParameter(parameters, key).set(text);
  }
}

std::string toText(const Json& json) { return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n'; }

}  // namespace loupe
