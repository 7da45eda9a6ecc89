// A game whose server is in the same process. The two still speak only through packets.
#pragma once

#include "games/quake2/client/live_game.hpp"
#include "games/quake2/server/server.hpp"

namespace mesquite::games::quake2 {

class LocalGame final : public LiveGame {
 public:
  // The player has entered the level. Throws DataError.
  LocalGame(const std::shared_ptr<const Assets>& assets, const game::Setup& setup);

  Server& server() { return server_; }

  // The library writes addresses into its part, so equal games need not give equal bytes.
  void save(ArchiveWriter& archive) const override;
  void restore(ArchiveReader& archive) override;
  void resume_from(const game::Game& /*other*/) override {}

 private:
  game::StepResult advance(const game::Command& command) override;
  void obey(std::string_view orders);
  // Carries packets both ways until neither side has more to say.
  void converse();
  // With no step passing, so that a new level is there to be seen at once.
  void enter_level();
  void load(ByteSpan saved);

  Server server_;
};

}  // namespace mesquite::games::quake2
