cmake_minimum_required(VERSION 3.22)
project(puzzlebook VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "Printable maze books, with answer keys, from a short YAML file")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

# The build type for sanitizers: quick to compile, and with line numbers.
set(CMAKE_CXX_FLAGS_CHECK "-O1 -g1")

option(PUZZLEBOOK_TESTS "Build the tests and the benchmark" ON)
option(PUZZLEBOOK_WERROR "Treat warnings as errors" OFF)
set(PUZZLEBOOK_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")

# Fused multiply-add rounds differently, and a seed must mean the same maze on every processor.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffp-contract=off
  -fno-math-errno)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 sees overlapping copies inside std::string's own operator+.
  add_compile_options(-Wno-restrict)
endif()
if(PUZZLEBOOK_WERROR)
  add_compile_options(-Werror)
endif()
if(PUZZLEBOOK_SANITIZE)
  add_compile_options(-fsanitize=${PUZZLEBOOK_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${PUZZLEBOOK_SANITIZE})
endif()

include(GNUInstallDirs)
include(src/dependencies.cmake)
# Only headers, which an installed copy does not need.
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 2.1 REQUIRED)
pkg_check_modules(puzzlebook_vips REQUIRED IMPORTED_TARGET vips>=8.14)
add_subdirectory(src)
include(src/install.cmake)
if(PUZZLEBOOK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
