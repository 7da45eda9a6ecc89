// Keeps the variables and bindings in step with the settings that all of Mesquite's games share. The latest change
// wins, whether it was made there or in this game's menus. What is typed or run from a script holds here alone.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/preferences.hpp"
#include "games/quake3/common/environment.hpp"
#include "games/quake3/shell/bindings.hpp"

namespace mesquite::games::quake3 {

// Whether it is the command for one of the shared actions.
bool is_shared_command(std::string_view command);

class SharedSettings {
 public:
  // The environment and the bindings must outlive it.
  SharedSettings(Environment& environment, Bindings& bindings);

  // When the game's own scripts have run, and before the user's.
  void note_defaults() { defaults_ = own_values(); }
  // For a user who has no stored settings.
  void take_all(const game::Preferences& shared);
  // Takes those that have changed since it last looked, in this run or an earlier one.
  void take_changes(const game::Preferences& shared);

  // Between these two, only the menus have run.
  void watch_menus() { before_menus_ = own_values(); }
  void give_changes(game::Preferences& shared);

 private:
  struct Values {
    std::vector<float> numbers;  // In the order of the dials.
    std::array<std::string, key_count> commands;
  };

  Values own_values() const;
  void take_dials(const game::Preferences& shared, const std::string& seen);
  void take_keys(const game::Preferences& shared, const std::string& seen);
  void give_key(Key key, std::string_view old_command, game::Preferences& shared) const;
  void note_seen(const game::Preferences& shared);
  void tell(std::string_view name, std::string_view old_text) const;

  Environment& environment_;
  Bindings& bindings_;
  Values defaults_;
  std::optional<Values> before_menus_;
  std::optional<game::Preferences> seen_;  // In this run.
};

}  // namespace mesquite::games::quake3
