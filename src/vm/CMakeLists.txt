mesquite_library(PUBLIC base formats)
