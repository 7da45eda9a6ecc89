// The engine's side of cgame, the module that turns snapshots into pictures and sounds, and predicts the player's
// moves.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <set>
#include <string>
#include <string_view>

#include "games/quake3/client/client_shell.hpp"
#include "games/quake3/client/client_state.hpp"
#include "games/quake3/client/collision_calls.hpp"
#include "games/quake3/client/media.hpp"
#include "games/quake3/client/move_log.hpp"
#include "games/quake3/modules/module_host.hpp"
#include "games/quake3/script/script_calls.hpp"

namespace mesquite::games::quake3 {

inline constexpr std::size_t max_module_commands = 1024;

// What it is given must outlive it. It serves one game state. Its functions throw GameFault and DataError.
class ClientGame final : public ModuleHost {
 public:
  // Its way to the server. It is empty in a demo.
  using Send = std::function<void(std::string_view command)>;

  ClientGame(Environment& environment, Media& media, ClientShell& shell, const ClientState& state, MoveLog& moves,
             Send send);

  // It loads the map, and will be shown the server's commands after that one.
  void start(std::int32_t last_command_seen);
  void stop();
  void draw(std::int32_t server_time);

  // Returns whether the command was the module's.
  bool obey(const Words& command);
  void press_key(int key, bool is_down);
  void move_mouse(int right, int down);
  // Of the keys and the mouse.
  void end_catching();
  // Negative if there is none.
  int player_in_sights();
  int last_attacker();

  std::uint8_t weapon() const { return weapon_; }
  float sensitivity() const { return sensitivity_; }
  const std::set<std::string>& command_names() const { return command_names_; }
  std::int32_t last_command_seen() const { return last_command_seen_; }

 private:
  Word answer_own(const Call& call) override;
  void show_config_strings(const Call& call) const;
  void show_latest_numbers(const Call& call) const;
  bool show_snapshot(const Call& call) const;
  bool show_command(std::int32_t number);
  bool show_move(const Call& call) const;

  Media& media_;
  ClientShell& shell_;
  const ClientState& state_;
  MoveLog& moves_;
  Send send_;
  CollisionCalls collision_;
  script::ScriptCalls scripts_;

  // They trail the state's own, and change as the module reaches each command.
  ConfigStrings config_strings_;
  std::int32_t last_command_before_start_;
  std::int32_t last_command_seen_ = 0;

  std::set<std::string> command_names_;
  std::uint8_t weapon_ = 0;
  float sensitivity_ = 1;
};

}  // namespace mesquite::games::quake3
