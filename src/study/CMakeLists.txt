find_package(nlohmann_json REQUIRED GLOBAL)
pkg_check_modules(agg REQUIRED IMPORTED_TARGET GLOBAL libagg)
mesquite_library(PUBLIC base formats vfs
                 PRIVATE audio catalog game games_brush games_quake1 games_quake2 games_quake3 games_sector games_wolf
                         host scene terrain vm nlohmann_json::nlohmann_json PkgConfig::agg
                 TESTS_USE catalog game games_quake1 games_quake2 games_quake3 games_sector games_wolf host terrain vm
                           nlohmann_json::nlohmann_json PNG::PNG
                 JOINED code/quakec/analysis code/quakec/source)
