// What a player wants during one step, free of any device, and the few bytes that a game makes of it.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>

#include "base/flags.hpp"

namespace mesquite::game {

// A player's place in a game, from 0.
using Seat = int;

enum class Button : std::uint32_t {
  Fire = 1U << 0,
  Use = 1U << 1,
  Run = 1U << 2,
  NextWeapon = 1U << 3,
  PreviousWeapon = 1U << 4,
  Map = 1U << 5,
  MapZoomIn = 1U << 6,
  MapZoomOut = 1U << 7,
  MapFollow = 1U << 8,
  MapGrid = 1U << 9,
  MapMark = 1U << 10,
  MapClearMarks = 1U << 11,
  MapOverview = 1U << 12,
  Jump = 1U << 13,
  LookUp = 1U << 14,
  LookDown = 1U << 15,
  FlyUp = 1U << 16,
  FlyDown = 1U << 17,
  Land = 1U << 18,
  PreviousItem = 1U << 19,
  NextItem = 1U << 20,
  UseItem = 1U << 21,
  DropItem = 1U << 22,
  ShowStatus = 1U << 23,
  ShowMission = 1U << 24,
  ShowKeys = 1U << 25,
};

// Items that have keys of their own, by what they are for. Each game has its own of some of these.
enum class QuickItem : std::uint8_t { None, Health, Power, Bomb, Shield, Escape, Morph, Repel, Banish };

struct Controls {
  float forward = 0;  // From -1 to 1, as are the next two.
  float right = 0;
  float turn_left = 0;    // A held key or stick, which turns at the game's own rate.
  float yaw_degrees = 0;  // A mouse's turn since the last step, positive to the left.
  Flags<Button> held;
  Flags<Button> pressed;  // Went down since the last step, even if already released.
  int weapon_slot = 0;    // The number on the key, or 0.
  std::string typed;      // Since the last step, for cheat codes.
  // A request whose meaning is the game's own. View::steer sets it, so that even a cheat reaches the game as a Command.
  std::uint16_t impulse = 0;

  // For games in which the player looks and swims up and down.
  float pitch_degrees = 0;  // Since the last step, positive downwards.
  bool levels_view = false;
  float up = 0;  // From -1 to 1.
  // View::steer makes the mouse and the look keys into the game's own steps, positive upwards.
  int look_steps = 0;

  // For games with an inventory. View::steer turns these keys into an item, as the game numbers them, or 0.
  QuickItem quick_item = QuickItem::None;
  int used_item = 0;
  int dropped_item = 0;

  // For games with a console: lines for the game itself, and whether it is only to obey them, with no time passing.
  std::string orders;
  bool stands_still = false;
};

// All zeros does nothing in every game.
struct Command {
  std::array<std::uint8_t, 16> bytes{};

  std::shared_ptr<const std::string> orders;  // Nearly always null.

  friend bool operator==(const Command& a, const Command& b) {
    return a.bytes == b.bytes && (a.orders && b.orders ? *a.orders == *b.orders : a.orders == b.orders);
  }
};

}  // namespace mesquite::game
