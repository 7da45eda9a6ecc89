#include "apps/player/output/speakers.hpp"

#include <utility>

#include <fmt/core.h>

#include "catalog/places.hpp"

namespace mesquite::player {

Speakers::Speakers(bool sound, bool music, const Diagnostics& warn)
    : music_(music), warn_(warn), mixer_(platform::SoundDevice::sample_rate, warn) {
  if (sound) device_.emplace([this](std::span<float> samples) { mixer_.mix(samples); });
}

void Speakers::configure(const Settings& settings, bool is_at_full_volume) {
  if (!device_) return;
  const auto gain_of = [&](int volume) {
    return is_at_full_volume ? 1 : static_cast<float>(volume) / game::volume_range.most;
  };
  mixer_.configure({.effects_volume = gain_of(settings.effects_volume),
                    .music_volume = music_ ? gain_of(settings.music_volume) : 0,
                    .synthesiser = settings.synthesiser,
                    .soundfont = catalog::expand_home(settings.soundfont),
                    .effects_device = settings.effects_device});
}

void Speakers::play(const scene::Soundscape& soundscape) {
  if (!device_ || device_->is_opening()) return;
  if (device_->status().works) return mixer_.play(soundscape);
  if (!std::exchange(has_warned_, true)) warn_(fmt::format("Sound: {}. Playing without it.", description()));
}

std::string Speakers::description() const {
  if (!device_) return "turned off";
  return device_->is_opening() ? "starting" : device_->status().description;
}

}  // namespace mesquite::player
