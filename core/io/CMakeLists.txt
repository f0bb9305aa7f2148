faceloupe_sources(sources .)
add_library(loupe_io STATIC ${sources})
add_library(loupe::io ALIAS loupe_io)
target_link_libraries(loupe_io PUBLIC loupe::core Qt6::Gui fmt::fmt nlohmann_json::nlohmann_json
  PRIVATE Matio::matio LibArchive::LibArchive ZLIB::ZLIB OpenCV::core OpenCV::imgproc OpenCV::objdetect)
file(GLOB presets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/presets/*.json)
qt_add_resources(loupe_io presets PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${presets})

find_path(FACELOUPE_CASCADES haarcascade_frontalface_alt2.xml PATHS ${CMAKE_SYSTEM_PREFIX_PATH}
          PATH_SUFFIXES share/opencv4/haarcascades REQUIRED DOC "OpenCV's face and eye cascades (opencv-data)")
set_source_files_properties(import/cropping/cascade.cpp PROPERTIES COMPILE_DEFINITIONS FACELOUPE_CASCADES="${FACELOUPE_CASCADES}")
