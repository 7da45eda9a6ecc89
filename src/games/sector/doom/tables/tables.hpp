// Everything in the original executable that DeHackEd can change.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "base/name8.hpp"
#include "games/sector/definitions.hpp"
#include "games/sector/doom/tables/names.hpp"
#include "games/sector/doom/tables/texts.hpp"
#include "games/sector/map/scenery.hpp"
#include "games/sector/player.hpp"
#include "games/sector/sound_bank.hpp"

namespace mesquite::games::sector::doom {

struct Tuning {
  int initial_health = 100;
  int initial_bullets = 50;
  int max_health = 200;  // With bonuses. Medikits stop at 100.
  int max_armour = 200;
  int green_armour_class = 1;
  int blue_armour_class = 2;
  int max_soulsphere = 200;
  int soulsphere_health = 100;
  int megasphere_health = 200;
  int god_mode_health = 100;
  int idfa_armour = 200;
  int idfa_armour_class = 2;
  int idkfa_armour = 200;
  int idkfa_armour_class = 2;
  IdArray<AmmoId, int, max_ammo_kinds> max_ammo{{200, 50, 300, 50}};
  IdArray<AmmoId, int, ammo_count> ammo_per_clip{{10, 4, 20, 1}};
};

struct Tables {
  Definitions definitions;
  Tuning tuning;
  IdVector<SpriteId, Name8> sprite_names;
  IdVector<SoundId, SoundInfo> sounds;
  std::vector<Name8> music_names;  // Indexed by Music. A lump is D_ and the name.
  // In seconds, by episode and map from 1. Doom II is episode 0. Zero where there is none.
  std::array<std::array<int, 36>, 5> par_times{};
  Texts texts;
};

// As in version 1.9, unpatched.
Tables original_tables();

// The same with the faster demons and missiles of -fast and Nightmare.
Definitions with_fast_monsters(Definitions definitions);

struct NamedAction {
  std::string_view name;  // As patches have it, without "A_".
  Action action;
};
std::span<const NamedAction> named_actions();

std::span<const Animation> animations();
std::span<const SwitchTextures> switches();

}  // namespace mesquite::games::sector::doom
