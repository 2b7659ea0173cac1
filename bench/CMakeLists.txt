# Built only when named, as in `cmake --build build --target parlor-tune`.
add_executable(parlor-solve EXCLUDE_FROM_ALL solve.cpp)
target_link_libraries(parlor-solve PRIVATE parlor_solver)
parlor_warnings(parlor-solve)
if(EMSCRIPTEN)
  set_target_properties(parlor-solve PROPERTIES SUFFIX .cjs)
  # The memory is set up as in the page.
  target_link_options(parlor-solve PRIVATE -Wno-version-check -sENVIRONMENT=node
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sMALLOC=emmalloc)
  return()
endif()

foreach(tool book follow)
  add_executable(parlor-${tool} EXCLUDE_FROM_ALL ${tool}.cpp)
  target_link_libraries(parlor-${tool} PRIVATE parlor_text)
  parlor_warnings(parlor-${tool})
endforeach()

add_executable(parlor-readers EXCLUDE_FROM_ALL tuner/readers.cpp)
target_link_libraries(parlor-readers PRIVATE parlor_opponents)
parlor_warnings(parlor-readers)

add_executable(parlor-tune EXCLUDE_FROM_ALL tuner/course.cpp tuner/tune.cpp)
target_link_libraries(parlor-tune PRIVATE parlor_arena)
parlor_warnings(parlor-tune)
