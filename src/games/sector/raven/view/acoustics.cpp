#include "games/sector/raven/view/acoustics.hpp"

#include <algorithm>

namespace mesquite::games::sector::raven::view {

RavenAcoustics::RavenAcoustics(const SectorContent& content, int earshot, PitchVaries pitch_varies)
    : bank_(content.sound_bank()), earshot_(earshot), pitch_varies_(pitch_varies) {
  if (const vfs::Lump* curve = content.wads().find("SNDCURVE")) curve_ = curve->bytes;
}

Acoustics::Effect RavenAcoustics::effect(SoundId sound, double distance) {
  constexpr int bands = 10;
  constexpr float pitch_step = 1.0F / 127;
  const SoundInfo& info = bank_.info(sound);
  Effect effect{bank_.effect(sound), info.priority * (bands - static_cast<int>(distance * bands / earshot_))};
  if (info.most_at_once > 0) effect.most_at_once = info.most_at_once;
  if (pitch_varies_ != nullptr && !pitch_varies_(sound)) return effect;
  const int up = static_cast<int>(random_() % 8);
  effect.pitch += static_cast<float>(up - static_cast<int>(random_() % 8)) * pitch_step;
  return effect;
}

double RavenAcoustics::loudness(double distance, const Level& /*level*/) const {
  if (distance >= earshot_) return 0;
  const auto place = static_cast<std::size_t>(distance);
  return place < curve_.size() ? std::min(curve_[place] / 127.0, 1.0) : 1 - distance / earshot_;
}

}  // namespace mesquite::games::sector::raven::view
