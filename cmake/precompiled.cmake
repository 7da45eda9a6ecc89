# Parsing the standard library is four fifths of compiling a file, so it is done once for the sources and once for the
# tests. Files still include what they use: tools/lint reads them without this.
find_package(fmt REQUIRED GLOBAL)

set(standard_headers
    <algorithm> <array> <atomic> <bit> <charconv> <chrono> <cmath> <filesystem> <functional> <map> <memory> <mutex>
    <numeric> <optional> <ranges> <set> <span> <string> <thread> <unordered_map> <utility> <variant> <vector>
    <fmt/format.h>)

# A library that is nothing but its precompiled headers, for target_precompile_headers(REUSE_FROM).
function(mesquite_headers name)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
  add_library(${name} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
  target_link_libraries(${name} PRIVATE fmt::fmt)
  target_precompile_headers(${name} PRIVATE ${ARGN})
endfunction()

mesquite_headers(source_headers ${standard_headers})
if(MESQUITE_TESTS)
  mesquite_headers(test_headers ${standard_headers} <fstream> <random> <gtest/gtest.h>)
  find_package(GTest REQUIRED GLOBAL)
  target_link_libraries(test_headers PRIVATE GTest::gtest) # For its definitions, which must match the tests'.
endif()

function(mesquite_precompile target headers)
  target_precompile_headers(${target} REUSE_FROM ${headers})
  target_link_libraries(${target} PRIVATE fmt::fmt)
endfunction()
