mesquite_library(PUBLIC base formats game scene vfs)
