# What `cmake --install` copies, and the Debian package that CPack makes of it.
include(GNUInstallDirs)
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
set(share ${CMAKE_INSTALL_DATAROOTDIR})
set(manual ${share}/doc/perceptron-lab)

install(TARGETS perceptron-lab)
install(FILES ${desktop}/perceptron-lab.desktop DESTINATION ${share}/applications)
install(FILES ${desktop}/perceptron-lab.xml DESTINATION ${share}/mime/packages)
install(FILES ${desktop}/local.perceptron_lab.perceptron_lab.metainfo.xml
        DESTINATION ${share}/metainfo)
install(FILES resources/icons/perceptron-lab.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(DIRECTORY docs/ DESTINATION ${manual})

set(man_page ${PROJECT_BINARY_DIR}/perceptron-lab.1)
configure_file(${desktop}/perceptron-lab.1.in ${man_page} @ONLY)
file(ARCHIVE_CREATE OUTPUT ${man_page}.gz PATHS ${man_page}
     FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
install(FILES ${man_page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME perceptron-lab)
set(CPACK_PACKAGE_CONTACT "Perceptron Lab developers" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION
"A desktop program and command line for the single-layer perceptron. Each
step shows its arithmetic and can be rewound. When training fails, it says
why. It exports figures, animations, worked solutions and code.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these at run time, so the binary does not name them. Later releases of Debian keep the SVG
# plug-ins in a package of their own.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core, hicolor-icon-theme")
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.7)
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-svg-plugins")
endif()
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, qt6-translations-l10n, qt6-wayland")
include(CPack)
