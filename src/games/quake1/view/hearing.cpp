#include "games/quake1/view/hearing.hpp"

#include <algorithm>
#include <limits>

namespace mesquite::games::quake1 {
namespace {

using Kind = message::Effect::Kind;

constexpr std::size_t most_playing = 96;
// A sound hard to one side is twice as loud there as one straight ahead, and must still fit.
constexpr float centre_gain = 0.5F;

std::shared_ptr<const scene::SoundCue> cue_of(std::shared_ptr<const formats::Sound> sound) {
  return sound ? std::make_shared<scene::SoundCue>(scene::SoundCue{std::move(sound)}) : nullptr;
}

// Left and right.
std::pair<float, float> gains_at(const scene::Placement& ear, Vec3 origin, std::uint8_t volume,
                                 std::uint8_t attenuation) {
  const Vec3 offset = origin - ear.origin;
  const float nearness = 1 - length(offset) * static_cast<float>(attenuation) / 64'000;
  const float gain = nearness > 0 ? nearness * static_cast<float>(volume) / 255 : 0;
  const float side = gain > 0 ? dot(normalised(offset), ear.axes.right) : 0;
  return {gain * (1 - side), gain * (1 + side)};
}

}  // namespace

Hearing::Hearing(const Assets& assets, const ClientState& client)
    : assets_(assets),
      client_(client),
      surroundings_{cue_of(assets.sound("ambience/water1.wav")), cue_of(assets.sound("ambience/wind2.wav"))} {}

std::shared_ptr<const formats::Sound> Hearing::sound_numbered(std::size_t number) const {
  const std::vector<std::string>& names = client_.level.listing.sounds;
  return number >= 1 && number <= names.size() ? assets_.sound(names[number - 1]) : nullptr;
}

void Hearing::observe(const Preferences& preferences) {
  constexpr auto fade = static_cast<float>(100.0 / 255 * step_seconds);
  seconds_ += step_seconds;
  std::erase_if(playing_, [&](const Playing& each) { return each.ends < seconds_; });
  const formats::LitMap& map = client_.world.bsp->map;
  const auto& ambience = map.leaves[map.leaf_at(client_.level.origin)].ambience;
  for (std::size_t kind = 0; kind < surroundings_.size(); ++kind) {
    const float wanted = preferences.ambient_level * static_cast<float>(ambience[kind]) / 255;
    surrounding_gains_[kind] += std::clamp(wanted - surrounding_gains_[kind], -fade, fade);
  }
}

void Hearing::start(std::shared_ptr<const formats::Sound> sound, const message::Sound& source) {
  constexpr double mixer_delay = 0.25;
  if (source.channel != 0) {
    std::erase_if(playing_, [&](const Playing& old) {
      return old.source.entity == source.entity && old.source.channel == source.channel;
    });
  }
  if (!sound) return;
  if (playing_.size() == most_playing) playing_.erase(std::ranges::min_element(playing_, {}, &Playing::ends));
  const double ends =
      sound->loop_start ? std::numeric_limits<double>::max() : seconds_ + sound->seconds() + mixer_delay;
  playing_.push_back({cue_of(std::move(sound)), source, ends});
}

void Hearing::hear(const message::Sound& sound) { start(sound_numbered(sound.sound), sound); }

void Hearing::hear(const message::StopSound& stop) {
  std::erase_if(playing_, [&](const Playing& old) {
    return old.source.entity * 8 + old.source.channel == stop.entity_and_channel;
  });
}

void Hearing::hear(const message::Effect& effect) {
  constexpr std::array ricochets{"weapons/ric1.wav", "weapons/ric2.wav", "weapons/ric3.wav", "weapons/ric3.wav"};
  const auto sound = [&](std::string_view name) { start(assets_.sound(name), {.origin = effect.origin}); };
  switch (effect.kind) {
    case Kind::Spike:
    case Kind::SuperSpike: return sound(random_.below(5) != 0 ? "weapons/tink1.wav" : ricochets[random_.below(4)]);
    case Kind::ScragSpike: return sound("wizard/hit.wav");
    case Kind::KnightSpike: return sound("hknight/hit.wav");
    case Kind::Explosion:
    case Kind::TarExplosion:
    case Kind::ColouredExplosion: return sound("weapons/r_exp3.wav");
    default: return;
  }
}

void Hearing::play(std::string_view name) {
  const std::string file = std::string(name) + (name.find('.') == std::string_view::npos ? ".wav" : "");
  start(assets_.sound(file), {.entity = client_.level.view_entity});
}

void Hearing::describe(const scene::Placement& ear, const Preferences& preferences, std::vector<scene::Voice>& voices) {
  const float master = centre_gain * preferences.volume;
  for (const auto& [cue, source, ends] : playing_) {
    const auto [left, right] = gains_at(ear, source.entity == client_.level.view_entity ? ear.origin : source.origin,
                                        source.volume, source.attenuation);
    // One that loops may come and go with the distance, but another would start again.
    if (left + right > 0 || !cue->sound->loop_start) voices.push_back({cue, left * master, right * master});
  }
  for (std::size_t kind = 0; kind < surroundings_.size(); ++kind) {
    const float gain = surrounding_gains_[kind] * master;
    if (surroundings_[kind] && gain > 0) voices.push_back({surroundings_[kind], gain, gain});
  }

  // All the torches of a room are one voice.
  std::map<std::uint16_t, std::pair<float, float>> sums;
  for (const message::AmbientSound& hum : client_.level.ambient_sounds) {
    const auto [left, right] = gains_at(ear, hum.origin, hum.volume, hum.attenuation);
    if (left + right == 0) continue;
    sums[hum.sound].first += left;
    sums[hum.sound].second += right;
  }
  for (const auto& [number, gains] : sums) {
    const auto [entry, is_new] = hums_.try_emplace(number);
    if (is_new) entry->second = cue_of(sound_numbered(number));
    if (entry->second && entry->second->sound->loop_start)
      voices.push_back({entry->second, std::min(gains.first, 1.0F) * master, std::min(gains.second, 1.0F) * master});
  }
}

}  // namespace mesquite::games::quake1
