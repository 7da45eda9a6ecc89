mesquite_library(PUBLIC base vfs PRIVATE ZLIB::ZLIB)
