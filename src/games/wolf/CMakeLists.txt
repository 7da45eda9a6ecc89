mesquite_library(PUBLIC base formats game scene TESTS_USE audio render_software)
