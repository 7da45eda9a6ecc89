pkg_check_modules(libmd REQUIRED IMPORTED_TARGET GLOBAL libmd)
mesquite_library(PUBLIC base net PRIVATE PkgConfig::libmd)
