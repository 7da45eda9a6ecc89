// A game for one, whose server is in the same process. The two still speak only through the protocol's bytes.
#pragma once

#include "formats/quake/text_save.hpp"
#include "games/quake1/client/client_game.hpp"
#include "games/quake1/server/server.hpp"

namespace mesquite::games::quake1 {

// A populated server for a new game, with the setup's map and variables. Throws DataError.
Server start_server(const std::shared_ptr<const Assets>& assets, const game::Setup& setup, std::size_t player_slots);

// Deathmatch, or co-operative play.
bool names_rules_for_many(const game::Setup& setup);

// Turns a fault in the program, while a game is being started, into an error that says so.
template <class Action>
auto faults_as_errors(std::string_view where, const Action& action) {
  try {
    return action();
  } catch (const GameFault& fault) {
    throw DataError(where, "it cannot be run", fault.what());
  }
}

// The player enters at the first step. Its constructors throw DataError.
class LocalGame final : public ClientGame {
 public:
  LocalGame(const std::shared_ptr<const Assets>& assets, const game::Setup& setup);
  LocalGame(const std::shared_ptr<const Assets>& assets, const formats::quake::TextSave& save, std::string_view where);

  const Server& server() const { return server_; }
  // In place of where the map puts the player.
  void start_at(Vec3 origin, std::optional<Vec3> angles = std::nullopt);
  void watch_from(Vec3 eye) { server_.camera = eye; }

  std::string_view console_text() const override { return console_text_; }
  void save(ArchiveWriter& archive) const override;
  void restore(ArchiveReader& archive) override;
  std::unique_ptr<game::Game> clone() const override { return std::make_unique<LocalGame>(*this); }
  void copy_from(const game::Game& other) override { *this = dynamic_cast<const LocalGame&>(other); }
  void resume_from(const game::Game& other) override;

 private:
  void exchange(const Intent& intent) override;
  void obey(std::string_view orders);
  void hear_server();
  void finish_signing_on();
  Client& seat() { return server_.clients.front(); }

  Server server_;
  std::optional<Vec3> start_origin_;
  std::optional<Vec3> start_angles_;
  std::string console_text_;
};

}  // namespace mesquite::games::quake1
