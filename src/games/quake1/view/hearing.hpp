// What the player hears: sounds at places, the level's own hum, water and wind, and the music.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <vector>

#include "games/brush/random.hpp"
#include "games/quake1/client/client_state.hpp"
#include "games/quake1/view/preferences.hpp"

namespace mesquite::games::quake1 {

// For one level. It borrows the client's state.
class Hearing {
 public:
  Hearing(const Assets& assets, const ClientState& client);

  // After every step, before its sounds.
  void observe(const Preferences& preferences);
  void hear(const message::Sound& sound);
  void hear(const message::StopSound& stop);
  void hear(const message::Effect& effect);
  // In the player's own head.
  void play(std::string_view name);

  void describe(const scene::Placement& ear, const Preferences& preferences, std::vector<scene::Voice>& voices);

 private:
  using Cue = std::shared_ptr<const scene::SoundCue>;

  struct Playing {
    Cue cue;
    message::Sound source;
    double ends = 0;  // In `seconds_`.
  };

  std::shared_ptr<const formats::Sound> sound_numbered(std::size_t number) const;
  void start(std::shared_ptr<const formats::Sound> sound, const message::Sound& source);

  const Assets& assets_;
  const ClientState& client_;
  brush::Random random_;
  double seconds_ = 0;  // Which go on while the level is paused.
  std::vector<Playing> playing_;
  std::map<std::uint16_t, Cue> hums_;
  std::array<Cue, 2> surroundings_;  // Water and wind, as are the next.
  std::array<float, 2> surrounding_gains_{};
};

}  // namespace mesquite::games::quake1
