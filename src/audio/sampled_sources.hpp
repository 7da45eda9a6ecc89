// Sources that play recorded samples, converted to the mixer's rate as they go.
#pragma once

#include <memory>

#include "audio/source.hpp"
#include "scene/soundscape.hpp"

namespace mesquite::audio {

std::unique_ptr<Source> open_effect(const scene::SoundCue& cue, int sample_rate);

// Music that is a sound file rather than a score. Throws DataError.
std::unique_ptr<Source> open_recorded_music(std::shared_ptr<const scene::MusicCue> cue, int sample_rate);

}  // namespace mesquite::audio
