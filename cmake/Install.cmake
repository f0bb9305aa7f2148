include(CMakePackageConfigHelpers)

# The library, for find_package(Faceloupe).
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Faceloupe)
install(TARGETS loupe_core EXPORT Faceloupe)
foreach(level IN LISTS FACELOUPE_PROCESSOR_LEVELS)
  install(TARGETS loupe_core_${level} LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/glibc-hwcaps/${level} NAMELINK_SKIP)
endforeach()
install(DIRECTORY core DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/faceloupe
        FILES_MATCHING PATTERN *.h PATTERN io EXCLUDE PATTERN opencv_view.h EXCLUDE)
install(EXPORT Faceloupe NAMESPACE loupe:: FILE FaceloupeTargets.cmake DESTINATION ${config_folder})
write_basic_package_version_file(FaceloupeConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/FaceloupeConfig.cmake ${PROJECT_BINARY_DIR}/FaceloupeConfigVersion.cmake
        DESTINATION ${config_folder})
if(FACELOUPE_CORE_ONLY)
  return()
endif()

# The programs.
file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set_target_properties(faceloupe faceloupe-cli PROPERTIES INSTALL_RPATH $ORIGIN/${bin_to_lib})
install(TARGETS faceloupe faceloupe-cli)
install(FILES resources/packaging/faceloupe.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/icons/faceloupe.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES resources/packaging/faceloupe.1 resources/packaging/faceloupe-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
set(doc_folder ${CMAKE_INSTALL_DATADIR}/doc/faceloupe)
install(FILES README.md CHANGELOG.md DESTINATION ${doc_folder})
install(FILES LICENSE DESTINATION ${doc_folder} RENAME copyright)
install(DIRECTORY docs examples DESTINATION ${doc_folder})

if(FACELOUPE_PORTABLE)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_NAME faceloupe)
  set(CPACK_PACKAGE_CONTACT "The Faceloupe maintainers")
  set(CPACK_PACKAGE_DESCRIPTION "Trains face subspaces, and shows how a shifted, turned or occluded face is recovered.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION science)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # What is opened at run time, and so is not seen by dpkg-shlibdeps.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, opencv-data, fonts-dejavu-core")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS libeigen3-dev)
  include(CPack)
endif()
