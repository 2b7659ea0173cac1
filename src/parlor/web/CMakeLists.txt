# Built natively too, so that the tests, the sanitizers and the linters reach it.
parlor_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}")
add_library(parlor_web STATIC ${sources})
target_link_libraries(parlor_web PUBLIC parlor_app)
parlor_warnings(parlor_web)

if(EMSCRIPTEN)
  add_executable(core main.cpp)
  set_target_properties(core PROPERTIES SUFFIX .cjs)
  target_link_libraries(core PRIVATE parlor_web)
  set(entrances Argument Speak Start Lacks Learn Act Fail Attach Look Work)
  list(TRANSFORM entrances PREPEND _parlor)
  list(JOIN entrances , entrances)
  target_link_options(core PRIVATE --no-entry -Wno-version-check -sMODULARIZE -sENVIRONMENT=worker
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sMALLOC=emmalloc -sINCOMING_MODULE_JS_API=instantiateWasm -sEXPORTED_FUNCTIONS=${entrances}
    -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString --profiling-funcs)
  # A second pass saves 1 kB more. Functions of like names have like code, and side by side they
  # compress 12 kB smaller.
  execute_process(COMMAND "${EMSCRIPTEN_ROOT_PATH}/em-config" BINARYEN_ROOT OUTPUT_VARIABLE binaryen
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(features bulk-memory exception-handling multivalue nontrapping-float-to-int reference-types simd)
  list(TRANSFORM features PREPEND --enable-)
  add_custom_command(TARGET core POST_BUILD WORKING_DIRECTORY $<TARGET_FILE_DIR:core>
    COMMAND "${binaryen}/bin/wasm-opt" ${features} -Oz --reorder-functions-by-name --strip-debug
            core.wasm -o core.wasm)
else()
  target_sources(parlor_web PRIVATE main.cpp)
endif()
