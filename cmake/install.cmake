# What `cmake --install` puts in place.
include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/Parlor")
install(TARGETS parlor EXPORT Parlor ARCHIVE COMPONENT dev FILE_SET HEADERS COMPONENT dev)
install(EXPORT Parlor NAMESPACE Parlor:: FILE ParlorConfig.cmake DESTINATION "${package_dir}"
        COMPONENT dev)
# Every release keeps the programs written against earlier ones working.
write_basic_package_version_file(ParlorConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/ParlorConfigVersion.cmake" DESTINATION "${package_dir}"
        COMPONENT dev)

if(PARLOR_BUILD_PROGRAMS)
  install(TARGETS parlor-cli COMPONENT terminal)
endif()
if(PARLOR_BUILD_GUI)
  install(TARGETS parlor-gui COMPONENT desktop)
endif()
