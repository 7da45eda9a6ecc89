pkg_check_modules(highway REQUIRED IMPORTED_TARGET GLOBAL libhwy)
mesquite_library(PUBLIC base formats scene PRIVATE PkgConfig::highway)
