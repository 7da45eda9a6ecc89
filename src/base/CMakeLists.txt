find_package(fmt REQUIRED GLOBAL)
find_package(ZLIB REQUIRED GLOBAL)
mesquite_library(PUBLIC fmt::fmt Threads::Threads PRIVATE ZLIB::ZLIB ${CMAKE_DL_LIBS})
