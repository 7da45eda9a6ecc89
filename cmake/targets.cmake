# mesquite_library([PUBLIC target...] [PRIVATE target...] [TESTS_USE target...] [JOINED folder...])
#
# Makes the current folder a library named for its path (src/formats/doom is formats_doom). If tests/ has a folder of
# the same path, its files become the program formats_doom_tests.
function(mesquite_library)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "PUBLIC;PRIVATE;TESTS_USE;JOINED")
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR})
  string(REPLACE "/" "_" name ${folder})

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  mesquite_precompile(${name} source_headers)
  mesquite_compile_together(${name} ${arg_JOINED})

  file(GLOB_RECURSE tests CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/${folder}/*.cpp)
  if(MESQUITE_TESTS AND tests)
    add_executable(${name}_tests ${tests})
    target_link_libraries(${name}_tests PRIVATE ${name} test_support ${arg_TESTS_USE})
    mesquite_precompile(${name}_tests test_headers)
    mesquite_compile_together(${name}_tests)
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
  endif()
endfunction()
