// General MIDI on the OPL chip, voiced as Doom's sound library voices it on an OPL3. Like that library it knows only
// volume, pan and a bend of two semitones; unlike it, it has left and right the way that MIDI means them.
#pragma once

#include <memory>

#include "audio/midi_synth.hpp"
#include "formats/doom/genmidi.hpp"

namespace mesquite::audio {

std::unique_ptr<MidiSynth> make_opl_synth(const formats::doom::FmBank& bank, int sample_rate);

}  // namespace mesquite::audio
