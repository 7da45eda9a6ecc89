pkg_check_modules(zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)
mesquite_library(PUBLIC base game PRIVATE formats PkgConfig::zstd PkgConfig::xxhash TESTS_USE catalog)
