// Trains on synthetic faces, then recognises a shifted, turned and partly covered one.

#include <iostream>

#include "core/data/demo_faces.h"
#include "core/data/split.h"
#include "core/recognition/recognize.h"
#include "core/recognition/trainer.h"

int main() try {
  const loupe::Dataset faces = loupe::generateDemoFaces();
  const loupe::Split split = loupe::makeSplit(faces, {.perSubject = 5});
  const loupe::Model model = loupe::train(faces.subset(split.training));

  const loupe::Face& face = faces.faces[split.probes.front()];
  const loupe::Image probe = loupe::perturb(face, {.pose = {.tx = 2, .ty = -1, .angle = 10},
                                                   .occluder = {loupe::rectangleMask(faces.size(), 3, 20, {9, 9})}});

  const loupe::Recognition result = loupe::recognize(model, probe, model.settings.recognition);
  const loupe::Pose& pose = result.recovery.pose;
  const int subject = result.ranking.front().subject;
  std::cout << model.subjects()[subject] << ", shifted by (" << pose.tx << ", " << pose.ty << ") px and turned by "
            << pose.angle << " degrees: " << loupe::nameOf(result.recovery.status) << '\n';
  return subject == face.subject ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
