if(SKBUILD AND NOT SKBUILD_PROJECT_VERSION STREQUAL PROJECT_VERSION)
  message(FATAL_ERROR "pyproject.toml and CMakeLists.txt must give the same version.")
endif()

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
# Earlier versions corrupt the arrays of NumPy 2.
find_package(pybind11 2.12 CONFIG REQUIRED)

pybind11_add_module(_native NO_EXTRAS module.cpp)
target_link_libraries(_native PRIVATE library)
target_link_options(_native PRIVATE LINKER:--exclude-libs,ALL)
install(TARGETS _native LIBRARY DESTINATION mesquite COMPONENT python)
