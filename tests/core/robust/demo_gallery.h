#pragma once

#include "core/data/demo_faces.h"
#include "core/recovery/robust/robust_recovery.h"

namespace loupe::testing {

/// Built-in faces: five of each subject in the gallery, and two as probes.
struct DemoGallery {
  explicit DemoGallery(Size size, int subjects = 20) {
    const Dataset faces = generateDemoFaces({.subjects = subjects, .imagesPerSubject = 7, .size = size, .seed = 11});
    for (const FaceIndices& own : groupBySubject(faces.labels())) {
      for (int i = 0; i < std::ssize(own); ++i) (i < 5 ? gallery : probes).faces.push_back(faces.faces[own[i]]);
    }
    model = trainRobustModel(gallery.images(), gallery.labels());
  }

  Dataset gallery;
  Dataset probes;
  SharedRobustModel model;
};

inline const DemoGallery& demoGallery() {
  static const DemoGallery demo({32, 32});
  return demo;
}

inline int nearestSubject(const Recovery& recovery) {
  int subject = 0;
  recovery.subjectDistances.minCoeff(&subject);
  return subject;
}

}  // namespace loupe::testing
