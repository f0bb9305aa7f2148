# Imports a library that comes without a CMake file.
function(faceloupe_import target library header)
  find_path(${library}_INCLUDE_DIR ${header} PATH_SUFFIXES opencv4 REQUIRED)
  find_library(${library}_LIBRARY ${library} REQUIRED)
  add_library(${target} UNKNOWN IMPORTED)
  set_target_properties(${target} PROPERTIES IMPORTED_LOCATION ${${library}_LIBRARY}
                                             INTERFACE_INCLUDE_DIRECTORIES ${${library}_INCLUDE_DIR})
endfunction()

find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(TBB REQUIRED)
find_package(fmt REQUIRED)
faceloupe_import(GLPK::glpk glpk glpk.h)
faceloupe_import(LAPACK::lapacke lapacke lapacke.h)
# Debian ships OpenCV's CMake file only with every module, which would bring in Qt 5, VTK and FFmpeg.
faceloupe_import(OpenCV::core opencv_core opencv2/core.hpp)
faceloupe_import(OpenCV::imgproc opencv_imgproc opencv2/imgproc.hpp)

if(NOT FACELOUPE_CORE_ONLY)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets PrintSupport Svg)
  find_package(QCustomPlotQt6 REQUIRED)
  find_package(CLI11 REQUIRED)
  find_package(nlohmann_json REQUIRED)
  find_package(LibArchive REQUIRED)
  find_package(ZLIB REQUIRED)
  faceloupe_import(OpenCV::objdetect opencv_objdetect opencv2/objdetect.hpp)
  faceloupe_import(Matio::matio matio matio.h)
endif()
