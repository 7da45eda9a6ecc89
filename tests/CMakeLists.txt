# What all tests share. Each folder of src/ finds its own tests here: see cmake/targets.cmake.
find_package(GTest REQUIRED GLOBAL)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC MESQUITE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
find_package(TIFF REQUIRED GLOBAL)
target_link_libraries(test_support PUBLIC base formats vfs GTest::gtest_main PRIVATE TIFF::TIFF)
mesquite_precompile(test_support test_headers)

add_executable(layering_tests layering/layering_test.cpp)
target_link_libraries(layering_tests PRIVATE test_support)
gtest_discover_tests(layering_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
