mesquite_library(PUBLIC base vfs)
