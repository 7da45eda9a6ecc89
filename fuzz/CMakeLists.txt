# Every build compiles the targets and tests them on their seeds. Only the fuzz preset links them with libFuzzer.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(fuzz_targets STATIC ${sources})
target_include_directories(fuzz_targets PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(fuzz_targets PUBLIC test_support
                      PRIVATE apps_player audio catalog games_quake1 games_quake2 games_quake3 games_sector games_wolf
                              host render_software study ZLIB::ZLIB)
mesquite_precompile(fuzz_targets test_headers)

add_executable(fuzz_tests ${PROJECT_SOURCE_DIR}/tests/fuzz/targets_test.cpp)
target_link_libraries(fuzz_tests PRIVATE fuzz_targets)
mesquite_precompile(fuzz_tests test_headers)
gtest_discover_tests(fuzz_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

if(MESQUITE_FUZZ)
  add_executable(fuzzer main.cpp)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
  add_library(fuzzer OBJECT main.cpp)
endif()
target_link_libraries(fuzzer PRIVATE fuzz_targets)

add_subdirectory(soak)
