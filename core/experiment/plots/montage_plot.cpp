// Figs. 2 to 5 of Yan et al.

#include <algorithm>

#include <fmt/core.h>

#include "core/experiment/plots/plot_parts.h"
#include "core/experiment/probe_bench.h"

namespace loupe {
namespace {

constexpr int kColumns = 8;
constexpr std::string_view kErrorScale =
    "The error ε runs from blue to red over half the range from black to white, either way.";

Picture greyPicture(Image image, GreyRange range = {}) { return {std::move(image), range.black, range.white}; }

Picture signedPicture(Image image, float reach) { return {std::move(image), -reach, reach, ColorMap::Diverging}; }

/// The pictures of one recovered probe.
struct Example {
  Picture original, probe, amended, reconstruction, error;
};

Example exampleOf(const Run& run, const Contender& contender, int probe, const Progress& progress) {
  const int face = run.trial(contender.cell, 0).outcomes[probe].face;
  const Face& original = run.plan->dataset().faces[face];
  const Perturbation perturbation = perturbationOf(contender.setup, face, sizeOf(original.image));
  const Recovery recovery = ProbeBench(original, progress).recognize(contender, perturbation).recovery;
  const GreyRange range = greyRangeOf(*contender.model, recovery);
  return {greyPicture(original.image), greyPicture(perturb(original, perturbation)),
          greyPicture(recovery.amended, range), greyPicture(recovery.reconstruction, range),
          signedPicture(recovery.error, (range.white - range.black) / 2)};
}

Drawing montageOf(std::vector<std::string> rows, std::vector<std::string> columns,
                  std::vector<std::vector<Picture>> pictures) {
  const Size size = sizeOf(pictures.front().front().pixels);
  const bool labelledBelow = !columns.front().empty();
  const double pictureShare = labelledBelow ? 0.9 : 0.82;
  const double proportion = (labelledBelow ? 0.06 : 0.03) + pictureShare *
                                                                static_cast<double>(rows.size() * size.height) /
                                                                static_cast<double>(columns.size() * size.width);
  return {.panels = {Chart{.x = {.names = std::move(columns)},
                           .y = {.names = std::move(rows), .reversed = true},
                           .montage = std::move(pictures)}},
          .proportion = proportion};
}

/// The cells of a method whose probes are perturbed, or failing those, all that share the first row's training faces.
std::vector<int> cellsToShow(const Plan& plan, int method) {
  std::vector<int> cells;
  for (const int row : rowsOfFirstSplit(plan)) cells.push_back(plan.cellAt(row, method));
  const auto isPlain = [&plan](int cell) {
    return perturbationOf(plan.cells[cell], 0, plan.dataset().size()) ==
           Perturbation{.border = plan.cells[cell].probes.range.border};
  };
  if (!std::ranges::all_of(cells, isPlain)) std::erase_if(cells, isPlain);
  std::vector<int> chosen;
  for (const int i : spreadOver(static_cast<int>(cells.size()), kColumns)) chosen.push_back(cells[i]);
  return chosen;
}

Drawing drawRecoveries(const Run& run, int method, const Progress& progress) {
  const std::vector<Contender> contenders = trainContenders(*run.plan, cellsToShow(*run.plan, method), 0, progress);
  std::vector<std::vector<Picture>> rows(4);
  for (std::size_t column = 0; column < kColumns; ++column) {
    const Contender& contender = contenders[column * contenders.size() / kColumns];
    const auto probe = static_cast<int>(column * run.trial(contender.cell, 0).outcomes.size() / kColumns);
    const Example example = exampleOf(run, contender, probe, progress);
    for (int row = 0;
         const Picture* picture : {&example.original, &example.probe, &example.error, &example.reconstruction}) {
      rows[row++].push_back(*picture);
    }
  }
  return montageOf({"Original", "Probe x", "Error ε", "Recovered"}, std::vector<std::string>(kColumns),
                   std::move(rows));
}

std::vector<Picture> firstColumns(const Matrix& basis, Size size, Index count) {
  std::vector<Picture> pictures;
  for (Index i = 0; i < std::min(count, basis.cols()); ++i) {
    pictures.push_back(signedPicture(toImage(basis.col(i), size), basis.col(i).cwiseAbs().maxCoeff()));
  }
  return pictures;
}

Drawing drawVariables(const Run& run, int method, const Progress& progress) {
  const Contender contender = trainContenders(*run.plan, {cellsToShow(*run.plan, method).front()}, 0, progress).front();
  const Example example = exampleOf(run, contender, 0, progress);
  const Model& model = *contender.model;
  return montageOf({"W", "W♯", ""}, {"Original", "Probe x", "Amended", "Recovered", "Error ε"},
                   {firstColumns(model.subspace.directions, model.size(), 5),
                    firstColumns(model.subspace.complement, model.size(), 5),
                    {example.original, example.probe, example.amended, example.reconstruction, example.error}});
}

}  // namespace

std::vector<Figure> montageFigures(const Run& run) {
  std::vector<Figure> figures;
  for (const RecoveryMethod recovery : {RecoveryMethod::Mar, RecoveryMethod::Robust}) {
    const std::optional<int> method = firstMethodWith(*run.plan, recovery);
    if (!method) continue;
    const std::string& name = run.plan->methodOf(*method).name;
    figures.push_back(
        {name,
         fmt::format("Probes taken evenly from the first split, and what {} makes of them. {}", name, kErrorScale),
         [run, method = *method](const Progress& progress) { return drawRecoveries(run, method, progress); }});
  }
  return figures;
}

std::vector<Figure> variableFigures(const Run& run) {
  const std::optional<int> method = firstMethodWith(*run.plan, RecoveryMethod::Mar);
  if (!method || run.trial(*method, 0).dimensions == 0) return {};
  return {
      {"",
       fmt::format(
           "The first columns of W and of W♯ for {} (blue is negative), and in the last row one probe's variables. {}",
           run.plan->methodOf(*method).name, kErrorScale),
       [run, method = *method](const Progress& progress) { return drawVariables(run, method, progress); }}};
}

}  // namespace loupe
