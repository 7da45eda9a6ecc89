// A game of Doom: its levels, and the tallies and story screens between them.
#pragma once

#include <memory>
#include <variant>

#include "games/sector/doom/content.hpp"
#include "games/sector/doom/story/finale.hpp"
#include "games/sector/doom/story/intermission.hpp"
#include "games/sector/sector_game.hpp"

namespace mesquite::games::sector::doom {

class Session final : public SectorGame {
 public:
  using Phase = std::variant<Playing, Intermission, Finale>;

  Session(std::shared_ptr<const Content> content, const game::Setup& setup);

  game::Command encode(game::Seat seat, const game::Controls& controls) const override;
  void save(ArchiveWriter& archive) const override;
  void restore(ArchiveReader& archive) override;
  std::unique_ptr<Game> clone() const override;
  void copy_from(const Game& other) override;
  void take_over() override;
  void resume_from(const Game& other) override;
  std::unique_ptr<game::View> open_view(game::Seat seat) const override;

  const Content& content() const { return *content_; }
  const Level& level() const override { return level_; }
  const Phase& phase() const { return phase_; }

 private:
  friend void fields(auto& archive, Session& session) {
    archive(session.phase_, session.next_place_, session.last_announced_);
    session.shared_fields(archive);
  }

  void run_tic(std::span<const game::Command> commands) override;
  void change_phase();
  void obey(Player& player, std::uint16_t impulse);
  void warp(int digits);
  void play_tic();
  void enter(PlaceInCampaign place, const Continuity& carried);
  void finish_level();
  void leave_tally();

  std::shared_ptr<const Content> content_;
  Level level_;
  Phase phase_;
  std::optional<PlaceInCampaign> next_place_;  // To be entered on the next tic.
  PlaceInCampaign last_announced_;             // By a tally. An exit that leads nowhere leads there again.
};

}  // namespace mesquite::games::sector::doom
