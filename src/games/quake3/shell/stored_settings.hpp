// The variables and bindings that last from one run to the next, in q3config.cfg.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "games/quake3/common/environment.hpp"
#include "games/quake3/shell/bindings.hpp"
#include "games/quake3/shell/shared_settings.hpp"

namespace mesquite::games::quake3 {

class StoredSettings {
 public:
  // It defines writeconfig and cvar_restart. A mod that has no scripts of the user's yet takes those among
  // `base_game_files`. The environment and the bindings must outlive it.
  StoredSettings(Environment& environment, Bindings& bindings, UserFiles base_game_files);
  StoredSettings(const StoredSettings&) = delete;
  StoredSettings& operator=(const StoredSettings&) = delete;

  // Runs default.cfg and the stored settings, takes what is new in `shared` unless that is null, and queues
  // autoexec.cfg.
  void load(const game::Preferences* shared = nullptr);
  // Both do nothing unless something has changed. This one throws DataError.
  void store();
  void store_now_and_then();

  SharedSettings& shared() { return shared_; }

 private:
  std::optional<std::string> users_script(std::string_view name);
  void run_scripts();
  void queue_games_script(std::string_view name);
  std::string text(bool with_secrets) const;
  void write_as_typed(const Words& words, Author author);
  void reset_variables();

  Environment& environment_;
  Bindings& bindings_;
  SharedSettings shared_;
  UserFiles base_game_files_;
  bool is_loaded_ = false;
  std::string stored_;
  std::int32_t stored_at_ = 0;
};

}  // namespace mesquite::games::quake3
