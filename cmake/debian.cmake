# Three Debian packages, made by scripts/package.

# Installs a file compressed, as Debian asks of manuals and changelogs.
function(parlor_install_gzipped source destination component)
  get_filename_component(name "${source}" NAME)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
  execute_process(COMMAND gzip -9nc "${source}" WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
                  OUTPUT_FILE "${PROJECT_BINARY_DIR}/${name}.gz" COMMAND_ERROR_IS_FATAL ANY)
  install(FILES "${PROJECT_BINARY_DIR}/${name}.gz" DESTINATION "${destination}" COMPONENT ${component})
endfunction()

configure_file(packaging/changelog.in changelog @ONLY)
set(components terminal desktop dev)
set(packages parlor parlor-gui libparlor-dev)
foreach(component package IN ZIP_LISTS components packages)
  string(TOUPPER ${component} upper)
  set(CPACK_DEBIAN_${upper}_PACKAGE_NAME ${package})
  install(FILES LICENSE DESTINATION share/doc/${package} RENAME copyright COMPONENT ${component})
  parlor_install_gzipped("${PROJECT_BINARY_DIR}/changelog" share/doc/${package} ${component})
endforeach()
parlor_install_gzipped(packaging/parlor.6 share/man/man6 terminal)
parlor_install_gzipped(packaging/parlor-gui.6 share/man/man6 desktop)

set(CPACK_GENERATOR DEB)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "${PARLOR_MAINTAINER}")
set(CPACK_DEBIAN_PACKAGE_HOMEPAGE "${PARLOR_HOMEPAGE}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "three guessing games")
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_DEV_PACKAGE_SECTION libdevel)
set(games "Fermi, RoShamBo and Casino Royale")
set(CPACK_DEBIAN_TERMINAL_DESCRIPTION "${games} in the terminal, with an exact\nsolver, an arena for bots and a calculator of odds.")
set(CPACK_DEBIAN_DESKTOP_DESCRIPTION "${games} on the desktop, playable by\nmouse, by keyboard or with a screen reader.")
set(CPACK_DEBIAN_DEV_DESCRIPTION "The rules of ${games} as a static\nC++20 library, with its headers and its CMake package.")
# Plug-ins and fonts are loaded at run time, where the scan of libraries cannot see them.
set(CPACK_DEBIAN_DESKTOP_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, fonts-inter, fonts-roboto-slab")
set(CPACK_DEBIAN_DESKTOP_PACKAGE_RECOMMENDS
    "parlor, fonts-noto-core, fonts-wqy-microhei, qt6-translations-l10n")
include(CPack)
