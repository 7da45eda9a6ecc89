pkg_check_modules(audio_libraries REQUIRED IMPORTED_TARGET GLOBAL adplug fluidsynth>=2.2 speexdsp)
# FluidSynth passes on feature macros that C++ has anyway, and that would rule out the precompiled headers.
set_property(TARGET PkgConfig::audio_libraries PROPERTY INTERFACE_COMPILE_OPTIONS "")
mesquite_library(PUBLIC base formats scene PRIVATE PkgConfig::audio_libraries)
