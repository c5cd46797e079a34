# What `cmake --install` puts in place, and the Debian package of it.
include(GNUInstallDirs)
string(TOLOWER ${CMAKE_INSTALL_DOCDIR} doc_folder)
set(share ${CMAKE_INSTALL_DATADIR})

install(TARGETS muster)
install(FILES README.md LICENSE DESTINATION ${doc_folder})
install(DIRECTORY docs DESTINATION ${doc_folder})
install(FILES packaging/muster.desktop DESTINATION ${share}/applications)
install(FILES web/src/style/favicon.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME muster.svg)
install(FILES packaging/muster.bash DESTINATION ${share}/bash-completion/completions RENAME muster)
install(FILES packaging/muster.fish DESTINATION ${share}/fish/vendor_completions.d)
# Debian's zsh looks in one folder for packages' completions, and in another for the administrator's.
install(CODE [[
  set(zsh_folder site-functions)
  if(CMAKE_INSTALL_PREFIX MATCHES "(^|/)usr$")
    set(zsh_folder vendor-completions)
  endif()]])
install(FILES packaging/muster.zsh DESTINATION ${share}/zsh/\${zsh_folder} RENAME _muster)

# It is made with the program, so that installing as root runs nothing of ours.
add_custom_command(
  TARGET muster POST_BUILD
  COMMAND muster manual --man > muster.6
  COMMAND gzip -9nf muster.6
  BYPRODUCTS muster.6.gz)
install(FILES ${PROJECT_BINARY_DIR}/muster.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME muster)
set(CPACK_PACKAGE_CONTACT "The Muster maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "battle engine and campaign book for solo role-playing")
set(CPACK_PACKAGE_DESCRIPTION
    "One roster fights duels, skirmishes and mass battles, marches over a hex map,
eats, gets paid and writes its annals, with true odds before every roll.
It runs on your own machine, with a browser page and a terminal.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ
                                                WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
# Shared libraries are found by dpkg-shlibdeps. These are the programs that Muster runs.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libvips-tools, webp, xdg-utils, ncurses-base")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "www-browser")
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/packaging/Copyright.cmake)
include(CPack)
