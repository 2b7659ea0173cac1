# Runs Doxygen on the sources below the working directory, and fails on any warning except an
# undocumented variable or type alias, whose name is often all there is to say.
set(ENV{PARLOR_VERSION} "${VERSION}")
set(ENV{PARLOR_DOCS} "${OUTPUT}")
file(MAKE_DIRECTORY "${OUTPUT}")
execute_process(COMMAND "${DOXYGEN}" "${CMAKE_CURRENT_LIST_DIR}/Doxyfile"
                ERROR_VARIABLE warnings COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE "[^\n]*\\((variable|typedef)\\) of [^\n]* is not documented.\n" ""
       warnings "${warnings}")
# The build makes these, from files that are not C++.
string(REGEX REPLACE "[^\n]*include file [a-z_]*\\.inc not found[^\n]*\n" "" warnings "${warnings}")

# Doxygen passes over the functions of a file that has no comment of its own.
file(GLOB_RECURSE files src/*pp examples/*pp bench/*pp)
foreach(file IN LISTS files)
  file(READ "${file}" text)
  if(NOT text MATCHES "/// @file" AND (NOT text MATCHES "\nnamespace parlor" OR text MATCHES "\nnamespace {"))
    string(APPEND warnings "${file}: the file has no @file comment\n")
  endif()
endforeach()

if(warnings)
  message("${warnings}")
  message(FATAL_ERROR "The reference is incomplete.")
endif()
message(STATUS "The reference is in ${OUTPUT}/html/index.html")
