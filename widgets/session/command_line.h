#pragma once

#include <QStringList>
#include <vector>

#include "core/io/project/document.h"

namespace loupe {

class Session;

/// `--key=value` for each parameter whose value differs from its counterpart in `defaults`.
[[nodiscard]] QStringList flagsOf(const Parameters& parameters, const Parameters& defaults);

template <typename Options>
[[nodiscard]] QStringList flagsOf(Options options) {
  Options defaults;
  return flagsOf(parametersOf(options), parametersOf(defaults));
}

/// The dataset and its import flags.
[[nodiscard]] QStringList datasetArguments(const Document& document);
/// Trains the document's model into model.mat.
[[nodiscard]] QStringList trainCommand(const Document& document);
/// Recognises the document's probe, perturbed as it is.
[[nodiscard]] QStringList probeCommand(const Session& session);

/// Calls of faceloupe-cli, one after the other, quoted for a POSIX shell.
[[nodiscard]] QString shellText(const std::vector<QStringList>& commands);

}  // namespace loupe
