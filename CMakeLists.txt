cmake_minimum_required(VERSION 3.25)
project(Parlor VERSION 1.1.0 DESCRIPTION "Three guessing games" LANGUAGES CXX)

include(CMakeDependentOption)
include(GNUInstallDirs)

# Inside another project, only the library is built.
option(PARLOR_BUILD_PROGRAMS "Build the programs as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(PARLOR_BUILD_MID_END "Build the presenters and the engines even without the programs" OFF)
cmake_dependent_option(PARLOR_BUILD_GUI "Build parlor-gui, which needs Qt 6" ON
                       PARLOR_BUILD_PROGRAMS OFF)
cmake_dependent_option(PARLOR_BUILD_TESTS "Build the tests and examples" ON
                       PARLOR_BUILD_PROGRAMS OFF)
option(PARLOR_WERROR "Treat warnings in the source as errors" OFF)
option(PARLOR_DEBIAN "Lay the files out for Debian packages, as scripts/package does" OFF)
set(PARLOR_APP_ID "parlor" CACHE STRING "The desktop's id for Parlor: the publisher's domain, reversed")
set(PARLOR_HOMEPAGE "" CACHE STRING "The home page that software centres link to")
set(PARLOR_MAINTAINER "The Parlor authors" CACHE STRING "The packages' maintainer, as NAME <ADDRESS>")
set(PARLOR_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  # Most of a file's time goes on its headers, so files are compiled a dozen at a time. Names that
  # are private to a file must therefore differ within a folder.
  option(CMAKE_UNITY_BUILD "Compile several source files as one" ON)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)
  string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

if(PARLOR_SANITIZE)
  add_compile_options(-fsanitize=${PARLOR_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${PARLOR_SANITIZE})
endif()

# Holds a target to the project's warnings.
function(parlor_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
    # g++ 12 reports overlaps that are not there when it inlines string concatenation.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> $<$<CXX_COMPILER_ID:Clang>:-Wno-sign-conversion>
    $<$<BOOL:${PARLOR_WERROR}>:-Werror>)
endfunction()

if(EMSCRIPTEN)
  include(cmake/wasm.cmake)
endif()
add_subdirectory(src/parlor)
include(cmake/install.cmake)
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/docs.cmake)
endif()
if(PROJECT_IS_TOP_LEVEL AND (PARLOR_BUILD_TESTS OR EMSCRIPTEN))
  add_subdirectory(bench)
endif()
if(PARLOR_BUILD_TESTS)
  enable_testing()
  add_subdirectory(examples)
  add_subdirectory(tests)
endif()
