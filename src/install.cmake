# The program, its manual, the library, and the Debian package.
install(TARGETS puzzlebook COMPONENT program)
install(FILES ${PROJECT_BINARY_DIR}/puzzlebook.1
  DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT program)
install(FILES ${PROJECT_BINARY_DIR}/puzzlebook.bash RENAME puzzlebook
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions COMPONENT program)
install(FILES README.md CHANGELOG.md TYPE DOC COMPONENT program)
install(FILES LICENSE RENAME copyright TYPE DOC COMPONENT program)
install(DIRECTORY docs TYPE DOC COMPONENT program)

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/puzzlebook)
get_property(modules GLOBAL PROPERTY puzzlebook_modules)
install(TARGETS puzzlebook_library ${modules} EXPORT targets COMPONENT library)
install(DIRECTORY include/puzzlebook TYPE INCLUDE COMPONENT library)
install(EXPORT targets NAMESPACE puzzlebook:: DESTINATION ${package_folder} COMPONENT library)
file(WRITE ${PROJECT_BINARY_DIR}/puzzlebook-config.cmake [[
include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/targets.cmake)
]])
write_basic_package_version_file(puzzlebook-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES src/dependencies.cmake ${PROJECT_BINARY_DIR}/puzzlebook-config.cmake
  ${PROJECT_BINARY_DIR}/puzzlebook-config-version.cmake
  DESTINATION ${package_folder} COMPONENT library)

# The package holds the program alone, which needs no development files.
set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};puzzlebook;program;/")
set(CPACK_PACKAGE_CONTACT "The puzzlebook authors")
set(CPACK_PACKAGE_DESCRIPTION "Makes mazes of measured difficulty and lays them out as a vector PDF.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libvips42 (>= 8.14), fonts-sil-andika, fonts-symbola")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-core, fonts-noto-cjk")
include(CPack)
