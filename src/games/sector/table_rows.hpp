// The form of each game's two long tables. A row starts with its own name, so that a reader can find it.
#pragma once

#include <algorithm>

#include "games/sector/definitions.hpp"

namespace mesquite::games::sector {

template <class State, class Sprite>
struct StateRow {
  State name;
  Sprite sprite;
  char frame;
  int tics;
  Action action;
  State next;
  bool full_bright = false;
  std::int16_t weapon_x = 0;
  std::int16_t weapon_y = 0;
};

inline constexpr bool bright = true;
inline constexpr bool unlit = false;

template <class Thing>
struct ThingRow {
  Thing name;
  ThingInfo info;
};

// A missile's speed.
constexpr int per_tic(int units) { return Fixed::from_int(units).raw; }

// For a static_assert.
constexpr bool is_in_order(const auto& rows) {
  return std::ranges::all_of(rows, [&](const auto& row) { return &row == &rows[static_cast<int>(row.name)]; });
}

IdVector<StateId, StateInfo> states_from(const auto& rows) {
  IdVector<StateId, StateInfo> states;
  states.reserve(std::size(rows));
  for (const auto& row : rows) {
    states.add({.sprite = row.sprite,
                .frame = static_cast<std::uint8_t>(row.frame - 'A'),
                .full_bright = row.full_bright,
                .tics = row.tics,
                .action = row.action,
                .next = row.next,
                .weapon_x = row.weapon_x,
                .weapon_y = row.weapon_y});
  }
  return states;
}

IdVector<ThingTypeId, ThingInfo> things_from(const auto& rows) {
  IdVector<ThingTypeId, ThingInfo> things;
  things.reserve(std::size(rows));
  for (const auto& row : rows) things.add(row.info);
  return things;
}

}  // namespace mesquite::games::sector
