#include "core/io/experiment/checkpoint.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QIODevice>
#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "core/io/files.h"

namespace loupe {
namespace {

constexpr std::string_view kCheckpointMark = "Faceloupe split, format 1\n";
constexpr auto kChecksum = QCryptographicHash::Md5;

/// Both directions pass through the same list of fields.
template <typename Transfer, typename OutcomeRef>
void transferOutcome(OutcomeRef& outcome, Transfer& transfer) {
  transfer(outcome.face, outcome.predicted, outcome.rank, outcome.distance, outcome.milliseconds, outcome.maskOverlap,
           outcome.status, outcome.estimate.tx, outcome.estimate.ty, outcome.estimate.scale, outcome.estimate.angle,
           outcome.turns);
}

template <typename Transfer, typename TrialRef>
void transferTrial(TrialRef& trial, Transfer& transfer) {
  transfer(trial.dimension, trial.dimensions, trial.outcomes, trial.thresholds, trial.notes);
}

struct CheckpointWriter {
  QDataStream stream;

  template <typename... Values>
  void operator()(const Values&... values) {
    (write(values), ...);
  }

  void write(const Outcome& outcome) { transferOutcome(outcome, *this); }
  void write(const Trial& trial) { transferTrial(trial, *this); }
  template <std::ranges::range List>
  void write(const List& list) {
    stream << static_cast<quint32>(list.size());
    for (const auto& item : list) write(item);
  }
  template <typename Scalar>
  void write(const Scalar& value) {
    stream << value;
  }
};

struct CheckpointReader {
  QDataStream stream;

  template <typename... Values>
  void operator()(Values&... values) {
    (read(values), ...);
  }

  void read(Outcome& outcome) { transferOutcome(outcome, *this); }
  void read(Trial& trial) { transferTrial(trial, *this); }
  /// Grows as it reads, so a wrong length cannot claim memory.
  template <std::ranges::range List>
  void read(List& list) {
    quint32 size = 0;
    stream >> size;
    while (list.size() < size && stream.status() == QDataStream::Ok) {
      list.push_back({});
      read(list.back());
    }
  }
  template <typename Scalar>
  void read(Scalar& value) {
    stream >> value;
  }
};

/// Covers all of the experiment that decides an outcome, as it was written, so that the outcomes do not pass for those
/// of a manifest that was edited since. Names, baselines, plots and the number of splits may change.
QByteArray checksumOf(QByteArrayView body, const Experiment& experiment) {
  QCryptographicHash hash(kChecksum);
  const auto add = [&hash](const std::string& word) { hash.addData(word + '\n'); };
  const auto addPart = [&add](const Overrides& settings, const Sweep& sweep) {
    for (const auto& [key, value] : settings) add(fmt::format("{}={}", key, value));
    for (const auto& [key, values] : sweep) add(fmt::format("{}:{}", key, fmt::join(values, ",")));
    add("");
  };
  add(std::to_string(experiment.seed));
  addPart(experiment.settings, experiment.sweep);
  for (const Condition& condition : experiment.conditions) addPart(condition.settings, condition.sweep);
  for (const Method& method : experiment.methods) addPart(method.settings, {});
  for (const Publication& publication : experiment.published) addPart(publication.settings, publication.sweep);
  hash.addData(body);
  return hash.result();
}

bool fitsPlan(const Trial& trial, const Plan& plan) {
  const auto within = [](int value, int low, std::size_t high) { return value >= low && std::cmp_less(value, high); };
  const auto fits = [&](const Outcome& outcome) {
    return within(outcome.face, 0, plan.dataset().faces.size()) &&
           within(outcome.predicted, 0, plan.dataset().subjects.size()) &&
           outcome.status >= RecoveryStatus::NotRecovered && outcome.status <= RecoveryStatus::NumericalFailure &&
           std::ranges::all_of(outcome.turns, [&](int turn) { return turn >= 1 && turn <= trial.dimensions; });
  };
  return within(trial.dimensions, 0, kAll + 1) && trial.thresholds.size() == falseAcceptRates().size() &&
         !trial.outcomes.empty() && std::ranges::all_of(trial.outcomes, fits);
}

}  // namespace

void saveCheckpoint(const std::filesystem::path& path, const Plan& plan, const SplitResult& result) {
  QByteArray body;
  CheckpointWriter writer{QDataStream(&body, QIODevice::WriteOnly)};
  writer.stream.setVersion(QDataStream::Qt_6_0);
  writer(result);
  saveFile(path, std::string(kCheckpointMark) + (checksumOf(body, plan.experiment) + body).toStdString());
}

std::optional<SplitResult> loadCheckpoint(const std::filesystem::path& path, const Plan& plan) {
  constexpr std::uintmax_t kMostBytes = 2'000'000'000;
  if (std::error_code error; !exists(path, error)) return std::nullopt;
  const std::string bytes = readFile(path, kMostBytes);
  if (!bytes.starts_with(kCheckpointMark)) return std::nullopt;
  const QByteArray signedBody = QByteArray::fromStdString(bytes.substr(kCheckpointMark.size()));
  const QByteArray body = signedBody.mid(QCryptographicHash::hashLength(kChecksum));
  if (!signedBody.startsWith(checksumOf(body, plan.experiment))) return std::nullopt;

  CheckpointReader reader{QDataStream(body)};
  reader.stream.setVersion(QDataStream::Qt_6_0);
  SplitResult result;
  reader(result);
  const bool sound = reader.stream.status() == QDataStream::Ok && result.size() == plan.cells.size() &&
                     std::ranges::all_of(result, [&](const Trial& trial) { return fitsPlan(trial, plan); });
  return sound ? std::optional(std::move(result)) : std::nullopt;
}

}  // namespace loupe
