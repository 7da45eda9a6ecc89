mesquite_library(PUBLIC base formats game scene vfs TESTS_USE render_software)
