// What the player hears: sounds that start at places or follow entities, and those that entities loop.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "games/quake2/view/wardrobe.hpp"

namespace mesquite::games::quake2 {

// How quickly a sound fades with distance.
namespace attenuation {
inline constexpr float none = 0;
inline constexpr float normal = 1;
inline constexpr float idle = 2;
inline constexpr float fixture = 3;
}  // namespace attenuation

namespace channel {
inline constexpr int any = 0;
inline constexpr int weapon = 1;
inline constexpr int body = 4;
}  // namespace channel

struct SoundSource {
  int entity = 0;
  int channel = channel::any;  // Any other cuts off the entity's last sound on it.
  std::optional<Vec3> origin;  // Otherwise it follows the entity.
  float volume = 1;
  float attenuation = attenuation::normal;
  float delay = 0;
};

// For one level, whose state it borrows.
class Hearing {
 public:
  static constexpr std::size_t most_playing = 96;

  Hearing(const KnownLevel& level, Wardrobe& wardrobe) : level_(level), wardrobe_(wardrobe) {}

  // After every step, before its sounds.
  void advance(double seconds);
  void start(std::string_view name, const SoundSource& source);
  void hear(const message::Sound& sound);

  void describe(const scene::Placement& ear, float volume, bool is_paused, std::vector<scene::Voice>& voices);

 private:
  using Cue = std::shared_ptr<const scene::SoundCue>;

  struct Playing {
    Cue cue;
    SoundSource source;
    Vec3 place;  // Where it was last known to be.
    double begins = 0;
    double ends = 0;
  };

  Vec3 place_of(const EntityState& entity, Vec3 ear);
  void describe_loops(const scene::Placement& ear, float volume, std::vector<scene::Voice>& voices);

  const KnownLevel& level_;
  Wardrobe& wardrobe_;
  double seconds_ = 0;  // Which go on while the level is paused.
  std::vector<Playing> playing_;
  std::map<int, Cue> loops_;
};

}  // namespace mesquite::games::quake2
