# Built natively too, so that the tests, the sanitizers and the linters reach it.
parlor_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}")
add_library(parlor_web STATIC ${sources})
target_link_libraries(parlor_web PUBLIC parlor_app)
parlor_warnings(parlor_web)

# parlor_module(NAME MAIN ENTRANCE...) links a file with only what some of its entrances need.
function(parlor_module name main)
  add_executable(${name} ${main})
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
  parlor_module(core main.cpp Argument Speak Start Lacks Learn Act Fail Attach Look)
  target_link_options(core PRIVATE -Wl,--wrap=strtod --js-library "${CMAKE_CURRENT_SOURCE_DIR}/imports.js")
  set_property(TARGET core PROPERTY LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/imports.js")
  parlor_module(engines main.cpp Argument Speak Work)
  parlor_module(lab lab/main.cpp Argument LabAct LabRun)
  target_link_libraries(lab PRIVATE parlor_lab)
  target_link_options(lab PRIVATE --js-library "${CMAKE_CURRENT_SOURCE_DIR}/lab/imports.js")
  set_property(TARGET lab PROPERTY LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/lab/imports.js")
  add_custom_target(modules DEPENDS core engines lab)
else()
  # The entrances are compiled only to be checked.
  add_library(parlor_entrances OBJECT main.cpp lab/main.cpp)
  target_link_libraries(parlor_entrances PRIVATE parlor_web parlor_lab)
  parlor_warnings(parlor_entrances)
endif()
