// The server within the player's own program. Others can reach it only if the user has asked for that.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "games/quake3/common/environment.hpp"
#include "games/quake3/server/server.hpp"

namespace mesquite::games::quake3 {

class LocalServer {
 public:
  // `before_map` is called as a command that loads a map begins. The environment must outlive this.
  LocalServer(Environment& environment, std::function<void()> before_map);
  LocalServer(const LocalServer&) = delete;
  LocalServer& operator=(const LocalServer&) = delete;

  bool is_running() const { return server_->is_running(); }
  bool is_listening() const { return server_->is_listening(); }
  Loopback& loopback() { return server_->loopback(); }
  // Whether it has loaded a map since this was last asked.
  bool take_new_map();

  // These two throw GameFault and DataError, after which it is to be stopped.
  void advance(int milliseconds) { server_->advance(milliseconds); }
  bool obey(const Words& command) { return is_running() && server_->obey(command); }
  // It closes its port too. No client may be using its loopback.
  void stop(std::string_view reason);

 private:
  void create();
  void listen_if_asked();

  Environment& environment_;
  std::function<void()> before_map_;
  std::optional<Server> server_;
  int maps_seen_ = 0;
  bool is_for_others_ = false;
};

}  // namespace mesquite::games::quake3
