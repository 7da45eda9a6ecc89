// qagame: the ways into it, and the answers to its calls.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "games/quake3/bots/bot_world.hpp"
#include "games/quake3/modules/module_host.hpp"
#include "games/quake3/server/world.hpp"

namespace mesquite::games::quake3 {

struct Client;
struct ServerState;

// Its functions throw GameFault.
class GameModule final : public ModuleHost, private bots::BotWorld {
 public:
  // Both must outlive it. Throws DataError.
  GameModule(ServerState& server, World& world);
  ~GameModule() override;

  void start(std::int32_t time, std::int32_t seed, bool is_restart);
  void shut_down(bool is_restart);
  void run_frame(std::int32_t time);
  void run_bots(std::int32_t time);
  // Returns whether the command was the game's.
  bool obey_console(const Words& words);

  // Returns the reason if it refuses.
  std::optional<std::string> admit(const Client& client, bool is_new);
  void begin(const Client& client);
  void note_user_info(const Client& client);
  void dismiss(const Client& client);
  void obey_client(const Client& client, Words words);
  void move(Client& client, const UserCommand& command);

 private:
  Word answer_own(const Call& call) override;
  Word answer_world_call(const Call& call);
  Word answer_client_call(const Call& call);
  Word next_entity_word(const Call& call);
  Client& client_numbered(int number) const;

  const vfs::FileTree& files() const override { return environment().assets->files(); }
  const CollisionMap& map() const override { return world_.map(); }
  Trace sweep(const Sweep& sweep, int passed) const override { return world_.sweep(sweep, passed); }
  Trace sweep_against(const Sweep& sweep, int entity) const override { return world_.sweep_against(sweep, entity); }
  std::int32_t contents_at(Vec3 point) const override { return world_.contents_at(point, -1); }
  void obey(int client, std::string_view command) override;
  void print(std::string_view text) override { environment().print(text); }

  ServerState& server_;
  World& world_;
  std::string_view unread_entities_;
  bool runs_bots_ = true;
};

}  // namespace mesquite::games::quake3
