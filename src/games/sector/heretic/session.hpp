// A game of Heretic: its levels, and the tallies and stories between them.
#pragma once

#include <memory>
#include <variant>

#include "games/sector/heretic/content.hpp"
#include "games/sector/heretic/story/between_levels.hpp"
#include "games/sector/sector_game.hpp"

namespace mesquite::games::sector::heretic {

class Session final : public SectorGame {
 public:
  using Phase = std::variant<Playing, Intermission, Finale>;

  Session(std::shared_ptr<const Content> content, const game::Setup& setup);

  game::Command encode(game::Seat seat, const game::Controls& controls) const override;
  void save(ArchiveWriter& archive) const override;
  void restore(ArchiveReader& archive) override;
  std::unique_ptr<Game> clone() const override;
  void copy_from(const Game& other) override;
  void resume_from(const Game& other) override;
  std::unique_ptr<game::View> open_view(game::Seat seat) const override;

  const Content& content() const { return *content_; }
  const HereticLevel& level() const override { return level_; }
  const Phase& phase() const { return phase_; }

 private:
  // Its level must have been saved or loaded first.
  friend void fields(auto& archive, Session& session) {
    session.level_.own_fields(archive);
    archive(session.phase_, session.next_place_);
    session.shared_fields(archive);
  }

  void run_tic(std::span<const game::Command> commands) override;
  void change_phase();
  void obey(Player& player, std::uint16_t impulse);
  void play_tic();
  void enter(PlaceInCampaign place, const HereticLevel& before);
  void finish_level();

  std::shared_ptr<const Content> content_;
  HereticLevel level_;
  Phase phase_;
  std::optional<PlaceInCampaign> next_place_;  // To be entered on the next tic.
};

}  // namespace mesquite::games::sector::heretic
