# Built only when named, as in `cmake --build build --target parlor-tune`.
add_executable(parlor-readers EXCLUDE_FROM_ALL tuner/readers.cpp)
target_link_libraries(parlor-readers PRIVATE parlor_opponents)
parlor_warnings(parlor-readers)

add_executable(parlor-tune EXCLUDE_FROM_ALL tuner/course.cpp tuner/tune.cpp)
target_link_libraries(parlor-tune PRIVATE parlor_arena)
parlor_warnings(parlor-tune)
