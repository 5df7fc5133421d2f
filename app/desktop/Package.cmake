# What `cmake --install` and CPack add to the core's package.

include(GNUInstallDirs)
install(TARGETS hangtime hangtime-cli)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/hangtime.desktop
    DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${PROJECT_SOURCE_DIR}/widgets/theme/icons/hangtime.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

set(manual ${CMAKE_INSTALL_DATADIR}/doc/hangtime)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${manual})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples
    DESTINATION ${manual} PATTERN node_modules EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME hangtime)
set(CPACK_PACKAGE_CONTACT "The Hangtime contributors")
set(CPACK_PACKAGE_DESCRIPTION "Drag sliders, play the result, compare jump arcs and export a preset.
The source is MIT. The window links Qt Charts, and so is under GPL-3.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS qt6-qpa-plugins) # loaded at run time, so not found by itself
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-inter)
include(CPack)
