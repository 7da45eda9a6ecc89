pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET GLOBAL sndfile)
mesquite_library(PUBLIC base vfs PRIVATE PkgConfig::sndfile ZLIB::ZLIB)
