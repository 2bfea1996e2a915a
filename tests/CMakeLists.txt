find_package(GTest REQUIRED)
pkg_check_modules(poppler REQUIRED IMPORTED_TARGET poppler-cpp)
include(GoogleTest)

function(puzzlebook_check_program name)
  add_executable(${name} ${ARGN})
  target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name} PRIVATE puzzlebook_library fmt::fmt PkgConfig::puzzlebook_cairo)
  target_compile_definitions(${name} PRIVATE POINTERHOLDER_TRANSITION=4 VIPS_DISABLE_COMPAT
    PUZZLEBOOK_CMAKE="${CMAKE_COMMAND}"
    PUZZLEBOOK_PROGRAM="$<TARGET_FILE:puzzlebook>" PUZZLEBOOK_SOURCE="${PROJECT_SOURCE_DIR}")
endfunction()

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
puzzlebook_check_program(puzzlebook_tests ${test_sources}
  support/process.cpp support/workbench.cpp support/paper.cpp)
target_link_libraries(puzzlebook_tests PRIVATE GTest::gtest_main PkgConfig::poppler
  nlohmann_json::nlohmann_json
  PkgConfig::puzzlebook_render PkgConfig::puzzlebook_system PkgConfig::puzzlebook_vips)
# The tests spend their time in the libraries, and compile in half the time this way.
target_compile_options(puzzlebook_tests PRIVATE -O1)
add_dependencies(puzzlebook_tests puzzlebook)
gtest_discover_tests(puzzlebook_tests DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
  PROPERTIES TIMEOUT 600)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  get_property(engine GLOBAL PROPERTY puzzlebook_modules)
  list(REMOVE_ITEM engine puzzlebook_host)
  add_executable(puzzlebook_engine_alone engine/alone.cpp)
  target_link_libraries(puzzlebook_engine_alone PRIVATE -Wl,--no-as-needed,--whole-archive)
  foreach(module IN LISTS engine)
    target_link_libraries(puzzlebook_engine_alone PRIVATE $<TARGET_FILE:${module}>)
  endforeach()
  target_link_libraries(puzzlebook_engine_alone PRIVATE -Wl,--no-whole-archive ${engine})
  add_dependencies(puzzlebook_tests puzzlebook_engine_alone)
  add_test(NAME Engine.LinksNoGnomeLibrary
    COMMAND ${CMAKE_READELF} -d $<TARGET_FILE:puzzlebook_engine_alone>)
  set_tests_properties(Engine.LinksNoGnomeLibrary PROPERTIES PASS_REGULAR_EXPRESSION libcairo
    FAIL_REGULAR_EXPRESSION "lib(glib|gobject|gio|gdk|pango|rsvg|xml2|vips|fontconfig)")
endif()

puzzlebook_check_program(puzzlebook_bench bench/bench.cpp bench/baseline.cpp support/process.cpp)
add_dependencies(puzzlebook_bench puzzlebook)

if(PUZZLEBOOK_SANITIZE MATCHES fuzzer)
  add_executable(puzzlebook_fuzz job/fuzz.cpp)
  target_link_options(puzzlebook_fuzz PRIVATE -fsanitize=fuzzer)
else()
  # Compiled all the same, so that it cannot rot.
  add_library(puzzlebook_fuzz OBJECT job/fuzz.cpp)
endif()
target_link_libraries(puzzlebook_fuzz PRIVATE puzzlebook_library)
