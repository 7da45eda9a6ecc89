pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
mesquite_library(PUBLIC base scene PRIVATE PkgConfig::SDL2 PkgConfig::epoxy
                 TESTS_USE PkgConfig::SDL2 PkgConfig::epoxy render_gl)
# Otherwise, under clang-tidy, SDL_free is a macro for another function than the one that is loaded.
target_compile_definitions(platform PRIVATE SDL_DISABLE_ANALYZE_MACROS)
