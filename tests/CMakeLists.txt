find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_library(test_support STATIC support/shell.cpp)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC GTest::gtest)
target_compile_definitions(test_support PUBLIC
  PARLOR_BINARY_DIR="$<TARGET_FILE_DIR:parlor-cli>" PARLOR_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  "PARLOR_PROGRAMS=\"parlor\"$<$<BOOL:${PARLOR_BUILD_GUI}>:,\"parlor-gui\">")
# Optimising the tests themselves would cost more time than it saves.
target_compile_options(test_support PUBLIC -O0)

set(messages "${PROJECT_SOURCE_DIR}/po/parlor.pot")
add_custom_command(OUTPUT pseudo.mo DEPENDS "${messages}" text/pseudo.py VERBATIM
  COMMAND msgen --no-wrap "${messages}" | python3 "${CMAKE_CURRENT_SOURCE_DIR}/text/pseudo.py"
          | msgfmt --check-format -o pseudo.mo -)
add_custom_target(pseudo_language DEPENDS pseudo.mo)

add_library(network_disk MODULE support/network_disk.cpp)
add_library(old_kernel MODULE support/old_kernel.cpp)
add_library(watched_disk MODULE support/watched_disk.cpp)

add_library(fuzz_targets STATIC fuzz/fuzzer.cpp fuzz/hand_ins.cpp fuzz/lab.cpp fuzz/targets.cpp)
target_link_libraries(fuzz_targets PUBLIC parlor_console parlor_lab parlor_web test_support)
# In one unit with the targets, its entrance would be linked twice.
set_source_files_properties(fuzz/fuzzer.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(PARLOR_SANITIZE MATCHES fuzzer)
  add_executable(parlor-fuzz fuzz/fuzzer.cpp)
  target_link_libraries(parlor-fuzz PRIVATE fuzz_targets -fsanitize=fuzzer)
endif()

add_executable(parlor-tests
  arena/arena_test.cpp arena/check_test.cpp arena/grade_test.cpp arena/guest_test.cpp
  classroom/gradebook_test.cpp classroom/pages_test.cpp classroom/secrets_test.cpp
  hand_in/languages_test.cpp hand_in/plain_test.cpp hand_in/platforms_test.cpp
  process/confinement_test.cpp support/hand_ins.cpp
  assignments/class_test.cpp
  casino/table_test.cpp
  console/dialogues_test.cpp console/limits_test.cpp console/locks_test.cpp
  console/process_test.cpp console/review_test.cpp console/today_test.cpp console/trials_test.cpp
  core/core_test.cpp core/properties_test.cpp
  fermi/answers_test.cpp fermi/invitation_test.cpp fermi/fermi_test.cpp
  fermi/locks/locks_test.cpp fermi/tutor/tutor_test.cpp
  fuzz/inputs_test.cpp
  history/damage_test.cpp history/faults_test.cpp history/import_test.cpp history/released_test.cpp
  history/dailies_test.cpp history/invitations_test.cpp
  history/saved_games_test.cpp history/syncs_test.cpp history/wrong_file_test.cpp
  disk/outputs_test.cpp
  casino/odds/odds_test.cpp casino/odds/policy_test.cpp
  roshambo/opponents/guard_test.cpp roshambo/opponents/panel_test.cpp
  roshambo/opponents/ladder_test.cpp roshambo/opponents/opponents_test.cpp
  package/examples_test.cpp package/layers_test.cpp
  records/store_test.cpp
  roshambo/roshambo_test.cpp
  fermi/solver/book_test.cpp fermi/solver/coach_test.cpp fermi/solver/shortcuts_test.cpp fermi/solver/solver_test.cpp
  text/language_test.cpp text/locks_test.cpp text/terminal_test.cpp text/translations_test.cpp)
# Its brute force would take minutes unoptimised.
set_source_files_properties(fermi/locks/locks_test.cpp PROPERTIES COMPILE_OPTIONS -O1)
target_link_libraries(parlor-tests PRIVATE fuzz_targets GTest::gtest_main rapidcheck zip_libraries)
add_dependencies(parlor-tests network_disk old_kernel parlor-cli pseudo_language example-casino example-fermi
                 example-roshambo starter-fermi starter-roshambo watched_disk)
gtest_discover_tests(parlor-tests DISCOVERY_MODE PRE_TEST)

# The sanitizers would see nothing new in Java and C++, where it is the compilers that take the time.
foreach(language python java cpp)
  if(language STREQUAL python OR NOT PARLOR_SANITIZE)
    add_test(NAME assignments.${language} COMMAND /usr/bin/python3
      "${CMAKE_CURRENT_SOURCE_DIR}/assignments/assignments_test.py" $<TARGET_FILE:parlor-cli> ${language})
  endif()
endforeach()
if(TARGET parlor-static)
  add_test(NAME assignments.autograder
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/assignments/autograder.sh" $<TARGET_FILE:parlor-cli>)
endif()

add_test(NAME catalogues.complete COMMAND /usr/bin/python3 "${CMAKE_CURRENT_SOURCE_DIR}/text/catalogues_test.py")

# Linked to nothing above the mid-end: no Qt, SQLite, CLI11 or TBB.
add_executable(parlor-app-tests
  app/fermi_presenter_test.cpp app/full_disk_test.cpp app/jobs_test.cpp app/late_actions_test.cpp
  app/climb_test.cpp app/today_test.cpp app/ladder_and_casino_test.cpp
  app/lock_hints_test.cpp app/lock_view_test.cpp app/pasted_lock_test.cpp
  app/merging_test.cpp app/odds_job_test.cpp app/playthrough.cpp
  app/playthroughs_test.cpp app/random_histories_test.cpp app/retries_test.cpp
  app/sessions_test.cpp app/streak_test.cpp
  app/trials_test.cpp
  lab/bench_test.cpp lab/check_test.cpp lab/workbook_test.cpp
  web/host_test.cpp web/protocol_test.cpp web/routes_test.cpp)
target_link_libraries(parlor-app-tests PRIVATE parlor_lab parlor_web test_support GTest::gtest_main)
add_dependencies(parlor-app-tests pseudo_language)
gtest_discover_tests(parlor-app-tests DISCOVERY_MODE PRE_TEST)

# Apart from the rest, so that the ThreadSanitizer build needs nothing but the solver.
add_executable(parlor-thread-tests fermi/solver/threads_test.cpp)
target_link_libraries(parlor-thread-tests PRIVATE parlor_threads GTest::gtest_main)
add_test(NAME solver.threads COMMAND parlor-thread-tests)

if(PARLOR_BUILD_GUI)
  find_package(Qt6 REQUIRED COMPONENTS Test)
  add_executable(parlor-gui-tests desktop/window_fixture.cpp
    desktop/casino_page_test.cpp desktop/fermi_page_test.cpp desktop/languages_test.cpp
    desktop/main_window_test.cpp desktop/roshambo_page_test.cpp desktop/saved_games_test.cpp
    desktop/saved_files_test.cpp desktop/translation_test.cpp)
  target_link_libraries(parlor-gui-tests PRIVATE parlor_arena parlor_desktop test_support Qt6::Test)
  add_dependencies(parlor-gui-tests parlor-cli parlor-gui pseudo_language)
  gtest_discover_tests(parlor-gui-tests DISCOVERY_MODE PRE_TEST)
  # Debian's AT-SPI bindings belong to its own Python, and Qt speaks AT-SPI only on a display.
  add_test(NAME desktop.screen_reader
    COMMAND xvfb-run -a dbus-run-session -- /usr/bin/python3
            "${CMAKE_CURRENT_SOURCE_DIR}/desktop/screen_reader_test.py" $<TARGET_FILE:parlor-gui>)
  set_tests_properties(desktop.screen_reader PROPERTIES TIMEOUT 180)
  add_test(NAME desktop.portal
    COMMAND dbus-run-session -- /usr/bin/python3 "${CMAKE_CURRENT_SOURCE_DIR}/desktop/portal_test.py"
            $<TARGET_FILE:parlor-gui>)
endif()

# A sanitized library cannot be linked into an ordinary program.
if(NOT PARLOR_SANITIZE)
  set(package "${CMAKE_CURRENT_SOURCE_DIR}/package")
  add_test(NAME package.find_package COMMAND "${package}/use_library.sh" install "${PROJECT_BINARY_DIR}")
  add_test(NAME package.mid_end
    COMMAND "${CMAKE_COMMAND}" -S "${PROJECT_SOURCE_DIR}" -B mid-end --fresh
            -DPARLOR_BUILD_PROGRAMS=OFF -DPARLOR_BUILD_MID_END=ON -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON
            -DCMAKE_DISABLE_FIND_PACKAGE_SQLiteCpp=ON -DCMAKE_DISABLE_FIND_PACKAGE_CLI11=ON
            -DCMAKE_DISABLE_FIND_PACKAGE_TBB=ON)
  add_test(NAME package.other_systems COMMAND "${package}/packages.sh")
  add_test(NAME package.fetch_content COMMAND "${package}/use_library.sh" fetch)
  if(PARLOR_BUILD_GUI)
    add_test(NAME package.installed COMMAND "${package}/installed.sh" "${PROJECT_BINARY_DIR}")
    add_test(NAME package.publisher COMMAND "${package}/publisher.sh")
  endif()
endif()
