// What every kind of Quake II game shares. Each is a client, and they differ in where its messages come from.
#pragma once

#include <memory>
#include <string>

#include "game/game.hpp"
#include "games/quake2/client/listener.hpp"

namespace mesquite::games::quake2 {

class ClientGame : public game::Game {
 public:
  const ClientState& client() const { return listener_.state; }

  int seats() const final { return 1; }
  game::Command encode(game::Seat seat, const game::Controls& controls) const final;
  game::StepResult step(std::span<const game::Command> commands) final;
  void inspect(game::Inspector& inspector) const final;
  game::Progress progress(game::Seat seat) const final;
  std::unique_ptr<game::View> open_view(game::Seat seat) const final;

  // Only a game with its own server can do more.
  void save(ArchiveWriter& archive) const override;
  void restore(ArchiveReader& archive) override;
  void take_over() final {}
  void resume_from(const game::Game& other) override;

 protected:
  // `where` names the source of its messages.
  ClientGame(std::shared_ptr<const Assets> assets, std::string where)
      : listener_(std::move(assets), std::move(where)) {}

  // It may throw GameFault or DataError.
  virtual game::StepResult advance(const game::Command& command) = 0;
  // Puts the player between where the last two frames have them.
  void follow_frames();

  Listener listener_;
  std::uint32_t steps_ = 0;
  std::string fault_;
};

}  // namespace mesquite::games::quake2
