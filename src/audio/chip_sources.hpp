// Sources that play as a PC's own sound devices did.
#pragma once

#include <memory>

#include "audio/source.hpp"
#include "formats/sound.hpp"

namespace mesquite::audio {

std::unique_ptr<Source> open_fm_recording(formats::FmRecording recording, bool loops, int sample_rate);
std::unique_ptr<Source> open_beeps(formats::Beeps beeps, int sample_rate);

}  // namespace mesquite::audio
