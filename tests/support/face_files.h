#pragma once

#include <QBuffer>
#include <filesystem>
#include <fstream>
#include <string>

#include "core/data/demo_faces.h"
#include "core/image/warp.h"
#include "core/io/import/cropping/crop.h"
#include "core/io/qt_image.h"

namespace loupe::testing {

/// Writes a file and the folders above it, and returns its path.
inline std::filesystem::path writeBytes(const std::filesystem::path& file, std::string_view bytes) {
  create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

inline std::string encoded(const QImage& image, const char* format = "png", int quality = 100) {
  QBuffer buffer;
  image.save(&buffer, format, quality);
  return buffer.data().toStdString();
}

inline std::string encoded(const Image& image, const char* format = "png") { return encoded(toQImage(image), format); }

/// Writes each face as FOLDER/SUBJECT/N.png, with N counted through the dataset from 1.
inline void writeFaces(const std::filesystem::path& folder, const Dataset& dataset) {
  int number = 0;
  for (const Face& face : dataset.faces) {
    writeBytes(folder / dataset.subjects[face.subject] / (std::to_string(++number) + ".png"), encoded(face.image));
  }
}

/// A synthetic face somewhere in a larger picture.
struct StagedPhoto {
  Image pixels;
  Eyes eyes;  ///< From the top left pixel.
};

/// `place` takes the face's crop to the photo, from the centre of each.
inline StagedPhoto stagePhoto(const Face& face, const Pose& place, Size size = {240, 180}) {
  return {applyPose(face.surround, place, size, Border::Replicate),
          eyesOf(place, size, standardEyes(sizeOf(face.image)))};
}

/// Faces drawn large enough to be staged as photos.
inline Dataset sitters(int subjects, int imagesPerSubject) {
  return generateDemoFaces({.subjects = subjects, .imagesPerSubject = imagesPerSubject, .size = {80, 80}});
}

}  // namespace loupe::testing
