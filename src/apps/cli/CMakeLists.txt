find_package(CLI11 REQUIRED GLOBAL)
find_package(nlohmann_json REQUIRED GLOBAL)
mesquite_library(PUBLIC base game
                 PRIVATE apps_player audio catalog formats host render_gl render_software study CLI11::CLI11
                         nlohmann_json::nlohmann_json
                 TESTS_USE catalog formats host nlohmann_json::nlohmann_json
                 JOINED commands filming output syntax)
target_compile_definitions(apps_cli PRIVATE MESQUITE_VERSION="${PROJECT_VERSION}")

add_executable(mesquite main.cpp)
target_link_libraries(mesquite PRIVATE apps_cli)
# The libraries that are loaded late must not be loaded at the start as well.
target_link_options(mesquite PRIVATE LINKER:--as-needed)
set_target_properties(mesquite PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(TARGET apps_cli_tests)
  add_dependencies(apps_cli_tests mesquite)
  target_compile_definitions(apps_cli_tests PRIVATE MESQUITE_PROGRAM="$<TARGET_FILE:mesquite>")
endif()
