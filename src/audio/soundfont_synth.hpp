// General MIDI from sampled instruments, through FluidSynth.
#pragma once

#include <filesystem>
#include <memory>

#include "audio/midi_synth.hpp"

namespace mesquite::audio {

// An empty path means the system's soundfont. A large one takes seconds to load. Throws DataError.
std::unique_ptr<MidiSynth> make_soundfont_synth(const std::filesystem::path& soundfont, int sample_rate);

}  // namespace mesquite::audio
