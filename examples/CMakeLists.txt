add_subdirectory(library)

# A game library links to nothing of the engine's. It needs only the headers, and exports one function.
function(quake2_game_library name)
  add_library(${name} MODULE ${ARGN})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  set_target_properties(${name} PROPERTIES PREFIX "" OUTPUT_NAME game CXX_VISIBILITY_PRESET hidden
                        LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name})
  # Either of these would keep it from being unloaded cleanly.
  target_compile_options(${name} PRIVATE -fno-sanitize=all $<$<CXX_COMPILER_ID:GNU>:-fno-gnu-unique>)
  target_link_options(${name} PRIVATE -fno-sanitize=all)
endfunction()

quake2_game_library(gallery quake2_game/game.cpp)

if(MESQUITE_TESTS)
  quake2_game_library(unruly ${PROJECT_SOURCE_DIR}/tests/libraries/unruly_game.cpp)
  add_dependencies(test_support gallery unruly)
  set_property(SOURCE ${PROJECT_SOURCE_DIR}/tests/support/quake2_game.cpp TARGET_DIRECTORY test_support
               PROPERTY COMPILE_DEFINITIONS MESQUITE_LIBRARIES_DIR="${CMAKE_CURRENT_BINARY_DIR}")
endif()
