# One library for each folder. The build fails if it includes a module that is not among its USES,
# or theirs.
function(puzzlebook_module name)
  cmake_parse_arguments(PARSE_ARGV 1 its "" "" "USES;LINKS")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(puzzlebook_${name} STATIC ${sources})
  target_compile_features(puzzlebook_${name} PUBLIC cxx_std_20)
  target_include_directories(puzzlebook_${name} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  set(allowed ${name})
  foreach(used IN LISTS its_USES)
    list(APPEND allowed ${may_use_${used}})
    target_link_libraries(puzzlebook_${name} PUBLIC puzzlebook_${used})
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  set(may_use_${name} ${allowed} PARENT_SCOPE)
  target_link_libraries(puzzlebook_${name} PRIVATE fmt::fmt
    $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> ${its_LINKS})
  check_includes(puzzlebook_${name} ${name} "${allowed}")
  set_property(GLOBAL APPEND PROPERTY puzzlebook_modules puzzlebook_${name})
endfunction()

function(check_includes target name allowed)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${name}/*.?pp)
  add_custom_command(OUTPUT ${name}.checked
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DMODULE=${name} "-DALLOWED=${allowed}"
      -P ${CMAKE_CURRENT_SOURCE_DIR}/check_includes.cmake
    COMMAND ${CMAKE_COMMAND} -E touch ${name}.checked
    DEPENDS ${files} ${public_headers} check_includes.cmake
    VERBATIM)
  target_sources(${target} PRIVATE ${name}.checked)
endfunction()
file(GLOB_RECURSE public_headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/*.hpp)

# The engine.
puzzlebook_module(core LINKS PkgConfig::puzzlebook_unicode)
puzzlebook_module(scene USES core LINKS PUBLIC PkgConfig::puzzlebook_cairo)
puzzlebook_module(text USES scene LINKS PkgConfig::puzzlebook_text PkgConfig::puzzlebook_unicode)
puzzlebook_module(art USES text)
puzzlebook_module(render USES scene LINKS PkgConfig::puzzlebook_render)
puzzlebook_module(job USES core LINKS PkgConfig::puzzlebook_yaml Iconv::Iconv)
puzzlebook_module(puzzle USES job art)
puzzlebook_module(kinds USES puzzle)
puzzlebook_module(book USES puzzle)
puzzlebook_module(pages USES book)
puzzlebook_module(print USES pages)
puzzlebook_module(build USES print render)

# What it needs of a desktop system.
puzzlebook_module(host USES build kinds
  LINKS PkgConfig::puzzlebook_system Threads::Threads ${CMAKE_DL_LIBS})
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
check_includes(puzzlebook cli "cli;${may_use_host}")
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
