mesquite_library(PUBLIC base formats game games_brush games_console net scene vfs vm PRIVATE ${CMAKE_DL_LIBS}
                 TESTS_USE audio host render_software)
