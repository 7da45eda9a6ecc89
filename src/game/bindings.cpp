#include "game/bindings.hpp"

#include <algorithm>

namespace mesquite::game {
namespace {

constexpr std::array<ActionInfo, action_count> action_table{{
    {Action::Forward, "forward", "Forward", {"W", "Up"}},
    {Action::Back, "back", "Back", {"S", "Down"}},
    {Action::StrafeLeft, "strafe_left", "Strafe left", {"A", ","}},
    {Action::StrafeRight, "strafe_right", "Strafe right", {"D", "."}},
    {Action::TurnLeft, "turn_left", "Turn left", {"Left"}},
    {Action::TurnRight, "turn_right", "Turn right", {"Right"}},
    {Action::Fire, "fire", "Fire", {"Mouse Left", "Left Ctrl", "Right Ctrl", "Pad RT"}, Button::Fire},
    {Action::Use, "use", "Use or jump", {"E", "Space", "Mouse Right", "Pad A"}, Button::Use},
    {Action::Run, "run", "Run or walk", {"Left Shift", "Right Shift", "Pad LT"}},
    {Action::Strafe, "strafe", "Strafe", {"Left Alt", "Right Alt"}},
    {Action::NextWeapon, "next_weapon", "Next weapon", {"Wheel Up", "Pad RB"}, Button::NextWeapon},
    {Action::PreviousWeapon, "previous_weapon", "Previous weapon", {"Wheel Down", "Pad LB"}, Button::PreviousWeapon},
    {Action::Weapon1, "weapon_1", "Weapon 1", {"1"}},
    {Action::Weapon2, "weapon_2", "Weapon 2", {"2"}},
    {Action::Weapon3, "weapon_3", "Weapon 3", {"3"}},
    {Action::Weapon4, "weapon_4", "Weapon 4", {"4"}},
    {Action::Weapon5, "weapon_5", "Weapon 5", {"5"}},
    {Action::Weapon6, "weapon_6", "Weapon 6", {"6"}},
    {Action::Weapon7, "weapon_7", "Weapon 7", {"7"}},
    {Action::Weapon8, "weapon_8", "Weapon 8", {"8"}},
    {Action::Weapon9, "weapon_9", "Weapon 9", {"9"}},
    {Action::Jump, "jump", "Jump (Hexen, Strife)", {"/", "Mouse Middle", "Pad B"}, Button::Jump},
    {Action::LookUp, "look_up", "Look up", {"PageDown"}, Button::LookUp},
    {Action::LookDown, "look_down", "Look down", {"Delete"}, Button::LookDown},
    {Action::LookAhead, "look_ahead", "Look ahead", {"End"}},
    {Action::FlyUp, "fly_up", "Fly up", {"PageUp", "R"}, Button::FlyUp},
    {Action::FlyDown, "fly_down", "Fly down", {"V"}, Button::FlyDown},
    {Action::Land, "land", "Stop flying", {"Home"}, Button::Land},
    {Action::PreviousItem, "previous_item", "Previous item", {"[", "Pad Left"}, Button::PreviousItem},
    {Action::NextItem, "next_item", "Next item", {"]", "Pad Right"}, Button::NextItem},
    {Action::UseItem, "use_item", "Use item", {"Return", "Q", "Pad X"}, Button::UseItem},
    {Action::DropItem, "drop_item", "Drop item", {"'"}, Button::DropItem},
    {Action::UseHealth, "use_health", "Item: health", {"H", "\\"}},
    {Action::UsePower, "use_power", "Item: tome or mana", {"T"}},
    {Action::UseBomb, "use_bomb", "Item: bomb", {"B"}},
    {Action::UseShield, "use_shield", "Item: invulnerability", {}},
    {Action::UseEscape, "use_escape", "Item: chaos device", {}},
    {Action::UseMorph, "use_morph", "Item: egg", {}},
    {Action::UseRepel, "use_repel", "Item: disc", {}},
    {Action::UseBanish, "use_banish", "Item: banishment", {}},
    {Action::ShowStatus, "show_status", "Show status", {"Z"}, Button::ShowStatus},
    {Action::ShowMission, "show_mission", "Show mission", {"J"}, Button::ShowMission},
    {Action::ShowKeys, "show_keys", "Show keys", {"K"}, Button::ShowKeys},
    {Action::Map, "map", "Map or scores", {"Tab", "Pad Y"}, Button::Map},
    {Action::MapZoomIn, "map_zoom_in", "Map: zoom in", {"=", "Keypad +", "Pad Up"}, Button::MapZoomIn},
    {Action::MapZoomOut, "map_zoom_out", "Map: zoom out", {"-", "Keypad -", "Pad Down"}, Button::MapZoomOut},
    {Action::MapOverview, "map_overview", "Map: whole", {"0"}, Button::MapOverview},
    {Action::MapFollow, "map_follow", "Map: follow", {"F"}, Button::MapFollow},
    {Action::MapGrid, "map_grid", "Map: grid", {"G"}, Button::MapGrid},
    {Action::MapMark, "map_mark", "Map: mark", {"M"}, Button::MapMark},
    {Action::MapClearMarks, "map_clear_marks", "Map: clear marks", {"C"}, Button::MapClearMarks},
    {Action::Rewind, "rewind", "Rewind", {"Backspace", "Pad Back"}},
    {Action::Pause, "pause", "Pause", {"Pause", "P"}},
    {Action::AlwaysRun, "always_run", "Always run", {"CapsLock"}},
    {Action::Screenshot, "screenshot", "Screenshot", {"PrintScreen", "Insert"}},
    {Action::Steps, "steps", "Frame in steps", {";"}},
    {Action::Help, "help", "Help", {"F1"}},
    {Action::SaveMenu, "save", "Save", {"F2"}},
    {Action::LoadMenu, "load", "Load", {"F3"}},
    {Action::SoundMenu, "volume", "Volume", {"F4"}},
    {Action::Resolution, "resolution", "Resolution", {"F5"}},
    {Action::QuickSave, "quicksave", "Quicksave", {"F6"}},
    {Action::EndGame, "end_game", "End game", {"F7"}},
    {Action::Messages, "messages", "Messages", {"F8"}},
    {Action::QuickLoad, "quickload", "Quickload", {"F9"}},
    {Action::Quit, "quit", "Quit", {"F10"}},
    {Action::Gamma, "gamma", "Gamma", {"F11"}},
    {Action::NextPlayer, "next_player", "Next player", {"F12"}},
}};

static_assert(std::ranges::is_sorted(action_table, {}, &ActionInfo::action));

}  // namespace

std::span<const ActionInfo> all_actions() { return action_table; }

Bindings::Bindings() {
  for (const ActionInfo& info : action_table) {
    assign(info.action, {info.defaults.begin(), std::ranges::find(info.defaults, std::string_view())});
  }
}

std::vector<Action> Bindings::actions(std::string_view input) const {
  std::vector<Action> found;
  for (const ActionInfo& info : action_table) {
    if (std::ranges::count(inputs(info.action), input) != 0) found.push_back(info.action);
  }
  return found;
}

void Bindings::assign(Action action, std::vector<std::string> inputs) {
  inputs_[static_cast<std::size_t>(action)] = std::move(inputs);
}

void Bindings::unbind(std::string_view input) {
  for (std::vector<std::string>& inputs : inputs_) std::erase(inputs, input);
}

void Bindings::bind(Action action, std::string_view input) {
  unbind(input);
  std::vector<std::string>& inputs = inputs_[static_cast<std::size_t>(action)];
  inputs.emplace(inputs.begin(), input);
}

}  // namespace mesquite::game
