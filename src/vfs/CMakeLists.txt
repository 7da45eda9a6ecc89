pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)
mesquite_library(PUBLIC base PRIVATE PkgConfig::libzip)
