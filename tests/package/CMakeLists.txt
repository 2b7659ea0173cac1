# A separate project that uses Parlor as a stranger's would.
cmake_minimum_required(VERSION 3.25)
project(UsesParlor LANGUAGES CXX)
find_package(Parlor 1.0 REQUIRED)

# Each installed header must compile alone, from what was installed.
get_target_property(headers Parlor::parlor HEADER_SET)
foreach(header IN LISTS headers)
  string(MAKE_C_IDENTIFIER "${header}" name)
  file(WRITE "${PROJECT_BINARY_DIR}/${name}.cpp" "#include \"${header}\"\n")
  list(APPEND sources "${PROJECT_BINARY_DIR}/${name}.cpp")
endforeach()
if(NOT sources)
  message(FATAL_ERROR "Parlor::parlor has no headers.")
endif()
add_executable(harness ../../examples/fermi_harness.cpp ${sources})
target_link_libraries(harness PRIVATE Parlor::parlor)
