find_package(tomlplusplus REQUIRED GLOBAL)
mesquite_library(PUBLIC base game catalog audio platform PRIVATE tomlplusplus::tomlplusplus)
