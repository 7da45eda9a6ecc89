mesquite_library(PUBLIC base)
