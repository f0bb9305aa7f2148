#include "widgets/session/command_line.h"

#include <QRegularExpression>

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

QStringList datasetArguments(const Document& document) { return {QString::fromStdString(document.source.string())}; }

QStringList trainCommand(const Document& document) {
  return QStringList{"train"} + datasetArguments(document) + flagsOf(document.setup.settings) +
         QStringList{"--out", "model.mat"};
}

QStringList probeCommand(const Document& document) { return trainCommand(document); }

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
