find_package(JPEG REQUIRED GLOBAL)
find_package(LibLZMA REQUIRED GLOBAL)
find_package(PNG REQUIRED GLOBAL)
find_package(TIFF 4.5 REQUIRED GLOBAL)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET GLOBAL sndfile)
mesquite_library(PUBLIC base vfs PRIVATE PkgConfig::sndfile JPEG::JPEG LibLZMA::LibLZMA PNG::PNG TIFF::TIFF ZLIB::ZLIB
                 TESTS_USE PNG::PNG)
