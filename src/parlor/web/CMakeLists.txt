# Built natively too, so that the tests, the sanitizers and the linters reach it.
parlor_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}")
add_library(parlor_web STATIC ${sources})
target_link_libraries(parlor_web PUBLIC parlor_app)
parlor_warnings(parlor_web)

# parlor_module(NAME ENTRANCE...) links main.cpp with only what some of its entrances need.
function(parlor_module name)
  add_executable(${name} main.cpp)
  set_target_properties(${name} PROPERTIES SUFFIX .cjs)
  target_link_libraries(${name} PRIVATE parlor_web)
  list(TRANSFORM ARGN PREPEND _parlor OUTPUT_VARIABLE entrances)
  list(JOIN entrances , entrances)
  target_link_options(${name} PRIVATE --no-entry -Wno-version-check -sMODULARIZE -sENVIRONMENT=worker
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sMALLOC=emmalloc -sINCOMING_MODULE_JS_API=instantiateWasm -sEXPORTED_FUNCTIONS=${entrances}
    -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString --profiling-funcs)
  # A second pass saves 1 kB more. Functions of like names have like code, and side by side they
  # compress 12 kB smaller.
  execute_process(COMMAND "${EMSCRIPTEN_ROOT_PATH}/em-config" BINARYEN_ROOT OUTPUT_VARIABLE binaryen
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(features bulk-memory exception-handling multivalue nontrapping-float-to-int reference-types simd)
  list(TRANSFORM features PREPEND --enable-)
  add_custom_command(TARGET ${name} POST_BUILD WORKING_DIRECTORY $<TARGET_FILE_DIR:${name}>
    COMMAND "${binaryen}/bin/wasm-opt" ${features} -Oz --reorder-functions-by-name --strip-debug
            ${name}.wasm -o ${name}.wasm)
endfunction()

if(EMSCRIPTEN)
  # A first move needs only the core, so the engines are fetched after it.
  parlor_module(core Argument Speak Start Lacks Learn Act Fail Attach Look)
  parlor_module(engines Argument Speak Work)
  add_custom_target(modules DEPENDS core engines)
else()
  target_sources(parlor_web PRIVATE main.cpp)
endif()
