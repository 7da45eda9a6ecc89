mesquite_library(PUBLIC base formats game scene TESTS_USE audio render_software JOINED data enemies floor player)
