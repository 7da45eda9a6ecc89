// A Quake III server: a map, the game module that plays it, bots, and clients near or far.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "games/quake3/common/environment.hpp"
#include "games/quake3/common/loopback.hpp"
#include "games/quake3/state.hpp"
#include "net/udp_socket.hpp"

namespace mesquite::games::quake3 {

struct ServerState;
class World;

// It defines its variables and its commands (map, devmap, spmap, spdevmap, map_restart, kick, status, killserver and
// the rest) in the environment, which must outlive it. Those commands throw as `advance` does. While a map runs,
// `sv_running` is 1. After anything has been thrown, call `stop`.
class Server {
 public:
  explicit Server(Environment& environment);
  ~Server();

  // For the one client that is in this program, which needs no challenge. It stays where it is.
  Loopback& loopback();
  // Without this, nobody else can reach it. Throws DataError.
  void listen(const net::Address& address);
  bool is_listening() const;
  std::string address() const;

  bool is_running() const;
  // Goes up as each map is loaded, but not for a restart. The client in this program then connects, or waits for the
  // new map if it is connected already.
  int maps_started() const;

  // Reads what has arrived, runs the frames that are due, and sends. With `sv_paused`, time stands still while a lone
  // player has `cl_paused` set. Throws GameFault or DataError.
  void advance(int milliseconds);
  int frame_milliseconds() const;
  // Offers a command to the game module. Returns whether it was the game's.
  bool obey(const Words& words);
  // Tells the clients why, and ends the map. It does nothing if none runs, and never throws.
  void stop(std::string_view reason);

  // Of all players together.
  int frags() const;

  // The rest are for tools, while a map runs.

  // A player with no connection, who moves only when told. Returns its number. Throws GameFault.
  int add_puppet();
  void move_puppet(int client, const UserCommand& move);
  std::int32_t time() const;
  World& world();
  std::span<const std::string> config_strings() const;

 private:
  std::unique_ptr<ServerState> state_;
};

}  // namespace mesquite::games::quake3
