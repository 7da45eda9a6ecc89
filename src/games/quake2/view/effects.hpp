// What each of the game's events looks and sounds like. Shots are in muzzles.cpp, and the rest in impacts.cpp.
#pragma once

#include <string>
#include <string_view>

#include "games/brush/random.hpp"
#include "games/quake2/view/displays.hpp"
#include "games/quake2/view/hearing.hpp"

namespace mesquite::games::quake2 {

// For one level. It borrows all that it is given.
class Effects {
 public:
  Effects(const KnownLevel& level, Particles& particles, Displays& displays, Hearing& hearing)
      : level_(level), particles_(particles), displays_(displays), hearing_(hearing) {}

  void show(const message::PlayerFlash& flash);
  void show(const message::MonsterFlash& flash);
  void show(const message::TempEntity& event);
  // For its `event`.
  void show(const EntityState& entity);

 private:
  // One of several sounds is chosen where a name has a range in it: "player/step[1-4].wav".
  void sound(std::string_view pattern, const SoundSource& source);
  void smoke_and_flash(Vec3 origin);
  void show_beam(const message::TempEntity& event);
  void show_oddity(const message::TempEntity& event);

  const KnownLevel& level_;
  Particles& particles_;
  Displays& displays_;
  Hearing& hearing_;
  brush::Random random_;
};

}  // namespace mesquite::games::quake2
