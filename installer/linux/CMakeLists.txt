install(FILES movalab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES org.movalab.MovaLab.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES mime-types.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME movalab.xml)
install(FILES ../../resources/movalab.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ../../resources/movalab.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps)
install(FILES movalab.1 movalab-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES copyright DESTINATION ${doc_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME movalab)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_SOURCE_DIR}/build/packages)
set(CPACK_PACKAGE_CONTACT "MOVA Lab maintainers <maintainers@movalab.invalid>")
set(CPACK_PACKAGE_DESCRIPTION "Make a key, sign a file in two words, step through the confirmation and
denial protocols of the MOVA signature, and export timing charts. XTR,
NICE-Schnorr and pairing-based signatures stand beside it for comparison.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian-policy.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What no library dependency brings in: the window system's plugin, and a font with Greek letters and arrows.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "shared-mime-info, qt6-wayland")
include(CPack)
