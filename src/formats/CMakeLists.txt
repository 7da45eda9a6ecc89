find_package(LibLZMA REQUIRED GLOBAL)
find_package(PNG REQUIRED GLOBAL)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET GLOBAL sndfile)
mesquite_library(PUBLIC base vfs PRIVATE PkgConfig::sndfile LibLZMA::LibLZMA PNG::PNG ZLIB::ZLIB)
