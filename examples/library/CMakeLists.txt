# A project of its own, which uses the installed library.
cmake_minimum_required(VERSION 3.24)
project(explorer LANGUAGES CXX)

if(NOT TARGET mesquite::mesquite)
  find_package(mesquite 0.1 REQUIRED)
endif()

add_executable(explorer explorer.cpp)
target_link_libraries(explorer PRIVATE mesquite::mesquite)
