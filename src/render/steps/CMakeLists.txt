mesquite_library(PUBLIC base formats scene render_software TESTS_USE catalog host)
