#include "widgets/data/import_settings.h"

#include <QLabel>

#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/notice.h"
#include "widgets/data/text_choice.h"
#include "widgets/session/session.h"

namespace loupe {
namespace {

/// Stands for an eye file that is yet to be picked.
constexpr std::string_view kAskForEyeFile = "?";

std::optional<Size> sizeOrNothing(const std::string& text) {
  return text.empty() ? std::nullopt : std::optional(parseSize(text));
}
std::string sizeText(const std::optional<Size>& size) { return size ? toString(*size) : ""; }

Parameters refinementOf(Document& document) {
  return {{{"refine-crops", "Refine crops", "Aligns the faces that were found automatically by robust recovery."},
           document.import.refineCrops}};
}

Parameters runLengthOf(Document& document) {
  return {
      {{"run-length", "Images a subject", "The file has no labels: so many images in a row are one subject.", "images"},
       document.import.runLength,
       {0, 100'000, 1, "auto"}}};
}

}  // namespace

ImportSettings::ImportSettings(Session& session, Section& section)
    : QObject(&section), session_(session), section_(section), namingText_(new QLabel) {
  const auto correctable = [this](const Document&) { return imported() == nullptr || !sheet_->loaded->savedModel; };
  const auto named = [this](const Document& document) {
    return !document.import.naming.empty() || (imported() != nullptr && imported()->naming);
  };
  size_ = addChoice(
      {"size", "Working size", "Width x height, in pixels, that every face is resampled to. Larger is slower."},
      [](ImportOptions& options, const std::string& text) { options.size = sizeOrNothing(text); }, correctable);
  storedSize_ = addChoice(
      {"stored-size", "Stored size",
       "Width x height, in pixels, of the images in the matrix file, which does not say."},
      [](ImportOptions& options, const std::string& text) { options.storedSize = sizeOrNothing(text); },
      [this](const Document& document) {
        return document.import.storedSize || (imported() != nullptr ? !imported()->scan.catalog.sizeCandidates.empty()
                                                                    : document.source.extension() == ".mat");
      });
  section.addSettings(runLengthOf, {}, [this](const Document&) {
    return imported() != nullptr && imported()->scan.catalog.labelledByRuns;
  });
  addCropping(correctable);
  naming_ = addChoice(
      {"naming", "Subjects by",
       "How an image's path gives its subject: pick a rule, or type a regular expression whose first group is the "
       "subject."},
      [](ImportOptions& options, const std::string& text) { options.naming = text; }, named);
  namingText_->setObjectName(QStringLiteral("naming-rule"));
  namingText_->setTextFormat(Qt::PlainText);
  namingText_->setWordWrap(true);
  namingText_->setForegroundRole(QPalette::PlaceholderText);
  namingText_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  namingText_->setMinimumWidth(1);
  section.addWidget(namingText_, named);
  connect(&session, &Session::documentChanged, this, &ImportSettings::reload);
  reload();
}

TextChoice* ImportSettings::addChoice(const ParameterInfo& info, const Apply& apply, const Section::Condition& when) {
  auto* choice = new TextChoice(info);
  connect(choice, &TextChoice::chosen, this, [this, choice, apply](const std::string& value) {
    attempt(choice, [&] {
      ImportOptions changed = session_.document().import;
      apply(changed, value);
      checkImportOptions(changed);
      session_.edit(tr("Change %1").arg(choice->accessibleName()),
                    [&](Document& document) { document.import = changed; });
    });
  });
  section_.addWidget(choice, when);
  return choice;
}

void ImportSettings::addCropping(const Section::Condition& when) {
  cropping_ = new TextChoice(
      {"eyes", "Cropping",
       "Where the eyes that each crop is cut by come from. Automatic crops photos, and keeps face crops whole."},
      false);
  const auto set = [this](const std::string& eyes) {
    session_.edit(tr("Change Cropping"), [&](Document& document) { document.import.eyes = eyes; });
  };
  connect(cropping_, &TextChoice::chosen, this, [this, set](const std::string& value) {
    if (value != kAskForEyeFile) return set(value);
    askToOpen(cropping_, tr("Eye File"), tr("Eye positions (*.csv *.txt *.tsv *.eyes);;All files (*)"),
              [set](const std::filesystem::path& file) { set(file); });
  });
  section_.addWidget(cropping_, when);
  section_.addSettings(refinementOf, {}, [this](const Document& document) {
    return !document.import.refineCrops || (imported() != nullptr && imported()->scan.searched);
  });
}

const ImportResult* ImportSettings::imported() const {
  return sheet_ && sheet_->loaded->source == session_.document().source ? &sheet_->loaded->imported : nullptr;
}

void ImportSettings::setSheet(std::shared_ptr<const FaceSheet> sheet) {
  sheet_ = std::move(sheet);
  reload();
  section_.reload();
}

void ImportSettings::reload() {
  const ImportOptions& options = session_.document().import;
  const ImportResult* result = imported();
  const auto automatic = [result](const std::optional<Size>& given, Size Scan::*size) {
    return Choice{"", result != nullptr && !given ? "auto: " + toString(result->scan.*size) : "auto"};
  };
  std::vector<Choice> sizes = {automatic(options.size, &Scan::size)};
  for (const char* size : {"28x32", "32x32", "48x48", "64x64"}) sizes.push_back({size, size});
  size_->present(sizes, sizeText(options.size));

  std::vector<Choice> storedSizes = {automatic(options.storedSize, &Scan::usualPhotoSize)};
  std::vector<Choice> rules = {{"", "auto"}};
  if (result != nullptr) {
    for (const auto& [size, picture] : result->scan.catalog.sizeCandidates)
      storedSizes.push_back({toString(size), toString(size)});
    for (const NamingRule& rule : sheet_->namingRules) rules.push_back({rule.pattern, rule.description});
    if (result->naming) {
      namingText_->setText(tr("An image's subject is %1.").arg(QString::fromStdString(result->naming->description)));
      namingText_->setToolTip(
          plainTip(tr("As a regular expression: %1").arg(QString::fromStdString(result->naming->pattern))));
    }
  }
  storedSize_->present(storedSizes, sizeText(options.storedSize));
  naming_->present(rules, options.naming);

  std::vector<Choice> croppings = {{"", "Automatic"},
                                   {std::string(kFindEyes), "Find the eyes"},
                                   {std::string(kNoEyes), "None"},
                                   {std::string(kAskForEyeFile), "Eye file…"}};
  if (options.hasEyeFile()) croppings.push_back({options.eyes, std::filesystem::path(options.eyes).filename()});
  cropping_->present(croppings, options.eyes);
}

}  // namespace loupe
