# Each folder is a target, and may include only the targets that it links.

# parlor_sources(VARIABLE FOLDER [NESTED]) lists a folder's source files but for main.cpp, and with
# NESTED those of the folders within it. A new file is found at the next build.
function(parlor_sources variable folder)
  if(ARGN STREQUAL NESTED)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS "${folder}/*.cpp")
  else()
    file(GLOB found CONFIGURE_DEPENDS "${folder}/*.cpp")
  endif()
  list(FILTER found EXCLUDE REGEX "/main\\.cpp$")
  set(${variable} ${found} PARENT_SCOPE)
endfunction()

# parlor_part(FOLDER KIND [NESTED] [LINKS target...]) makes parlor_NAME from those files, where NAME
# is the last part of FOLDER.
function(parlor_part folder kind)
  cmake_parse_arguments(PARSE_ARGV 2 part "" "" LINKS)
  cmake_path(GET folder FILENAME name)
  parlor_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}/${folder}" ${part_UNPARSED_ARGUMENTS})
  add_library(parlor_${name} ${kind} ${sources})
  target_include_directories(parlor_${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(parlor_${name} PUBLIC ${part_LINKS})
  set_target_properties(parlor_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  parlor_warnings(parlor_${name})
endfunction()

# parlor_embed(TARGET NAME PATTERN) lets a target include some text files as <NAME.inc>, which is a
# list of pairs: each one's name, and its text.
function(parlor_embed target name pattern)
  file(GLOB files LIST_DIRECTORIES false CONFIGURE_DEPENDS "${pattern}")
  set(code "")
  foreach(file IN LISTS files)
    cmake_path(GET file FILENAME leaf)
    file(READ "${file}" text)
    string(APPEND code "{\"${leaf}\", R\"embedded(${text})embedded\"},\n")
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  file(CONFIGURE OUTPUT embedded/${name}.inc CONTENT "@code@" @ONLY)
  target_include_directories(${target} SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/embedded")
endfunction()

parlor_part(core OBJECT)
parlor_part(fermi OBJECT LINKS parlor_core)
parlor_part(roshambo OBJECT LINKS parlor_core)
parlor_part(casino OBJECT LINKS parlor_core)

# The installed library: the core and the rules, with no dependencies.
add_library(parlor STATIC $<TARGET_OBJECTS:parlor_core> $<TARGET_OBJECTS:parlor_fermi>
            $<TARGET_OBJECTS:parlor_roshambo> $<TARGET_OBJECTS:parlor_casino>)
add_library(Parlor::parlor ALIAS parlor)
target_compile_features(parlor PUBLIC cxx_std_20)
target_sources(parlor PUBLIC FILE_SET HEADERS BASE_DIRS "${PROJECT_SOURCE_DIR}/src" FILES
  core/errors.hpp core/money.hpp core/random.hpp
  fermi/clue_words.hpp fermi/fermi_game.hpp fermi/rules.hpp
  roshambo/move.hpp roshambo/roshambo.hpp
  casino/basic_player.hpp casino/house_rules.hpp casino/player.hpp casino/player_interface.hpp
  casino/premium_player.hpp casino/table.hpp)

if(NOT PARLOR_BUILD_PROGRAMS AND NOT PARLOR_BUILD_MID_END)
  return()
endif()

# The mid-end and its engines, which need no operating system.
if(NOT EMSCRIPTEN)
  find_package(fmt REQUIRED)
  find_package(hwy REQUIRED)
  find_package(nlohmann_json REQUIRED)
endif()
# Only the engines repay the time that -O3 takes. The page chooses its own flags.
if(NOT EMSCRIPTEN)
  set(optimised "$<IF:$<CONFIG:Release>,-O3,-O2>")
endif()

parlor_part(fermi/solver STATIC LINKS parlor)
# Only Highway's headers are used (see kernels.cpp), so its checks, which call its library, are
# off. Of its fallbacks, only the emulated 128-bit one has byte shuffles.
target_include_directories(parlor_solver SYSTEM PRIVATE
  $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)
set_source_files_properties(fermi/solver/kernels.cpp PROPERTIES COMPILE_DEFINITIONS
  "HWY_IS_DEBUG_BUILD=0;HWY_BROKEN_EMU128=0;HWY_DISABLED_TARGETS=(HWY_SCALAR|HWY_SSE4|HWY_AVX3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
# Unoptimised vector code is a hundred times slower, which no debugging build can wait for.
target_compile_options(parlor_solver PRIVATE ${optimised})
# Otherwise position-independent code inlines nothing that another library could replace.
target_compile_options(parlor_solver PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

parlor_part(fermi/locks STATIC LINKS parlor_solver)
target_compile_options(parlor_locks PRIVATE ${optimised})

parlor_part(fermi/tutor STATIC LINKS parlor_locks)

parlor_part(roshambo/opponents STATIC LINKS parlor)
# These let the learners' updates be vectorised. They bring in no OpenMP runtime.
target_compile_options(parlor_opponents PRIVATE
  "$<$<NOT:$<BOOL:${EMSCRIPTEN}>>:${optimised};-fopenmp-simd;-fno-trapping-math>")
# A function can be given a version for each processor only before its first use.
set_source_files_properties(roshambo/opponents/learners.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

parlor_part(casino/odds STATIC LINKS parlor)
# Otherwise the speed of the merging loop varies by a quarter with where the linker puts it.
target_compile_options(parlor_odds PRIVATE ${optimised} $<$<NOT:$<BOOL:${EMSCRIPTEN}>>:-falign-functions=64>)
if(EMSCRIPTEN)
  # Of the engines, only the inner loops are worth their size in the page.
  set(inner_loops bounds.cpp close_up.cpp codes.cpp kernels.cpp partition.cpp probe.cpp survey.cpp
                  symmetry.cpp)
  list(TRANSFORM inner_loops PREPEND fermi/solver/)
  set_source_files_properties(${inner_loops} casino/odds/policy.cpp roshambo/opponents/learners.cpp
                              roshambo/opponents/predictors.cpp PROPERTIES COMPILE_OPTIONS -O2)
endif()

parlor_part(records STATIC LINKS parlor nlohmann_json::nlohmann_json)
parlor_part(text STATIC LINKS parlor_odds parlor_opponents parlor_tutor fmt::fmt)
parlor_part(classroom STATIC NESTED LINKS parlor_records parlor_text)
parlor_embed(parlor_classroom style classroom/pages/*.css)
parlor_embed(parlor_classroom art art/*.svg)
parlor_embed(parlor_classroom handouts classroom/assignments/handouts/*.txt)
parlor_embed(parlor_classroom starters "${PROJECT_SOURCE_DIR}/examples/starters/*")
parlor_embed(parlor_classroom skeletons "${PROJECT_SOURCE_DIR}/examples/skeletons/*")
parlor_part(app STATIC NESTED LINKS parlor_records parlor_text nlohmann_json::nlohmann_json)
include("${PROJECT_SOURCE_DIR}/cmake/lock_words.cmake")
parlor_lock_words(parlor_app)
set_source_files_properties(app/home/about.cpp PROPERTIES
  COMPILE_DEFINITIONS PARLOR_VERSION="${PROJECT_VERSION}")
parlor_part(lab STATIC LINKS parlor_app parlor_classroom)

add_subdirectory(web)

if(NOT PARLOR_BUILD_PROGRAMS)
  return()
endif()

find_package(CLI11 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(TBB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)
pkg_check_modules(libseccomp REQUIRED IMPORTED_TARGET libseccomp)

include("${PROJECT_SOURCE_DIR}/cmake/zip.cmake")

parlor_part(disk STATIC)
parlor_part(process STATIC LINKS parlor)
target_link_libraries(parlor_process PRIVATE PkgConfig::libseccomp)
parlor_part(hand_in STATIC LINKS parlor_classroom parlor_process)
target_link_libraries(parlor_hand_in PRIVATE zip_libraries)
parlor_embed(parlor_hand_in drivers hand_in/drivers/*)
parlor_part(arena STATIC LINKS parlor_disk parlor_hand_in)
parlor_part(threads STATIC LINKS parlor_process parlor_solver TBB::tbb)
parlor_part(sqlite STATIC LINKS parlor_records)
target_link_libraries(parlor_sqlite PRIVATE SQLiteCpp fmt::fmt)

# Every translation in po/ is built in, so that the programs speak it wherever they are run from.
find_program(PARLOR_MSGFMT msgfmt REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/po/*.po")
set(catalogues "")
foreach(translation IN LISTS translations)
  cmake_path(GET translation STEM code)
  add_custom_command(OUTPUT ${code}.mo DEPENDS "${translation}" VERBATIM
    COMMAND "${PARLOR_MSGFMT}" --no-hash --endianness=little -o ${code}.mo "${translation}")
  list(APPEND catalogues "${CMAKE_CURRENT_BINARY_DIR}/${code}.mo")
endforeach()
set(embed "${PROJECT_SOURCE_DIR}/cmake/catalogues.cmake")
add_custom_command(OUTPUT catalogues.cpp DEPENDS ${catalogues} "${embed}" VERBATIM
  COMMAND "${CMAKE_COMMAND}" "-DCATALOGUES=${catalogues}" -DOUTPUT=catalogues.cpp -P "${embed}")
set_source_files_properties(catalogues.cpp PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

parlor_part(cli STATIC LINKS parlor_app)
target_sources(parlor_cli PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/catalogues.cpp")
target_link_libraries(parlor_cli PRIVATE CLI11::CLI11)

parlor_part(console STATIC NESTED LINKS parlor_arena parlor_cli parlor_disk parlor_sqlite parlor_threads)
target_link_libraries(parlor_console PRIVATE PkgConfig::libedit)
add_library(parlor_main OBJECT console/main.cpp)
target_link_libraries(parlor_main PUBLIC parlor_console)
parlor_warnings(parlor_main)
add_executable(parlor-cli)
set_target_properties(parlor-cli PROPERTIES OUTPUT_NAME parlor)
target_link_libraries(parlor-cli PRIVATE parlor_main)
include("${PROJECT_SOURCE_DIR}/cmake/static.cmake")

if(PARLOR_BUILD_GUI)
  add_subdirectory(desktop)
endif()
