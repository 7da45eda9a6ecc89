mesquite_library(PUBLIC base game)
