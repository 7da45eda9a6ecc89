mesquite_library(PUBLIC base formats game scene vfs vm TESTS_USE render_software JOINED map motion movers senses)
