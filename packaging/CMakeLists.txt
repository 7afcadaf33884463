# `cmake --install`, and the Debian package that scripts/package makes of it.
include(GNUInstallDirs)

set(manual ${PROJECT_BINARY_DIR}/livingboard.1.gz)
file(ARCHIVE_CREATE OUTPUT ${manual} PATHS ${CMAKE_CURRENT_SOURCE_DIR}/livingboard.1
  FORMAT raw COMPRESSION GZip)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS livingboard.1)

install(TARGETS livingboard)
install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES livingboard.service DESTINATION lib/systemd/system)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
file(STRINGS bundled-packages.txt bundled_packages)
foreach(bundled IN LISTS bundled_packages)
  string(REGEX MATCH "[a-z-]+" name ${bundled})
  install(FILES ${PROJECT_SOURCE_DIR}/node_modules/${bundled}/LICENSE
    DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright.${name})
endforeach()
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/protocol
  DESTINATION ${CMAKE_INSTALL_DOCDIR}
  FILES_MATCHING PATTERN "*.md" PATTERN "*.png" PATTERN "*.json")

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Living Board project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "game server for checkers played by people on a floor grid")
set(CPACK_PACKAGE_DESCRIPTION
  "Each player is a piece with a phone. It needs a browser and a local network,\nand no internet.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA
  ${CMAKE_CURRENT_SOURCE_DIR}/postinst ${CMAKE_CURRENT_SOURCE_DIR}/prerm)
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
