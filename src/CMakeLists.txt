# One library for each folder, which links only what it may use.
function(puzzlebook_module name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(puzzlebook_${name} STATIC ${sources})
  target_compile_features(puzzlebook_${name} PUBLIC cxx_std_20)
  target_include_directories(puzzlebook_${name} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(puzzlebook_${name} PRIVATE fmt::fmt
    $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> ${ARGN})
  set_property(GLOBAL APPEND PROPERTY puzzlebook_modules puzzlebook_${name})
endfunction()

puzzlebook_module(core PkgConfig::puzzlebook_unicode Threads::Threads)
puzzlebook_module(scene puzzlebook_core PUBLIC PkgConfig::puzzlebook_cairo)
puzzlebook_module(render puzzlebook_scene PkgConfig::puzzlebook_render)
puzzlebook_module(host puzzlebook_render PkgConfig::puzzlebook_system PkgConfig::puzzlebook_text PkgConfig::puzzlebook_yaml
  PkgConfig::puzzlebook_render ${CMAKE_DL_LIBS} PUBLIC puzzlebook_scene)
file(GLOB_RECURSE rest CONFIGURE_DEPENDS art/*.cpp text/*.cpp job/*.cpp puzzle/*.cpp kinds/*.cpp
  book/*.cpp pages/*.cpp print/*.cpp build/*.cpp)
target_sources(puzzlebook_host PRIVATE ${rest})
# libvips is opened when it is needed, rather than linked.
if(APPLE)
  set(libvips ${puzzlebook_vips_LIBDIR}/libvips.42.dylib)
else()
  set(libvips ${puzzlebook_vips_LIBDIR}/libvips.so.42)
endif()
target_compile_definitions(puzzlebook_host PRIVATE PUZZLEBOOK_LIBVIPS="${libvips}"
  VIPS_DISABLE_COMPAT)
target_include_directories(puzzlebook_host SYSTEM PRIVATE ${puzzlebook_vips_INCLUDE_DIRS})
target_compile_definitions(puzzlebook_render PUBLIC POINTERHOLDER_TRANSITION=4)

# What a library user links.
add_library(puzzlebook_library INTERFACE)
target_link_libraries(puzzlebook_library INTERFACE puzzlebook_host)
set_target_properties(puzzlebook_library PROPERTIES EXPORT_NAME puzzlebook)
add_library(puzzlebook::puzzlebook ALIAS puzzlebook_library)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(puzzlebook ${cli_sources})
target_link_libraries(puzzlebook PRIVATE puzzlebook_library fmt::fmt CLI11::CLI11)
target_compile_definitions(puzzlebook PRIVATE PUZZLEBOOK_VERSION="${PROJECT_VERSION}")
set_target_properties(puzzlebook PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_custom_command(TARGET puzzlebook POST_BUILD
  COMMAND puzzlebook manual man > puzzlebook.1
  COMMAND puzzlebook manual bash > puzzlebook.bash
  WORKING_DIRECTORY ${PROJECT_BINARY_DIR})

file(GLOB_RECURSE builtin CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/templates/*.yaml ${PROJECT_SOURCE_DIR}/templates/*.svg
  ${PROJECT_SOURCE_DIR}/examples/*.yaml ${PROJECT_SOURCE_DIR}/examples/*.svg)
list(TRANSFORM builtin PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE builtin_paths)
add_custom_command(OUTPUT builtin_files.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${builtin}"
    -DOUTPUT=builtin_files.cpp -P ${CMAKE_CURRENT_SOURCE_DIR}/core/embed.cmake
  DEPENDS ${builtin_paths} core/embed.cmake
  VERBATIM)
target_sources(puzzlebook_core PRIVATE builtin_files.cpp)
