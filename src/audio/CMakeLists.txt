pkg_check_modules(audio_libraries REQUIRED IMPORTED_TARGET GLOBAL adplug fluidsynth speexdsp)
mesquite_library(PUBLIC base formats scene PRIVATE PkgConfig::audio_libraries)
