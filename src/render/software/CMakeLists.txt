pkg_check_modules(highway REQUIRED IMPORTED_TARGET GLOBAL libhwy)
mesquite_library(PUBLIC base formats scene PRIVATE PkgConfig::highway)
# Its many short loops gain from being vectorised and peeled.
target_compile_options(render_software PRIVATE $<$<CONFIG:Release>:-O3>)
# Otherwise GCC builds a struct on the stack and then copies it, and the processor stalls on each copy.
target_compile_options(render_software PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=sra-max-scalarization-size-Ospeed=128>)
