# Each folder is a target, and may include only the targets that it links.

# parlor_part(NAME KIND SOURCES file... [LINKS target...]) makes parlor_NAME from folder NAME.
function(parlor_part name kind)
  cmake_parse_arguments(PARSE_ARGV 2 part "" "" "SOURCES;LINKS")
  list(TRANSFORM part_SOURCES PREPEND "${name}/")
  add_library(parlor_${name} ${kind} ${part_SOURCES})
  target_include_directories(parlor_${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(parlor_${name} PUBLIC ${part_LINKS})
  set_target_properties(parlor_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  parlor_warnings(parlor_${name})
endfunction()

parlor_part(core OBJECT SOURCES date.cpp errors.cpp money.cpp random.cpp reader.cpp text.cpp)
parlor_part(fermi OBJECT SOURCES clue_words.cpp fermi_game.cpp puzzle.cpp rules.cpp wording.cpp
            LINKS parlor_core)
parlor_part(roshambo OBJECT SOURCES move.cpp roshambo.cpp LINKS parlor_core)
parlor_part(casino OBJECT SOURCES house_rules.cpp player.cpp table.cpp LINKS parlor_core)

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

if(NOT PARLOR_BUILD_PROGRAMS)
  return()
endif()

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(SQLiteCpp REQUIRED)

parlor_part(history STATIC SOURCES database.cpp export.cpp history.cpp statistics.cpp LINKS parlor)
target_link_libraries(parlor_history PRIVATE SQLiteCpp)

parlor_part(play STATIC
  SOURCES archive.cpp casino_session.cpp command_line.cpp daily.cpp fermi_session.cpp
          roshambo_session.cpp settings.cpp stored_settings.cpp
  LINKS parlor_history fmt::fmt nlohmann_json::nlohmann_json)
target_link_libraries(parlor_play PRIVATE CLI11::CLI11)
set_source_files_properties(play/command_line.cpp PROPERTIES
  COMPILE_DEFINITIONS PARLOR_VERSION="${PROJECT_VERSION}")

parlor_part(console STATIC
  SOURCES casino_dialogue.cpp charts.cpp console.cpp fermi_dialogue.cpp history_command.cpp
          menu.cpp roshambo_dialogue.cpp stats_command.cpp
  LINKS parlor_play)
add_executable(parlor-cli console/main.cpp)
set_target_properties(parlor-cli PROPERTIES OUTPUT_NAME parlor)
target_link_libraries(parlor-cli PRIVATE parlor_console)
parlor_warnings(parlor-cli)

if(PARLOR_BUILD_GUI)
  add_subdirectory(desktop)
endif()
