# zip_libraries: libarchive, of which Parlor needs only zips. Its shared form loads libxml2 and ICU for
# other formats, which would make every start half as slow again. So its static form is taken where
# the system has one, and the linker drops those formats. Not every linker allows that.
pkg_check_modules(libarchive REQUIRED IMPORTED_TARGET libarchive)

# parlor_find_static(VARIABLE NAME...) lists some static libraries, with NOTFOUND for any that is missing.
function(parlor_find_static variable)
  set(files "")
  foreach(name IN LISTS ARGN)
    find_library(PARLOR_STATIC_${name} lib${name}.a)
    list(APPEND files "${PARLOR_STATIC_${name}}")
  endforeach()
  set(${variable} ${files} PARENT_SCOPE)
endfunction()

parlor_find_static(static_zip archive nettle zstd lzma bz2 z)
add_library(zip_libraries INTERFACE)
if(static_zip MATCHES NOTFOUND OR PARLOR_SANITIZE)
  target_link_libraries(zip_libraries INTERFACE PkgConfig::libarchive)
else()
  target_link_libraries(zip_libraries INTERFACE ${static_zip} -fuse-ld=bfd -Wl,--gc-sections)
endif()
