// A Quake II server: a game library, its level and its clients. It has no socket and no clock. Its owner carries the
// packets, and says how much time has passed.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "game/setup.hpp"
#include "games/brush/doorkeeper.hpp"

namespace mesquite::games::quake2 {

class Assets;
struct Match;
struct ServerState;

// Nothing is the client in this program, which needs no challenge and never times out.
using brush::Peer;

struct Packet {
  Peer peer;
  Bytes bytes;
};

struct ServerOptions {
  bool trusts_mods = false;           // A mod's own library may be run.
  bool is_dedicated = false;          // It plays deathmatch unless told otherwise.
  std::optional<File> library;        // In place of the one that would be found.
  std::filesystem::path user_folder;  // `exec` looks there first. Empty for nowhere.
  std::int64_t calendar_seconds = 0;  // Since 1970: the time that the library is told at the start.
};

// From `--vm native`.
ServerOptions server_options_for(const game::Setup& setup);
// The commands that set the rules: the skill, `deathmatch` and `coop`. Not its orders or its map.
std::string rules_for(const game::Setup& setup);
// The setup's map, or else where the game begins.
std::string first_map_for(const Assets& assets, const game::Setup& setup);

// Whatever enters the library throws GameFault if that fails, and the server has then stopped.
class Server {
 public:
  Server(std::shared_ptr<const Assets> assets, ServerOptions options);
  Server(Server&&) noexcept;
  Server& operator=(Server&&) noexcept;
  ~Server();

  // The operator's commands, at once: `map demo1` starts a new game, `gamemap demo2$base1` travels, `set paused 1`
  // holds a game of one player. A map or library that cannot be used throws DataError, and the game goes on.
  void execute(std::string_view commands);
  // Whether `execute` knows that word, as a command or a variable.
  bool knows(std::string_view name) const;
  std::string variable(std::string_view name) const;

  // A client that is still joining is answered at once, so a whole handshake needs no time to pass.
  void receive(const Peer& sender, ByteSpan packet);
  // Runs a frame, and sends it, each time that another 100 milliseconds have gathered.
  void advance(int milliseconds);
  // Tells the clients, and ends the game.
  void stop(std::string_view reason);

  std::vector<Packet> take_packets();
  std::string take_printed();
  // Commands for the program around it: `menu_loadgame` when the only player has died, and `quit`.
  std::vector<std::string> take_requests();

  bool is_running() const;
  // As in "demo1", or the name of a cinematic or a picture.
  std::string level_name() const;
  int frags() const;

  // Not in deathmatch.
  bool can_save() const;
  // The game and every level of its unit. The library writes addresses into its part, so equal games need not give
  // equal bytes. Throws DataError, and the game goes on.
  Bytes save() const;
  // The game as it was when this level was entered or restored. Empty if it cannot be saved.
  Bytes checkpoint() const;
  // Clients are taken along as to a new level, and one in this program may also connect afresh. If it throws
  // DataError, which names `where`, the server is unchanged.
  void restore(ByteSpan saved, const std::string& where);

  // For probes and tests.
  Match& match();

 private:
  std::unique_ptr<ServerState> state_;
};

}  // namespace mesquite::games::quake2
