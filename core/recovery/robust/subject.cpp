#include "core/recovery/robust/subject.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/base/error.h"

namespace loupe::robust {
namespace {

constexpr float kWhiteLevel = 65535;
constexpr Index kEnoughOfOneSubject = 6;

}  // namespace

Image Exemplar::image() const { return levels.cast<float>() / kWhiteLevel; }

void addExemplars(Subjects& subjects, const Frame& frame, std::span<const Image> images, const Labels& labels) {
  if (images.size() != labels.size() || std::ranges::any_of(labels, [](int label) { return label < 0; })) {
    throw InputError("robust recovery needs one label, from 0 up, for each gallery image");
  }
  for (std::size_t i = 0; i < images.size(); ++i) {
    frame.check(images[i], fmt::format("gallery image {}", i + 1));
    if (labels[i] >= std::ssize(subjects)) subjects.resize(labels[i] + 1);
    const Image levels = (resize(images[i], frame.detail).max(0).min(1) * kWhiteLevel).round();
    subjects[labels[i]].exemplars.push_back({levels.cast<std::uint16_t>(), {}});
  }
}

std::vector<Member> sampleGallery(const Subjects& subjects, Index most) {
  std::vector<const Subject*> present;
  for (const Subject& subject : subjects) {
    if (!subject.exemplars.empty()) present.push_back(&subject);
  }
  const Index each = std::max(kEnoughOfOneSubject, most / std::ssize(present));
  Index available = 0;
  for (const Subject* subject : present) available += std::min(each, std::ssize(subject->exemplars));

  std::vector<Member> members;
  for (const Subject* const* subject : evenSample(present, std::ssize(present) * most / available)) {
    for (const Exemplar* exemplar : evenSample((*subject)->exemplars, each)) members.push_back({*subject, exemplar});
  }
  return members;
}

}  // namespace loupe::robust
