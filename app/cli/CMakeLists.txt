faceloupe_sources(sources .)
add_executable(faceloupe-cli ${sources})
target_link_libraries(faceloupe-cli PRIVATE loupe::io loupe::plots CLI11::CLI11)
