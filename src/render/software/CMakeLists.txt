pkg_check_modules(highway REQUIRED IMPORTED_TARGET GLOBAL libhwy)
mesquite_library(PUBLIC base formats scene PRIVATE PkgConfig::highway)
# Its many short loops gain from being vectorised and peeled.
target_compile_options(render_software PRIVATE $<$<CONFIG:Release>:-O3>)
