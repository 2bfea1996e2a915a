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

puzzlebook_module(core PkgConfig::puzzlebook_glib Threads::Threads)
puzzlebook_module(grid puzzlebook_core)
puzzlebook_module(maze puzzlebook_grid)
puzzlebook_module(scene puzzlebook_core PUBLIC PkgConfig::puzzlebook_cairo)
puzzlebook_module(art puzzlebook_grid PkgConfig::puzzlebook_art ${CMAKE_DL_LIBS}
  PUBLIC puzzlebook_scene)
# libvips is opened when it is needed, rather than linked.
if(APPLE)
  set(libvips ${puzzlebook_vips_LIBDIR}/libvips.42.dylib)
else()
  set(libvips ${puzzlebook_vips_LIBDIR}/libvips.so.42)
endif()
target_compile_definitions(puzzlebook_art PRIVATE PUZZLEBOOK_LIBVIPS="${libvips}"
  VIPS_DISABLE_COMPAT)
target_include_directories(puzzlebook_art SYSTEM PRIVATE ${puzzlebook_vips_INCLUDE_DIRS})
puzzlebook_module(book puzzlebook_job PkgConfig::puzzlebook_glib)
puzzlebook_module(layout puzzlebook_book PUBLIC puzzlebook_art)
puzzlebook_module(render puzzlebook_scene PkgConfig::puzzlebook_render)
target_compile_definitions(puzzlebook_render PUBLIC POINTERHOLDER_TRANSITION=4)
puzzlebook_module(press puzzlebook_layout puzzlebook_render PkgConfig::puzzlebook_render)

# What a library user links.
add_library(puzzlebook_library INTERFACE)
target_link_libraries(puzzlebook_library INTERFACE puzzlebook_press)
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
puzzlebook_module(job puzzlebook_maze PkgConfig::puzzlebook_yaml PkgConfig::puzzlebook_glib)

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
