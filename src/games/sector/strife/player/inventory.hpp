// What the player carries, and using and dropping it.
#pragma once

#include "games/sector/strife/strife_world.hpp"

namespace mesquite::games::sector::strife {

inline constexpr std::size_t most_stacks = 30;
inline constexpr int key_kinds = past(Thing::BaseKey, Thing::SpareKey) + 1;

constexpr bool is_key(ThingTypeId type) { return is_among(type, Thing::BaseKey, Thing::SpareKey); }
constexpr bool is_quest(ThingTypeId type) { return is_among(type, Thing::Quest1, Thing::Quest31); }
constexpr std::uint32_t key_bit(ThingTypeId key) { return 1U << past(Thing::BaseKey, key); }

// Keys, quests and pieces of the Sigil count too.
int count_of(const Hero& hero, ThingTypeId type);

// False if there is no room for any.
bool stow(World& world, ThingTypeId type, int amount = 1);
void take_away(Hero& hero, ThingTypeId type, int amount);

// Commands and icons know an item by its sprite.
SpriteId sprite_of(const Level& level, ThingTypeId type);

// False if the player has none, or no use for it now.
bool use_item(World& world, ThingTypeId type);
void drop_item(World& world, ThingTypeId type);

// Each is false if it would add nothing.
bool heal(World& world, int amount);
bool put_on_armour(Player& player, int armour_class);
bool give_power(World& world, Power power);

}  // namespace mesquite::games::sector::strife
