#include "games/sector/strife/view/soundtrack.hpp"

#include <cmath>

namespace mesquite::games::sector::strife::view {

void Soundtrack::observe(const World& world) {
  channels_.observe(world, the_player);
  if (voice_ != nullptr && --voice_tics_left_ < 0) voice_ = nullptr;
  if (!world.voice) return;
  // Voices are long and seldom repeated, so none is kept.
  const auto samples = load_effect(content_.wads(), *world.voice, content_.warn());
  voice_ = samples != nullptr ? std::make_shared<const scene::SoundCue>(scene::SoundCue{samples}) : nullptr;
  if (samples != nullptr) voice_tics_left_ = static_cast<int>(std::ceil(samples->seconds() * tics_per_second));
}

void Soundtrack::silence() {
  channels_.silence();
  voice_ = nullptr;
}

void Soundtrack::describe(const Session& session, scene::Soundscape& sound) {
  channels_.describe(sound.voices);
  if (voice_ != nullptr) sound.voices.push_back({voice_});
  const int song = session.slide_show() ? session.slide_show()->slide().song : session.level().song;
  sound.music = lumps_.song(song_lump(content_.edition(), song));
  sound.music_paused = session.paused();
}

Acoustics::Effect Soundtrack::effect(SoundId sound, double /*distance*/) {
  return {content_.sound_bank().effect(sound), -content_.sound_bank().info(sound).priority};
}

double Soundtrack::loudness(double distance, const Level& /*level*/) const {
  constexpr double loudest_within = 200;
  constexpr double silent_beyond = 1200;
  return std::clamp((silent_beyond - distance) / (silent_beyond - loudest_within), 0.0, 1.0);
}

}  // namespace mesquite::games::sector::strife::view
