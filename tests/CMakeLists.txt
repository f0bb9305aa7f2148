find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)

# A GoogleTest program made of the sources below a folder; further arguments are its libraries.
function(faceloupe_test name folder)
  faceloupe_sources(sources ${folder})
  if(NOT sources)
    return()
  endif()
  add_executable(${name}_test ${sources})
  target_link_libraries(${name}_test PRIVATE GTest::gmock fmt::fmt ${ARGN})
  add_test(NAME ${name} COMMAND ${name}_test)
  set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 600)
endfunction()

foreach(part base image data subspace program robust recognition experiment)
  faceloupe_test(${part} core/${part} loupe::core GTest::gtest_main)
endforeach()
target_link_libraries(subspace_test PRIVATE OpenCV::core)  # The independent reference.
faceloupe_test(io io loupe::io Matio::matio LibArchive::LibArchive GTest::gtest_main)
faceloupe_test(fuzz fuzz loupe::io Matio::matio LibArchive::LibArchive GTest::gtest_main)
set_source_files_properties(io/model/model_file_test.cpp PROPERTIES
                            COMPILE_DEFINITIONS FACELOUPE_SAVED_MODELS="${CMAKE_CURRENT_SOURCE_DIR}/io/model")
faceloupe_test(cli cli loupe::io GTest::gtest_main)
target_compile_definitions(cli_test PRIVATE FACELOUPE_CLI="$<TARGET_FILE:faceloupe-cli>")
add_dependencies(cli_test faceloupe-cli)
if(NOT FACELOUPE_SANITIZE)
  add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${PROJECT_BINARY_DIR})
endif()

faceloupe_test(widgets widgets loupe::widgets Qt6::Test)
faceloupe_compile_by_folder(widgets_test)
target_compile_definitions(widgets_test PRIVATE FACELOUPE_CLI="$<TARGET_FILE:faceloupe-cli>")
add_dependencies(widgets_test faceloupe-cli)

# A Google Benchmark program from benchmarks/NAME_benchmark.cpp; further arguments are its libraries.
add_custom_target(benchmarks)
function(faceloupe_benchmark name)
  add_executable(${name}_benchmark EXCLUDE_FROM_ALL benchmarks/${name}_benchmark.cpp)
  target_link_libraries(${name}_benchmark PRIVATE benchmark::benchmark_main fmt::fmt ${ARGN})
  add_dependencies(benchmarks ${name}_benchmark)
endfunction()

faceloupe_benchmark(experiment loupe::io)
faceloupe_benchmark(import loupe::widgets Qt6::Test)
faceloupe_benchmark(program loupe::io)
faceloupe_benchmark(recognition loupe::io)
faceloupe_benchmark(robust loupe::io)

# These two drive the window, and so have a main() of their own.
faceloupe_benchmark(window loupe::widgets Qt6::Test)
add_executable(screenshots EXCLUDE_FROM_ALL screenshots/main.cpp)
target_link_libraries(screenshots PRIVATE loupe::widgets Qt6::Test)
