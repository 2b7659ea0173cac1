# The `docs` target: writes the reference to docs/html in the build folder.
find_package(Doxygen QUIET)
if(NOT DOXYGEN_FOUND)
  add_custom_target(docs COMMAND "${CMAKE_COMMAND}" -E echo "The docs target needs doxygen."
                    COMMAND "${CMAKE_COMMAND}" -E false)
  return()
endif()
add_custom_target(docs
  COMMAND "${CMAKE_COMMAND}" "-DDOXYGEN=${DOXYGEN_EXECUTABLE}" "-DVERSION=${PROJECT_VERSION}"
          "-DOUTPUT=${PROJECT_BINARY_DIR}/docs" -P cmake/run_doxygen.cmake
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" VERBATIM)
