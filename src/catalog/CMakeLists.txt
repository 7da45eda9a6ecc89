find_package(nlohmann_json REQUIRED GLOBAL)
mesquite_library(PUBLIC base game PRIVATE vfs formats games_sector games_wolf nlohmann_json::nlohmann_json)
