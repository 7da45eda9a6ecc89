// What a plan can show, whatever the game.
#pragma once

#include <cstdint>
#include <string_view>

namespace mesquite::study {

// In the legend's order.
// clang-format off
enum class Symbol : std::uint8_t {
  Start, DeathmatchStart, Monster, Person, Weapon, Ammunition, Health, Armour, Item, Key, Arrival, Scenery,
  Secret, Liquid, Hazard,
  Wall, Step, Door, Lift, Trigger, Teleporter, Exit,
  Count
};
// clang-format on

// Of a key, or of the door that it opens.
enum class KeyColour : std::uint8_t { None, Blue, Yellow, Red, Green, Silver, Other };

// A fixed word for scripts to match: "deathmatch-start".
std::string_view name_of(Symbol symbol);
std::string_view name_of(KeyColour colour);

}  // namespace mesquite::study
