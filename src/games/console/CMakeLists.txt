mesquite_library(PUBLIC base formats game games_brush scene vfs)
