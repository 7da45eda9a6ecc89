# What `cmake --install` puts beside the program, and the Debian packages that `cpack` makes.
include(GNUInstallDirs)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
set(data ${CMAKE_INSTALL_DATADIR})

add_custom_command(OUTPUT mesquite.6.gz DEPENDS mesquite mesquite.6.in manual.cmake
                   COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:mesquite> -DVERSION=${PROJECT_VERSION}
                           -DDOCS=${CMAKE_INSTALL_DOCDIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/manual.cmake)
add_custom_target(manual ALL DEPENDS mesquite.6.gz)
# All that is installed, without the tests.
add_custom_target(installables DEPENDS manual shared_library)

install(TARGETS mesquite)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/mesquite.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES mesquite.desktop DESTINATION ${data}/applications)
install(FILES mesquite.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME mesquite)
install(FILES completion.fish DESTINATION ${data}/fish/vendor_completions.d RENAME mesquite.fish)
install(FILES completion.zsh DESTINATION ${data}/zsh/vendor-completions RENAME _mesquite)
install(FILES ${PROJECT_SOURCE_DIR}/README.md copyright TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)
install(FILES copyright DESTINATION ${data}/doc/libmesquite-dev COMPONENT library)

set(CPACK_GENERATOR DEB)
set(CPACK_COMPONENTS_ALL program library)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The Mesquite project" CACHE STRING "The packages' maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "one engine for id Software's games")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME mesquite)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION "It plays Wolfenstein 3D, Doom, Heretic, Hexen, Strife, Quake, Quake II and
Quake III from their own data files, with their mods and demos.")
# These are loaded only when they are needed, so dpkg-shlibdeps cannot see them.
set(highway "libhwy1 | libhwy1t64")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS "libsdl2-2.0-0 (>= 2.0.18), libfluidsynth3, ${highway}")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS "freedoom, libegl1, libgl1")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SUGGESTS "ffmpeg, openarena, yamagi-quake2-core")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libmesquite-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The headless C++ library, with its headers and CMake package.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS ${highway})
include(CPack)
