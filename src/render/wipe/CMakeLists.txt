mesquite_library(PUBLIC base scene)
