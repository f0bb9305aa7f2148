#include "widgets/session/command_line.h"

#include <QRegularExpression>

#include "core/io/project/perturbation_parameters.h"
#include "widgets/session/session.h"

namespace loupe {
namespace {

QString shellWord(QString word) {
  static const QRegularExpression harmless(QStringLiteral(R"(\A[A-Za-z0-9_./:=,+@-]+\z)"));
  if (harmless.match(word).hasMatch()) return word;
  return u'\'' + word.replace(u'\'', QLatin1String(R"('\'')")) + u'\'';
}

}  // namespace

QStringList flagsOf(const Parameters& parameters, const Parameters& defaults) {
  QStringList flags;
  for (const Parameter& parameter : parameters) {
    const std::string& key = parameter.info().key;
    if (parameter.value() == findParameter(defaults, key).value()) continue;
    flags << QString::fromStdString("--" + key + '=' + parameter.text());
  }
  return flags;
}

QStringList datasetArguments(const Document& document) {
  QStringList arguments = {QString::fromStdString(document.source.string())};
  for (const std::string& flag : importFlagsOf(document.import)) arguments << QString::fromStdString(flag);
  return arguments;
}

QStringList trainCommand(const Document& document) {
  return QStringList{"train"} + datasetArguments(document) + flagsOf(document.setup.settings) +
         QStringList{"--out", "model.mat"};
}

QStringList probeCommand(const Session& session) {
  Setup setup = session.setup();
  const bool isModel = session.isLoaded() && session.loaded()->savedModel;
  Settings given = isModel ? session.loaded()->savedModel->settings : Settings{};
  QStringList arguments = QStringList{"probe"} + datasetArguments(session.document()) + flagsOf(setup.split) +
                          flagsOf(parametersOf(setup.settings), parametersOf(given)) + flagsOf(setup.perturbation);
  const auto add = [&arguments](const std::string& flag) { arguments << QString::fromStdString(flag); };
  if (setup.split.kind == SplitKind::File) add("--split-file=" + setup.split.file);
  add(setup.outsideProbe ? "--image=" + setup.outsideProbe->origin : "--face=" + std::to_string(setup.probe + 1));
  const Occluder& occluder = setup.perturbation.occluder;
  if (occluder.mask.size() > 0) add("--occluder=" + maskText(occluder.mask));
  if (occluder.seed != 0) add("--occluder-seed=" + std::to_string(occluder.seed));
  return arguments;
}

QString shellText(const std::vector<QStringList>& commands) {
  QStringList lines;
  for (const QStringList& arguments : commands) {
    QString line = QStringLiteral("faceloupe-cli");
    for (const QString& argument : arguments) line += u' ' + shellWord(argument);
    lines << line;
  }
  return lines.join(QLatin1String(" &&\n"));
}

}  // namespace loupe
