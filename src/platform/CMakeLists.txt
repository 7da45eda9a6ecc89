pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)
mesquite_library(PUBLIC base scene PRIVATE PkgConfig::SDL2 TESTS_USE PkgConfig::SDL2)
