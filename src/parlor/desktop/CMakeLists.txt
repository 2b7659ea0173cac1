find_package(Qt6 6.4 COMPONENTS Widgets Svg DBus)
if(NOT Qt6_FOUND)
  message(FATAL_ERROR "parlor-gui needs Qt 6.4 with Svg. To go without, add -DPARLOR_BUILD_GUI=OFF.")
endif()

# moc 6.4 cannot parse the C++20 standard headers, and has no need to.
list(FILTER CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES EXCLUDE REGEX "c\\+\\+")

add_library(parlor_desktop STATIC
  home_page.cpp main_window.cpp page.cpp preferences.cpp stats_page.cpp system_scheme.cpp
  list_page.cpp resources.qrc
  casino/casino_page.cpp casino/odds_page.cpp casino/wheel.cpp
  fermi/assist_page.cpp fermi/board.cpp fermi/calendar_page.cpp fermi/fermi_page.cpp
  fermi/keypad.cpp fermi/keypad_page.cpp fermi/lock_page.cpp fermi/tiles.cpp
  kit/announcer.cpp kit/charts.cpp kit/dialog_box.cpp kit/file_chooser.cpp kit/form_layout.cpp
  kit/input_guard.cpp kit/keys.cpp kit/motion.cpp kit/painting.cpp kit/reflow.cpp kit/report_layout.cpp
  kit/theme.cpp kit/widgets.cpp
  roshambo/move_art.cpp roshambo/roshambo_page.cpp)
set_target_properties(parlor_desktop PROPERTIES AUTOMOC ON AUTORCC ON)
target_link_libraries(parlor_desktop PUBLIC parlor_cli parlor_disk parlor_sqlite
                      Qt6::Widgets Qt6::Svg Qt6::DBus)
parlor_warnings(parlor_desktop)

add_executable(parlor-gui main.cpp)
target_link_libraries(parlor-gui PRIVATE parlor_arena parlor_desktop)
target_compile_definitions(parlor-gui PRIVATE PARLOR_APP_ID="${PARLOR_APP_ID}")
parlor_warnings(parlor-gui)
