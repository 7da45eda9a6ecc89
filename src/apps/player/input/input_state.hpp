// Gathers what keys, mouse and controller do between two steps into that step's Controls.
#pragma once

#include <bitset>
#include <map>
#include <string>
#include <vector>

#include "apps/player/settings/settings.hpp"
#include "game/controls.hpp"
#include "game/game.hpp"
#include "platform/events.hpp"

namespace mesquite::player {

class InputState {
 public:
  explicit InputState(const Settings& settings) : settings_(settings) {}

  // Returns those of the input's actions that are the program's own.
  std::vector<Action> press(const platform::Press& press);
  void release(const std::string& input) { down_.erase(input); }
  void release_all() { down_.clear(); }
  void move_mouse(int right, int down = 0);
  void move_sticks(const platform::Sticks& sticks) { sticks_ = sticks; }

  // Once a frame, while the game runs.
  void advance(game::Seconds elapsed);

  bool is_held(Action action) const;
  float pending_yaw_degrees() const { return yaw_degrees_; }
  float pending_pitch_degrees() const { return pitch_degrees_; }

  game::Controls take_controls();
  // Forgets taps and turns that no step will take. What is held stays held.
  void discard_pending();

 private:
  bool continues_typing(char character, bool is_for_play);
  // A tap counts for one step, even if it was over before the step came.
  bool is_active(Action action) const { return was_tapped(action) || is_held(action); }
  bool was_tapped(Action action) const { return tapped_[static_cast<std::size_t>(action)]; }
  float axis(Action positive, Action negative) const;

  const Settings& settings_;
  std::map<std::string, std::vector<Action>> down_;
  std::bitset<game::action_count> tapped_;
  platform::Sticks sticks_;
  float yaw_degrees_ = 0;
  float pitch_degrees_ = 0;
  float mouse_strafe_ = 0;
  int weapon_slot_ = 0;
  game::QuickItem quick_item_ = game::QuickItem::None;
  std::string typed_;
  int typing_room_ = 0;  // Characters that may still belong to the word being typed.
  game::Seconds since_character_{};
};

}  // namespace mesquite::player
