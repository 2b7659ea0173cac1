# parlor-static, the copy of `parlor` that an autograder carries. It is made only where the system has
# a static form of every library, as Debian and Ubuntu do.
parlor_find_static(archives SQLiteCpp sqlite3 edit tinfo bsd md seccomp)
if(PARLOR_SANITIZE OR "${archives};${static_zip}" MATCHES NOTFOUND)
  return()
endif()

# Neither TBB nor fmt has a static form. The solver does without the first, and the second is
# compiled from its header.
file(CONFIGURE OUTPUT static_fmt.cpp CONTENT "#define FMT_HEADER_ONLY\n#include <fmt/format.h>\n")
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/static_fmt.cpp" PROPERTIES
                            COMPILE_OPTIONS -fkeep-inline-functions)
add_executable(parlor-static $<TARGET_OBJECTS:parlor_main> threads/solve.cpp
               "${CMAKE_CURRENT_BINARY_DIR}/static_fmt.cpp")
set_target_properties(parlor-static PROPERTIES UNITY_BUILD OFF)
target_include_directories(parlor-static PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_compile_definitions(parlor-static PRIVATE PARLOR_WITHOUT_TBB)
target_compile_options(parlor-static PRIVATE -O0)

# By their files, since their targets would bring the shared libraries with them.
set(parts console arena hand_in classroom process disk cli sqlite app text records tutor locks solver
          opponents odds)
list(TRANSFORM parts PREPEND parlor_)
list(APPEND parts parlor)
add_dependencies(parlor-static ${parts})
list(TRANSFORM parts REPLACE ".+" "$<TARGET_FILE:\\0>")
target_link_libraries(parlor-static PRIVATE ${parts} ${archives} zip_libraries)
set_property(TARGET parlor-static PROPERTY LINK_DEPENDS ${parts})
# The warnings are of SQLite's extensions and libedit's `~user`, neither of which Parlor uses.
target_link_options(parlor-static PRIVATE -static -s -Wl,--no-warnings)
add_dependencies(parlor-cli parlor-static)
