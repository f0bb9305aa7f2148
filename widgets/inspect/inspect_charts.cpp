#include "widgets/inspect/inspect_charts.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <fmt/core.h>

namespace loupe {
namespace {

constexpr std::size_t kMostBars = 60;
/// For categoryColor: grey, orange and blue.
constexpr PerMethod<int> kMethodColors = {{6, 3, 0}};

double accuracyOf(const Survey& survey) {
  return 100.0 * survey.rightCount() / static_cast<double>(survey.probes.size());
}

void addCurves(Chart& chart, RecoveryMethod method, const Survey& survey) {
  Series curve{.name = labelOf(method), .y = survey.accuracyByDimension, .color = kMethodColors[method]};
  curve.x.resize(curve.y.size());
  std::iota(curve.x.begin(), curve.x.end(), 1);
  curve.markers = curve.x.size() == 1;
  chart.series.push_back(curve);
  if (!survey.setup.settings.recognition.usesRobustMatcher()) return;
  // The robust matcher does not use W, so it is level.
  chart.series.back().name += ", W";
  curve.y.assign(curve.y.size(), accuracyOf(survey));
  curve.dashed = true;
  chart.series.push_back(curve);
}

}  // namespace

Chart distanceChart(const Attempt& attempt) {
  std::vector<Match> matches = attempt.recognition.ranking;
  std::erase_if(matches, [](const Match& match) { return !std::isfinite(match.distance); });
  if (matches.empty()) return {};
  const int nearest = matches.front().subject;
  const bool abridged = matches.size() > kMostBars;
  if (abridged) {
    const auto truth = std::ranges::find(matches, attempt.face.subject, &Match::subject);
    if (truth != matches.end() && truth >= matches.begin() + kMostBars) matches[kMostBars - 1] = *truth;
    matches.resize(kMostBars);
  }
  std::ranges::sort(matches, {}, &Match::subject);

  Chart chart{.x = {.label = abridged ? "Nearest subjects" : "Subject"}, .y = {.label = "Distance"}};
  Series bars{.kind = Series::Kind::Bars};
  for (const Match& match : matches) {
    bars.x.push_back(static_cast<double>(bars.x.size()));
    bars.y.push_back(match.distance);
    const Emphasis ifNearest = attempt.face.subject < 0 ? Emphasis::None : Emphasis::Wrong;
    bars.emphasis.push_back(match.subject == attempt.face.subject ? Emphasis::Right
                            : match.subject == nearest            ? ifNearest
                                                                  : Emphasis::Muted);
    chart.x.names.push_back(attempt.trained->model().subjects()[match.subject]);
  }
  chart.series.push_back(std::move(bars));
  return chart;
}

Chart dimensionChart(const PerMethod<SharedSurvey>& surveys) {
  Chart chart{.x = {.label = "Dimension d", .whole = true}, .y = {.label = "Accuracy (%)", .low = 0, .high = 104}};
  for (const RecoveryMethod method : kRecoveryMethods) {
    const SharedSurvey& survey = surveys[method];
    if (!survey || survey->probes.empty()) continue;
    if (!survey->accuracyByDimension.empty()) {
      addCurves(chart, method, *survey);
      continue;
    }
    chart.x = {.names = {"All pixels"}};
    chart.series.push_back({.name = labelOf(method),
                            .kind = Series::Kind::Bars,
                            .x = {0},
                            .y = {accuracyOf(*survey)},
                            .color = kMethodColors[method]});
  }
  return chart;
}

std::string tallyOf(const PerMethod<SharedSurvey>& surveys) {
  std::string scope;
  std::string counts;
  for (const RecoveryMethod method : kRecoveryMethods) {
    const SharedSurvey& survey = surveys[method];
    if (!survey) counts += fmt::format("   {} …", labelOf(method));
    if (!survey || survey->probes.empty()) continue;
    const bool sampled = survey->probes.size() < survey->trained->divided->split.probes.size();
    scope = fmt::format("{} {} perturbed alike; right:", sampled ? "a sample of" : "all", survey->probes.size());
    counts += fmt::format("   {} {} ({:.1f} %)", labelOf(method), survey->rightCount(), accuracyOf(*survey));
  }
  return scope.empty() ? "" : scope + counts;
}

}  // namespace loupe
