// The floors of each game: their names, looks and order.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "games/wolf/data/edition.hpp"

namespace mesquite::games::wolf {

// Floors are numbered as their maps are, from 0 and across all episodes.
inline constexpr int floors_per_episode = 10;
inline constexpr int angels_floor = 20;  // Where the Spear leads.

inline constexpr std::uint8_t floor_colour = 25;

struct FloorInfo {
  std::uint8_t ceiling_colour = 0;
  int par_seconds = 0;  // Zero for a boss's floor or a secret one, which earn a fixed bonus.
  int music = 0;        // A chunk of AUDIOT.
};

const FloorInfo& floor_info(const Edition& edition, int floor);

// From 0. Spear of Destiny is all one.
int episode_of(const Edition& edition, int floor);
// As the status bar shows it.
int shown_number(const Edition& edition, int floor);
bool is_secret_floor(const Edition& edition, int floor);

// "E1M1", or in Spear of Destiny "MAP01".
std::string floor_name(const Edition& edition, int floor);
// From such a name, an episode and a floor ("2 3"), or one number that counts from 1 through all the floors.
std::optional<int> floor_named(const Edition& edition, std::string_view name);

// Where a lift leads. The edition may have no such floor.
int floor_after(const Edition& edition, int floor, bool by_secret_lift);

}  // namespace mesquite::games::wolf
