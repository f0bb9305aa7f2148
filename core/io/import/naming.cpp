#include "core/io/import/naming.h"

#include <QRegularExpression>
#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/io/import/sources/image_names.h"

namespace loupe {
namespace {

using Names = std::span<const std::string>;

constexpr std::size_t kMostLevels = 32;

/// The most particular first.
const std::vector<NamingRule>& fileNameRules() {
  static const std::vector<NamingRule> rules = {
      {R"((?:^|/)(\d+)[^\d/][^/]*$)", "the number that starts its name, as in 00001aa"},
      {R"((?:^|/)(\pL+\d+)[^\d/][^/]*$)", "the word and number that start its name, as in subject01.happy"},
      {R"(([^/]+?)[-_. ]+\(?\d+\)?$)", "its name before the last number, as in anna_3 or m-001-01"},
      {R"((?:^|/)([^/.]+)\.[^/]*$)", "its name before the first dot, as in anna.happy"},
      {R"(([^/]+)[-_ ][^/_ -]+$)", "its name before the last word, as in anna_lee_happy"},
      {R"((?:^|/)([^/_. -]+)[-_. ][^/]*$)", "the first word of its name, as in anna_left_light"},
      {R"(([^/]*[^\d/])\d+$)", "its name without the final digits, as in anna3"},
  };
  return rules;
}

NamingRule wholeNameRule() { return {"([^/]+)$", "its whole name"}; }
NamingRule oneSubjectRule() { return {"^()", "the name of the source: all are one person"}; }

/// Level 0 is the outermost.
NamingRule folderRule(std::size_t level, const std::string& example) {
  return {level == 0 ? "^([^/]+)/" : fmt::format("^(?:[^/]*/){{{}}}([^/]+)/", level), "its folder, such as " + example};
}

/// The folders at one depth.
struct FolderLevel {
  std::set<std::string_view> names;
  std::set<std::string_view> paths;
  std::size_t images = 0;
};

std::vector<FolderLevel> folderLevelsOf(Names names) {
  std::vector<FolderLevel> levels;
  for (const std::string_view name : names) {
    std::size_t start = 0;
    for (std::size_t level = 0, end = 0; level < kMostLevels && (end = name.find('/', start)) != name.npos; ++level) {
      if (level == levels.size()) levels.emplace_back();
      levels[level].names.insert(name.substr(start, end - start));
      levels[level].paths.insert(name.substr(0, end));
      ++levels[level].images;
      start = end + 1;
    }
  }
  return levels;
}

/// Whether the folders are parts of a dataset, such as train and test, and not people.
bool namesParts(const FolderLevel& level) {
  static const QRegularExpression part(
      R"(^(train(ing)?|test(ing)?|val(id(ation)?)?|dev|gallery|probes?|query|images?|(fe)?males?|(wo)?men|)"
      R"((session|sess|day|cam(era)?|set|subset|part|fold|dvd|disc|pose|light)[-_ ]?\d+|\d{4}-\d\d-\d\d)$)",
      QRegularExpression::CaseInsensitiveOption);
  return std::ranges::all_of(level.names, [](std::string_view name) { return QString::fromUtf8(name).contains(part); });
}

/// Of the levels that could be people, the one with the most names.
std::optional<InferredNaming> inferFromFolders(Names names) {
  const std::vector<FolderLevel> levels = folderLevelsOf(names);
  std::vector<std::size_t> candidates;
  for (std::size_t i = 0; i < levels.size(); ++i) {
    if (levels[i].names.size() > 1 && 2 * levels[i].images > names.size() && !namesParts(levels[i]))
      candidates.push_back(i);
  }
  if (candidates.empty()) return std::nullopt;
  const std::size_t best = std::ranges::max(candidates, {}, [&](std::size_t i) { return levels[i].names.size(); });
  InferredNaming inferred{folderRule(best, std::string(*levels[best].names.begin())), {}};
  if (candidates.size() > 1) {
    const std::size_t other = candidates[candidates.front() == best ? 1 : 0];
    inferred.doubt = fmt::format("the folders are nested; if those such as {} are the subjects, use --naming '{}'",
                                 *levels[other].names.begin(), folderRule(other, "").pattern);
  } else if (levels[best].paths.size() > levels[best].names.size()) {
    inferred.doubt = "folders of the same name are taken for one subject; to keep them apart, use --naming '(.+)/'";
  }
  return inferred;
}

/// How a rule groups the images.
struct Grouping {
  std::size_t subjects = 0;
  double matched = 0;      ///< The share of the images.
  double accompanied = 0;  ///< The share whose subject has another image.
};

Grouping groupingBy(const NamingRule& rule, Names names) {
  std::map<std::string, int> images;
  for (std::string& subject : applyNaming(rule.pattern, names, {})) ++images[std::move(subject)];
  images.erase("");
  Grouping grouping{images.size()};
  for (const auto& [subject, count] : images) {
    grouping.matched += 1.0 * count / names.size();
    if (count > 1) grouping.accompanied += 1.0 * count / names.size();
  }
  return grouping;
}

InferredNaming inferFromFileNames(Names names) {
  std::optional<NamingRule> sparse;
  for (const NamingRule& rule : fileNameRules()) {
    const Grouping grouping = groupingBy(rule, names);
    if (grouping.matched < 0.8 || grouping.subjects < 2) continue;
    if (grouping.accompanied >= 0.5) return {rule, {}};
    if (!sparse) sparse = rule;
  }
  // 1, 2, 3 or IMG_1, IMG_2 count one person's images.
  const Grouping counted = groupingBy({R"(([^/]*?)\d+\)?$)", ""}, names);
  const bool numbered =
      std::ranges::all_of(applyNaming(R"((\d)\)?$)", names, {}), [](auto& digit) { return !digit.empty(); });
  return {sparse.value_or(numbered && counted.subjects < 2 ? oneSubjectRule() : wholeNameRule()),
          names.size() > 2
              ? "neither folders nor file names group the images by subject; if a list gives their labels, "
                "open that, or else give a rule with --naming"
              : ""};
}

}  // namespace

std::vector<NamingRule> namingRulesFor(Names names) {
  std::vector<NamingRule> rules;
  for (const FolderLevel& level : folderLevelsOf(names))
    rules.push_back(folderRule(rules.size(), std::string(*level.names.begin())));
  rules.insert(rules.end(), fileNameRules().begin(), fileNameRules().end());
  rules.push_back(wholeNameRule());
  rules.push_back(oneSubjectRule());
  return rules;
}

InferredNaming inferNaming(Names names) {
  if (auto inferred = inferFromFolders(names)) return *inferred;
  return inferFromFileNames(names);
}

std::vector<std::string> applyNaming(const std::string& pattern, Names names, const std::string& sourceName) {
  const QRegularExpression expression(QString::fromStdString(pattern));
  if (!expression.isValid() || expression.captureCount() < 1) {
    throw InputError(
        fmt::format(R"(the naming rule "{}" must be a regular expression with the subject in parentheses{})", pattern,
                    expression.isValid() ? "" : ": " + expression.errorString().toStdString()));
  }
  std::vector<std::string> subjects;
  subjects.reserve(names.size());
  for (const std::string& name : names) {
    const QRegularExpressionMatch match = expression.match(QString::fromUtf8(withoutImageExtension(name)));
    subjects.push_back(match.hasMatch() && match.capturedLength(1) == 0 ? sourceName : match.captured(1).toStdString());
  }
  return subjects;
}

}  // namespace loupe
