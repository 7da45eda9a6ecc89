// A game of Doom: its levels, and the tallies and story screens between them.
#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "game/game.hpp"
#include "games/sector/doom/content.hpp"
#include "games/sector/doom/finale.hpp"
#include "games/sector/doom/intermission.hpp"

namespace mesquite::games::sector::doom {

struct Playing {};
void fields(auto& /*archive*/, Playing& /*playing*/) {}

class Session final : public game::Game {
 public:
  using Phase = std::variant<Playing, Intermission, Finale>;

  Session(std::shared_ptr<const Content> content, const game::Setup& setup);

  game::Seconds step_length() const override { return game::Seconds(1.0 / tics_per_second); }
  int seats() const override;
  game::Command encode(game::Seat seat, const game::Controls& controls) const override;
  game::StepResult step(std::span<const game::Command> commands) override;
  void inspect(game::Inspector& inspector) const override;
  game::Progress progress(game::Seat seat) const override;
  void save(ArchiveWriter& archive) const override;
  void restore(ArchiveReader& archive) override;
  std::unique_ptr<Game> clone() const override;
  void copy_from(const Game& other) override;
  void take_over() override;
  void resume_from(const Game& other) override;
  std::unique_ptr<game::View> open_view(game::Seat seat) const override;

  const Content& content() const { return *content_; }
  // Between levels, the one just finished. Its `events` are the last step's in every phase.
  const Level& level() const { return level_; }
  const Phase& phase() const { return phase_; }
  PlayerId player_at(game::Seat seat) const;
  // By a pause in a demo. Live play is paused by not stepping.
  bool paused() const { return paused_; }
  // Goes up whenever a level starts, even the same one again.
  std::uint32_t levels_entered() const { return levels_entered_; }
  bool allows_cheats() const;
  // Turns are rounded to multiples of this, in units of TicCommand::turn: 256 while recording, and otherwise 1.
  int turn_step() const { return coarse_turns_ ? 256 : 1; }

 private:
  friend void fields(auto& archive, Session& session) {
    archive(session.phase_, session.next_place_, session.last_announced_, session.cheats_barred_, session.coarse_turns_,
            session.paused_, session.levels_entered_, session.past_levels_);
  }

  void run_tic(std::span<const game::Command> commands);
  void change_phase();
  void take_command(Player& player, const game::Command& command);
  void warp(int digits);
  void play_tic();
  void enter(PlaceInCampaign place, const Continuity& carried);
  void finish_level();
  void leave_tally();
  game::LevelResult level_result(PlayerId player) const;

  std::shared_ptr<const Content> content_;
  Level level_;
  Phase phase_;
  std::optional<PlaceInCampaign> next_place_;  // To be entered on the next tic.
  PlaceInCampaign last_announced_;             // By a tally. An exit that leads nowhere leads there again.
  bool cheats_barred_ = false;
  bool coarse_turns_ = false;
  bool paused_ = false;
  std::uint32_t levels_entered_ = 0;
  std::vector<std::array<game::LevelResult, max_players>> past_levels_;
  game::StepResult result_;
};

}  // namespace mesquite::games::sector::doom
