// The bits of a player's inventory.
#pragma once

#include <cstdint>

namespace mesquite::games::quake1::item {

// By the number of the bit. The seven guns come first.
inline constexpr int gun_count = 7;
inline constexpr int first_ammo = 8;     // Shells, nails, rockets and cells.
inline constexpr int first_armour = 13;  // Green, yellow and red.
inline constexpr int first_key = 17;     // Two keys, and then the four below.
inline constexpr int ring = 19;
inline constexpr int pentagram = 20;
inline constexpr int suit = 21;
inline constexpr int quad = 22;
inline constexpr int first_rune = 28;

constexpr bool is_in(std::uint32_t items, int number) { return (items >> number & 1) != 0; }

}  // namespace mesquite::games::quake1::item
