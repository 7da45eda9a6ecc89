mesquite_library(PUBLIC base formats terrain vfs)
