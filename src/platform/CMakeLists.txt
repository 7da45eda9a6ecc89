pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
mesquite_library(PUBLIC base scene PRIVATE PkgConfig::SDL2 PkgConfig::epoxy
                 TESTS_USE PkgConfig::SDL2 PkgConfig::epoxy render_gl)
