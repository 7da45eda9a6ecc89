find_package(tomlplusplus REQUIRED GLOBAL)
mesquite_library(PUBLIC base game catalog audio host platform render_gl render_software render_steps render_wipe
                 PRIVATE formats tomlplusplus::tomlplusplus
                 JOINED demos input menus output screens settings sitting steps)

if(TARGET apps_player_tests)
  target_link_libraries(apps_player_tests PRIVATE games_sector)
  add_dependencies(apps_player_tests mesquite)
  target_compile_definitions(apps_player_tests PRIVATE MESQUITE_PROGRAM="$<TARGET_FILE:mesquite>")
endif()
