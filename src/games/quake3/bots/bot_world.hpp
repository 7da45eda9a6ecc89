// What the bot library needs of the server around it.
#pragma once

#include <string_view>

#include "games/quake3/collision/collision_map.hpp"
#include "vfs/file_tree.hpp"

namespace mesquite::games::quake3::bots {

class BotWorld {
 public:
  virtual ~BotWorld() = default;

  virtual const vfs::FileTree& files() const = 0;
  // The map being played, with its entities as text.
  virtual const CollisionMap& map() const = 0;

  // Against the world and every linked entity but `passed`, and what that one owns.
  virtual Trace sweep(const Sweep& sweep, int passed) const = 0;
  virtual Trace sweep_against(const Sweep& sweep, int entity) const = 0;
  // With those of the entities there.
  virtual std::int32_t contents_at(Vec3 point) const = 0;

  // As if that client had typed it. The game is entered again, and may call the library before this returns.
  virtual void obey(int client, std::string_view command) = 0;
  virtual void print(std::string_view text) = 0;
};

}  // namespace mesquite::games::quake3::bots
