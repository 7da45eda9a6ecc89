// FluidSynth is loaded only once it is used. A function that is missing here works, but makes every command start
// slowly.
#pragma once

#include <fluidsynth.h>

#include "base/late_function.hpp"

namespace mesquite::audio {

inline constexpr const char* fluidsynth_library = "libfluidsynth.so.3";

MESQUITE_LATE_FUNCTION(fluidsynth_library, delete_fluid_settings);
MESQUITE_LATE_FUNCTION(fluidsynth_library, delete_fluid_synth);
MESQUITE_LATE_FUNCTION(fluidsynth_library, fluid_set_log_function);
MESQUITE_LATE_FUNCTION(fluidsynth_library, fluid_settings_getstr_default);
MESQUITE_LATE_FUNCTION(fluidsynth_library, fluid_settings_setint);
MESQUITE_LATE_FUNCTION(fluidsynth_library, fluid_settings_setnum);
MESQUITE_LATE_FUNCTION(fluidsynth_library, fluid_synth_cc);
MESQUITE_LATE_FUNCTION(fluidsynth_library, fluid_synth_channel_pressure);
MESQUITE_LATE_FUNCTION(fluidsynth_library, fluid_synth_key_pressure);
MESQUITE_LATE_FUNCTION(fluidsynth_library, fluid_synth_noteoff);
MESQUITE_LATE_FUNCTION(fluidsynth_library, fluid_synth_noteon);
MESQUITE_LATE_FUNCTION(fluidsynth_library, fluid_synth_pitch_bend);
MESQUITE_LATE_FUNCTION(fluidsynth_library, fluid_synth_program_change);
MESQUITE_LATE_FUNCTION(fluidsynth_library, fluid_synth_sfload);
MESQUITE_LATE_FUNCTION(fluidsynth_library, fluid_synth_system_reset);
MESQUITE_LATE_FUNCTION(fluidsynth_library, fluid_synth_write_float);
MESQUITE_LATE_FUNCTION(fluidsynth_library, new_fluid_settings);
MESQUITE_LATE_FUNCTION(fluidsynth_library, new_fluid_synth);

struct FluidDeleter {
  void operator()(fluid_settings_t* settings) const { delete_fluid_settings(settings); }
  void operator()(fluid_synth_t* synth) const { delete_fluid_synth(synth); }
};

}  // namespace mesquite::audio
