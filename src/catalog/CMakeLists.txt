find_package(nlohmann_json REQUIRED GLOBAL)
mesquite_library(PUBLIC base game vfs PRIVATE formats games_quake1 games_quake2 games_quake3 games_sector games_wolf nlohmann_json::nlohmann_json
                 TESTS_USE games_quake2 games_quake3)
