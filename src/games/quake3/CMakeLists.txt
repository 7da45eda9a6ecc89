pkg_check_modules(libmd REQUIRED IMPORTED_TARGET GLOBAL libmd)
mesquite_library(PUBLIC base formats game games_brush net scene vfs vm PRIVATE PkgConfig::libmd TESTS_USE audio)
