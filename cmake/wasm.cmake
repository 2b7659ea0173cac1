# Building the mid-end with Emscripten, as scripts/web does.

# Without -ffp-contract=off, the learning opponents could play differently from native ones.
add_compile_options(-fwasm-exceptions -msimd128 -fexperimental-library -ffp-contract=off)
add_link_options(-fwasm-exceptions -fexperimental-library)
# Size matters most, except in the engines' inner loops, which get -O2.
set(CMAKE_CXX_FLAGS_RELEASE "-Oz -flto -DNDEBUG")
# Nothing in the page may use a stream or a locale, which would add a tenth to its download.
add_compile_definitions(PARLOR_IN_PAGE "FMT_STATIC_THOUSANDS_SEPARATOR=','")
# Nothing formats these types.
add_compile_definitions(FMT_USE_FLOAT=0 FMT_USE_LONG_DOUBLE=0)
# Nothing asks a std::function for its type, and so no lambda's name need be downloaded.
add_compile_definitions(_LIBCPP_HAS_NO_RTTI)

# The compiler is given only these libraries' own folders, since the rest of the system's headers
# would hide Emscripten's.
set(headers "${PROJECT_BINARY_DIR}/include")
file(MAKE_DIRECTORY "${headers}")
set(header_files fmt/format.h hwy/highway.h nlohmann/json.hpp)
set(header_targets fmt::fmt hwy::hwy nlohmann_json::nlohmann_json)
foreach(header target IN ZIP_LISTS header_files header_targets)
  cmake_path(GET header PARENT_PATH folder)
  find_path(PARLOR_${folder}_HEADERS ${header} PATHS /usr/include /usr/local/include
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK "${PARLOR_${folder}_HEADERS}/${folder}" "${headers}/${folder}" SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE "${headers}")
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
