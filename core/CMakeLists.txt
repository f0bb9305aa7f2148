faceloupe_sources(sources base image chart data subspace recovery recognition experiment)

# Whatever the preset says: Eigen is unusably slow without it.
if(FACELOUPE_SANITIZE)
  set(optimisation -O1)
else()
  set(optimisation $<$<CONFIG:Release>:-O3>)
endif()

if(FACELOUPE_SANITIZE STREQUAL thread)
  set_source_files_properties(base/parallel.cpp PROPERTIES
                              COMPILE_OPTIONS "-fno-sanitize=thread;-DFACELOUPE_THREAD_SANITIZER")
endif()

# The core is the only code built for a particular processor.
function(faceloupe_core target architecture)
  add_library(${target} SHARED ${sources})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME loupe_core VERSION ${PROJECT_VERSION}
                        SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR} EXPORT_NAME core)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
                                              $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/faceloupe>)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_link_libraries(${target} PUBLIC Eigen3::Eigen
                        PRIVATE fmt::fmt TBB::tbb GLPK::glpk LAPACK::lapacke OpenCV::core OpenCV::imgproc)
  # Matrices cross between code built for different processors, so all of it must allocate and align alike, and the
  # core must keep to its own copies of Eigen's templates.
  target_compile_definitions(${target} PUBLIC EIGEN_MAX_ALIGN_BYTES=64 EIGEN_MAX_STATIC_ALIGN_BYTES=0
                                       PRIVATE FACELOUPE_VERSION="${PROJECT_VERSION}")
  target_link_options(${target} PRIVATE LINKER:-Bsymbolic-functions)
  target_compile_options(${target} PRIVATE ${architecture} -fno-math-errno -fno-semantic-interposition
    # g++ 12 warns wrongly inside its own AVX-512 header.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-uninitialized> ${optimisation})
endfunction()

if(FACELOUPE_PORTABLE)
  faceloupe_core(loupe_core -march=x86-64)
  # The dynamic loader picks the best of these that the processor can run.
  foreach(level IN LISTS FACELOUPE_PROCESSOR_LEVELS)
    faceloupe_core(loupe_core_${level} -march=${level})
    set_target_properties(loupe_core_${level} PROPERTIES
                          LIBRARY_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/glibc-hwcaps/${level})
  endforeach()
else()
  faceloupe_core(loupe_core -march=native)
endif()
add_library(loupe::core ALIAS loupe_core)
