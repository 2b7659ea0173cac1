find_package(Qt6 6.4 COMPONENTS Widgets Svg DBus)
if(NOT Qt6_FOUND)
  message(FATAL_ERROR "parlor-gui needs Qt 6.4 with Svg. To go without, add -DPARLOR_BUILD_GUI=OFF.")
endif()

# moc 6.4 cannot parse the C++20 standard headers, and has no need to.
list(FILTER CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES EXCLUDE REGEX "c\\+\\+")

# The style sheet and every picture are built in.
file(GLOB pictures CONFIGURE_DEPENDS "../art/*.svg")
list(TRANSFORM pictures REPLACE "^(.*/([^/]+))$" "<file alias='art/\\2'>\\1</file>")
list(JOIN pictures "\n" pictures)
file(CONFIGURE OUTPUT resources.qrc CONTENT "<RCC><qresource>
<file alias='style.qss'>${CMAKE_CURRENT_SOURCE_DIR}/style.qss</file>
${pictures}
</qresource></RCC>")

parlor_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}" NESTED)
add_library(parlor_desktop STATIC ${sources} "${CMAKE_CURRENT_BINARY_DIR}/resources.qrc")
set_target_properties(parlor_desktop PROPERTIES AUTOMOC ON AUTORCC ON)
target_link_libraries(parlor_desktop PUBLIC parlor_cli parlor_disk parlor_sqlite
                      Qt6::Widgets Qt6::Svg Qt6::DBus)
parlor_warnings(parlor_desktop)

add_executable(parlor-gui main.cpp)
target_link_libraries(parlor-gui PRIVATE parlor_arena parlor_desktop)
target_compile_definitions(parlor-gui PRIVATE PARLOR_APP_ID="${PARLOR_APP_ID}")
parlor_warnings(parlor-gui)
