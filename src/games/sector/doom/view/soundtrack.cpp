#include "games/sector/doom/view/soundtrack.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace mesquite::games::sector::doom::view {
namespace {

constexpr int maps_per_episode = 9;

// The fourth episode has no songs of its own.
constexpr std::array<Music, maps_per_episode> fourth_episode{Music::E3m4, Music::E3m2, Music::E3m3,
                                                             Music::E1m5, Music::E2m7, Music::E2m4,
                                                             Music::E2m6, Music::E2m5, Music::E1m9};

Music counting_from(Music first, int steps, Music last) {
  const int number = static_cast<int>(first) + steps;
  return number <= static_cast<int>(last) ? static_cast<Music>(number) : Music::None;
}

}  // namespace

Acoustics::Effect DoomAcoustics::effect(SoundId sound, double /*distance*/) {
  return {content_.sound_bank().effect(sound), -content_.tables().sounds[sound].priority};
}

double DoomAcoustics::loudness(double distance, const Level& level) const {
  constexpr double loudest_within = 200;
  constexpr double silent_beyond = 1200;
  // On any eighth map, which in the first game is a boss's, nothing is out of earshot.
  constexpr int boss_map = 8;
  constexpr double faintest_on_boss_map = 15.0 / 127;
  const double volume = std::clamp((silent_beyond - distance) / (silent_beyond - loudest_within), 0.0, 1.0);
  return level.place.map == boss_map ? std::lerp(faintest_on_boss_map, 1.0, volume) : volume;
}

Music music_of_level(const Edition& edition, PlaceInCampaign place) {
  if (place.map < 1) return Music::None;
  if (!edition.has_episodes()) return counting_from(Music::Runnin, place.map - 1, Music::Dm2int);
  if (place.episode < 1 || place.map > maps_per_episode) return Music::None;
  if (place.episode >= 4) return fourth_episode[place.map - 1];
  return counting_from(Music::E1m1, (place.episode - 1) * maps_per_episode + place.map - 1, Music::E3m9);
}

const std::shared_ptr<const scene::MusicCue>& Soundtrack::current(const Session& session) {
  const Music music = wanted(session);
  if (std::exchange(playing_, music) != music) cue_ = session.content().sound_bank().cue(music, music != Music::Bunny);
  return cue_;
}

bool Soundtrack::choose(const Content& content, PlaceInCampaign place) {
  const Music music = music_of_level(content.edition(), place);
  if (!content.sound_bank().has(music)) return false;
  chosen_ = music;
  return true;
}

Music Soundtrack::wanted(const Session& session) const {
  const Edition& edition = session.content().edition();
  const PlaceInCampaign place = session.level().place;
  if (std::holds_alternative<Intermission>(session.phase()))
    return edition.has_episodes() ? Music::Inter : Music::Dm2int;
  if (const auto* finale = std::get_if<Finale>(&session.phase())) {
    if (finale->stage == Finale::Stage::Cast) return Music::Evil;
    if (finale->stage == Finale::Stage::Picture && place.episode == scrolling_episode) return Music::Bunny;
    return edition.has_episodes() ? Music::Victor : Music::ReadM;
  }
  return chosen_ != Music::None ? chosen_ : music_of_level(edition, place);
}

}  // namespace mesquite::games::sector::doom::view
