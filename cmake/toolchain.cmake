# Compiler settings for the whole project.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_program(CCACHE ccache)
if(CCACHE)
  # With paths made relative, one build folder serves the next.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros
      CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

# A fused multiply-add rounds differently, and results must not depend on the processor.
add_compile_options(-ffp-contract=off)
# The same objects make the program, the shared library and the Python module.
add_compile_options(-fPIC -fno-semantic-interposition -fvisibility-inlines-hidden)
# Some libraries ask for this, and precompiled headers must be built as their users are.
add_compile_options(-pthread)
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(MESQUITE_WERROR)
  add_compile_options(-Werror)
endif()
