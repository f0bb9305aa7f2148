#include "core/io/experiment/checkpoint.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QIODevice>
#include <algorithm>
#include <utility>

#include "core/io/files.h"

namespace loupe {
namespace {

constexpr std::string_view kCheckpointMark = "Faceloupe split, format 1\n";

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

QByteArray checksumOf(QByteArrayView bytes) { return QCryptographicHash::hash(bytes, QCryptographicHash::Md5); }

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

void saveCheckpoint(const std::filesystem::path& path, const SplitResult& result) {
  QByteArray body;
  CheckpointWriter writer{QDataStream(&body, QIODevice::WriteOnly)};
  writer.stream.setVersion(QDataStream::Qt_6_0);
  writer(result);
  saveFile(path, std::string(kCheckpointMark) + (checksumOf(body) + body).toStdString());
}

std::optional<SplitResult> loadCheckpoint(const std::filesystem::path& path, const Plan& plan) {
  constexpr std::uintmax_t kMostBytes = 2'000'000'000;
  if (std::error_code error; !exists(path, error)) return std::nullopt;
  const std::string bytes = readFile(path, kMostBytes);
  if (!bytes.starts_with(kCheckpointMark)) return std::nullopt;
  const QByteArray signedBody = QByteArray::fromStdString(bytes.substr(kCheckpointMark.size()));
  const QByteArray body = signedBody.mid(QCryptographicHash::hashLength(QCryptographicHash::Md5));
  if (!signedBody.startsWith(checksumOf(body))) return std::nullopt;

  CheckpointReader reader{QDataStream(body)};
  reader.stream.setVersion(QDataStream::Qt_6_0);
  SplitResult result;
  reader(result);
  const bool sound = reader.stream.status() == QDataStream::Ok && result.size() == plan.cells.size() &&
                     std::ranges::all_of(result, [&](const Trial& trial) { return fitsPlan(trial, plan); });
  return sound ? std::optional(std::move(result)) : std::nullopt;
}

}  // namespace loupe
