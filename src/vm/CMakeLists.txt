mesquite_library(PUBLIC base formats PRIVATE ${CMAKE_DL_LIBS})
