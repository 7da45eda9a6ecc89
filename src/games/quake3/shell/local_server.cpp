#include "games/quake3/shell/local_server.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "games/quake3/client/phase.hpp"

namespace mesquite::games::quake3 {

LocalServer::LocalServer(Environment& environment, std::function<void()> before_map)
    : environment_(environment), before_map_(std::move(before_map)) {
  environment.cvars.declare("net_ip", "", Cvar::Protected);
  environment.cvars.declare("net_port", std::to_string(usual_server_port), Cvar::Protected);
  create();
}

void LocalServer::create() {
  server_.emplace(environment_);
  maps_seen_ = 0;
  for (const char* const name : {"map", "devmap", "spmap", "spdevmap"}) {
    environment_.commands.precede(name, [this] {
      // The menus' choice of a dedicated server opens the port. The player still plays, so the game is not told.
      if (environment_.cvars.integer("dedicated") != 0) is_for_others_ = true;
      environment_.cvars.set("dedicated", "0");
      // Before the map, since a server that nobody can reach is not pure.
      listen_if_asked();
      before_map_();
    });
  }
}

bool LocalServer::take_new_map() {
  return std::exchange(maps_seen_, server_->maps_started()) != server_->maps_started() && is_running();
}

void LocalServer::listen_if_asked() {
  const std::string_view named = trim(environment_.cvars.text("net_ip"));
  if (server_->is_listening()) return;
  if (named.empty() && !is_for_others_)
    return environment_.print("This game is private. To let others join the next map, type: net_ip 0.0.0.0\n");
  const auto port = static_cast<std::uint16_t>(std::clamp(environment_.cvars.integer("net_port"), 0, 0xFFFF));
  try {
    server_->listen(net::Address::resolve(named.empty() ? "0.0.0.0" : named, port));
    environment_.print(fmt::format("Others can join at {}.\n", server_->address()));
  } catch (const DataError& error) {
    environment_.print(fmt::format("^3Nobody else can join, so check net_ip and net_port. {}\n", error.what()));
  }
}

void LocalServer::stop(std::string_view reason) {
  server_->stop(reason);
  is_for_others_ = false;
  if (server_->is_listening()) create();
}

}  // namespace mesquite::games::quake3
