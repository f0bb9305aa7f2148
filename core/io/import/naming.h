#pragma once

#include <span>
#include <string>
#include <vector>

namespace loupe {

/// How an image's name gives its subject.
struct NamingRule {
  /// A regular expression over the image's path in the source, without its extension. Its first group is the subject.
  std::string pattern;
  std::string description;

  bool operator==(const NamingRule&) const = default;
};

/// The rules that are worth offering for these names: one for each level of folders, then those for file names.
[[nodiscard]] std::vector<NamingRule> namingRulesFor(std::span<const std::string> names);

struct InferredNaming {
  NamingRule rule;
  std::string doubt;  ///< For the user, when another rule could be meant; else empty.
};
[[nodiscard]] InferredNaming inferNaming(std::span<const std::string> names);

/// The subject of each name; empty where the pattern does not match. A group that matches no text stands for
/// `sourceName`. Throws InputError for a pattern that is not valid or has no group.
[[nodiscard]] std::vector<std::string> applyNaming(const std::string& pattern, std::span<const std::string> names,
                                                   const std::string& sourceName);

}  // namespace loupe
