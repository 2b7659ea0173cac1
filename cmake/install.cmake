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

# Installs a program with its bash completion and its man page.
function(parlor_install_program target name component)
  install(TARGETS ${target} COMPONENT ${component})
  install(FILES packaging/completion.bash RENAME ${name} COMPONENT ${component}
          DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
  if(NOT PARLOR_DEBIAN)
    install(FILES packaging/${name}.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6" COMPONENT ${component})
  endif()
endfunction()

if(PARLOR_BUILD_PROGRAMS)
  parlor_install_program(parlor-cli parlor terminal)
  if(TARGET parlor-static)
    install(TARGETS parlor-static DESTINATION libexec/parlor COMPONENT terminal)
  endif()
  install(DIRECTORY docs examples DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/parlor"
          COMPONENT terminal PATTERN images EXCLUDE PATTERN CMakeLists.txt EXCLUDE)
endif()
if(PARLOR_BUILD_GUI)
  set(id "${PARLOR_APP_ID}")
  if(PARLOR_HOMEPAGE)
    string(REPLACE "&" "&amp;" homepage "<url type=\"homepage\">${PARLOR_HOMEPAGE}</url>")
  endif()
  configure_file(packaging/parlor.desktop.in ${id}.desktop @ONLY)
  configure_file(packaging/metainfo.xml.in ${id}.metainfo.xml @ONLY)
  parlor_install_program(parlor-gui parlor-gui desktop)
  install(FILES "${PROJECT_BINARY_DIR}/${id}.desktop" COMPONENT desktop
          DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
  install(FILES "${PROJECT_BINARY_DIR}/${id}.metainfo.xml" COMPONENT desktop
          DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
  install(FILES src/parlor/art/icon.svg RENAME ${id}.svg COMPONENT desktop
          DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
endif()
if(PARLOR_DEBIAN)
  include(cmake/debian.cmake)
endif()
