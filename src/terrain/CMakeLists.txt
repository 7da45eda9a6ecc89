pkg_check_modules(zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
mesquite_library(PUBLIC base formats PRIVATE PkgConfig::zstd)
# Its loops over whole pages gain from being vectorised.
target_compile_options(terrain PRIVATE $<$<CONFIG:Release>:-O3>)
