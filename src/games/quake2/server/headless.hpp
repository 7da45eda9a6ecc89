// A level run without a client, for tools and tests.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "games/quake2/protocol/states.hpp"
#include "games/quake2/server/server.hpp"

namespace mesquite::games::quake2 {

namespace abi {
struct Entity;
}

// Sets the setup's rules, obeys its orders, and starts its map unless those have started another.
void start_as_set_up(Server& server, const Assets& assets, const game::Setup& setup);

struct LevelSnapshot {
  std::vector<std::string> config_strings;
  std::vector<EntityState> entities;  // Those that a player with that eye would be sent.
  Bytes open_areas;
};

// The setup's map, with no player in it, when its clock has reached that time. Throws DataError.
LevelSnapshot snapshot_of_level(const std::shared_ptr<const Assets>& assets, const game::Setup& setup, double seconds,
                                Vec3 eye);

// A player who is moved directly, with no connection. The server must outlive it. It throws GameFault.
class Puppet {
 public:
  explicit Puppet(Server& server);

  // Into the current level, unless it is there already.
  void enter();
  abi::Entity& entity() const;
  const PlayerState& state() const;

  void place(Vec3 origin);
  // The command's angles are the view's own, whichever way the game has turned the player.
  void move(UserCommand command);
  // As if typed. Returns the messages that the game sent in reply.
  Bytes order(std::string_view command);

 private:
  Server& server_;
  std::size_t slot_ = 0;
};

}  // namespace mesquite::games::quake2
