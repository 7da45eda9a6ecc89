// What a key or button can be made to do, and which ones do it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/controls.hpp"

namespace mesquite::game {

enum class Action : std::uint8_t {
  // These reach the game.
  Forward,
  Back,
  StrafeLeft,
  StrafeRight,
  TurnLeft,
  TurnRight,
  Fire,
  Use,
  Run,
  Strafe,
  NextWeapon,
  PreviousWeapon,
  Weapon1,
  Weapon2,
  Weapon3,
  Weapon4,
  Weapon5,
  Weapon6,
  Weapon7,
  Weapon8,
  Weapon9,
  Jump,
  LookUp,
  LookDown,
  LookAhead,
  FlyUp,
  FlyDown,
  Land,
  PreviousItem,
  NextItem,
  UseItem,
  DropItem,
  // In the order of QuickItem.
  UseHealth,
  UsePower,
  UseBomb,
  UseShield,
  UseEscape,
  UseMorph,
  UseRepel,
  UseBanish,
  ShowStatus,
  ShowMission,
  ShowKeys,
  Map,
  MapZoomIn,
  MapZoomOut,
  MapOverview,
  MapFollow,
  MapGrid,
  MapMark,
  MapClearMarks,
  // These are the program's own.
  Rewind,
  Pause,
  AlwaysRun,
  Screenshot,
  Steps,
  Help,
  SaveMenu,
  LoadMenu,
  SoundMenu,
  Resolution,
  QuickSave,
  EndGame,
  Messages,
  QuickLoad,
  Quit,
  Gamma,
  NextPlayer,
  Count
};

inline constexpr auto action_count = static_cast<std::size_t>(Action::Count);

constexpr bool reaches_game(Action action) { return action < Action::Rewind; }

constexpr bool works_the_map(Action action) { return action >= Action::MapZoomIn && action <= Action::MapClearMarks; }

struct ActionInfo {
  Action action;
  std::string_view key;  // In the settings file.
  std::string_view label;
  std::array<std::string_view, 4> defaults;
  std::optional<Button> button;
};

// In the enumeration's order.
std::span<const ActionInfo> all_actions();

class Bindings {
 public:
  // The defaults.
  Bindings();

  const std::vector<std::string>& inputs(Action action) const { return inputs_[static_cast<std::size_t>(action)]; }
  std::vector<Action> actions(std::string_view input) const;

  // The action's inputs become exactly these. Other actions keep theirs.
  void assign(Action action, std::vector<std::string> inputs);
  // Frees the input from every action.
  void unbind(std::string_view input);
  // From now on the input does this alone.
  void bind(Action action, std::string_view input);

  friend bool operator==(const Bindings&, const Bindings&) = default;

 private:
  std::array<std::vector<std::string>, action_count> inputs_;
};

}  // namespace mesquite::game
