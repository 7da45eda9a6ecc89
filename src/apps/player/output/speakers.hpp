// The mixer joined to the sound device. Without a device, everything here does nothing.
#pragma once

#include <optional>
#include <string>

#include "apps/player/settings/settings.hpp"
#include "audio/mixer.hpp"
#include "platform/sound_device.hpp"

namespace mesquite::player {

class Speakers {
 public:
  Speakers(bool sound, bool music, const Diagnostics& warn);

  // With `is_at_full_volume`, the soundscapes have the volumes in them already.
  void configure(const Settings& settings, bool is_at_full_volume);
  void play(const scene::Soundscape& soundscape);

  std::string description() const;

 private:
  bool music_;
  Diagnostics warn_;
  bool has_warned_ = false;
  audio::Mixer mixer_;
  std::optional<platform::SoundDevice> device_;  // After the mixer, since its thread uses that.
};

}  // namespace mesquite::player
