add_executable(fermi-harness fermi_harness.cpp)
target_link_libraries(fermi-harness PRIVATE Parlor::parlor)
parlor_warnings(fermi-harness)
add_test(NAME example.fermi_harness COMMAND fermi-harness)
