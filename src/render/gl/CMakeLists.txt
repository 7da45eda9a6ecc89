pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
mesquite_library(PUBLIC base formats scene PRIVATE PkgConfig::epoxy ${CMAKE_DL_LIBS} TESTS_USE render_software)
