add_subdirectory(plots)

faceloupe_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/widgets/(\\./)?plots/")
add_library(loupe_widgets STATIC ${sources})
add_library(loupe::widgets ALIAS loupe_widgets)
target_link_libraries(loupe_widgets PUBLIC loupe::io loupe::plots Qt6::Widgets PRIVATE Qt6::Svg)
set_target_properties(loupe_widgets PROPERTIES AUTOMOC ON)
faceloupe_compile_by_folder(loupe_widgets)

file(GLOB resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/* ${PROJECT_SOURCE_DIR}/resources/lessons/*)
qt_add_resources(loupe_widgets window PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
