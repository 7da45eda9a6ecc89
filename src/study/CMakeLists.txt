find_package(nlohmann_json REQUIRED GLOBAL)
mesquite_library(PUBLIC base formats vfs
                 PRIVATE catalog game games_brush games_quake1 games_quake2 games_quake3 games_sector games_wolf scene
                         terrain vm nlohmann_json::nlohmann_json
                 TESTS_USE catalog games_quake1 vm nlohmann_json::nlohmann_json)
