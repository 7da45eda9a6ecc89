cmake_minimum_required(VERSION 3.24)
project(mesquite VERSION 0.1.0 LANGUAGES CXX)

option(MESQUITE_TESTS "Build the tests" ON)
option(MESQUITE_WERROR "Treat compiler warnings as errors" OFF)
option(MESQUITE_HEADLESS "Build only the library, which needs no SDL, OpenGL or synthesiser" OFF)
option(MESQUITE_PYTHON "Build the Python module, as pip does" OFF)
option(MESQUITE_FUZZ "Link the fuzzer with libFuzzer, as the fuzz preset does" OFF)

if(MESQUITE_HEADLESS)
  set(MESQUITE_TESTS OFF)
endif()

include(cmake/toolchain.cmake)
include(cmake/precompiled.cmake)
include(cmake/together.cmake)
include(cmake/targets.cmake)

if(MESQUITE_TESTS)
  enable_testing()
  include(GoogleTest)
  add_subdirectory(tests)
endif()

# Every folder of src/ with a CMakeLists.txt is a target.
file(GLOB_RECURSE folder_lists CONFIGURE_DEPENDS src/CMakeLists.txt)
if(MESQUITE_HEADLESS)
  list(FILTER folder_lists EXCLUDE REGEX "/src/(apps/[a-z]+|audio|platform|render/(gl|steps|wipe)|study)/CMakeLists.txt$")
endif()
foreach(folder_list IN LISTS folder_lists)
  cmake_path(GET folder_list PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

add_subdirectory(examples)
if(MESQUITE_PYTHON)
  add_subdirectory(python/native)
endif()

if(MESQUITE_TESTS)
  add_subdirectory(bench)
  add_subdirectory(fuzz)
endif()
