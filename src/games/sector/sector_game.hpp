// What the session of every game on this simulation does alike: stepping, pausing, and being looked at from outside.
#pragma once

#include <string_view>
#include <vector>

#include "game/game.hpp"
#include "game/setup.hpp"
#include "games/sector/level.hpp"

namespace mesquite::games::sector {

// The players and switches of a new game of this name. Throws DataError.
Continuity first_continuity(const game::Setup& setup, std::string_view game_name, int player_slots);

// Looking up or down slides the picture: near the horizon, by this many of its 200 rows.
inline constexpr double rows_per_degree = 2.33;

// The phase of a game that is not between levels.
struct Playing {};
void fields(auto& /*archive*/, Playing& /*playing*/) {}

struct LevelResults {
  IdArray<PlayerId, game::LevelResult, max_players> by_player;
};

void fields(auto& archive, LevelResults& results) { grown_fields(archive, results.by_player, 4); }

class SectorGame : public game::Game {
 public:
  game::Seconds step_length() const final { return game::Seconds(1.0 / tics_per_second); }
  int seats() const final;
  game::StepResult step(std::span<const game::Command> commands) final;
  void inspect(game::Inspector& inspector) const override;
  game::Progress progress(game::Seat seat) const override;
  void measure(game::Seat seat, game::Inspector& inspector) const final;
  void take_over() override { cheats_barred_ = coarse_turns_ = paused_ = false; }

  // Between levels, the one just finished. Its `events` are the last step's in every phase.
  virtual const Level& level() const = 0;
  PlayerId player_at(game::Seat seat) const { return sector::player_at(level(), seat); }
  // By a pause in a demo. Live play is paused by not stepping.
  bool paused() const { return paused_; }
  // Goes up whenever a level starts, even the same one again.
  std::uint32_t levels_entered() const { return levels_entered_; }
  bool allows_cheats() const { return !cheats_barred_ && !level().mode.networked; }
  // Turns are rounded to multiples of this, in units of TicCommand::turn: 256 while recording, and otherwise 1.
  int turn_step() const { return coarse_turns_ ? 256 : 1; }

 protected:
  explicit SectorGame(const game::Setup& setup);

  // A GameFault or DataError from it ends the game.
  virtual void run_tic(std::span<const game::Command> commands) = 0;
  // What a trace's checksum covers beyond the sectors.
  virtual void add_scenery_words(std::vector<std::int32_t>& /*words*/) const {}
  // As the status bar shows them.
  virtual int armour_of(const Player& player) const { return player.armour; }
  virtual int ammo_in_hand(const Player& player) const;

  // For `encode`.
  game::Command with_any_cheat(const TicCommand& command, const game::Controls& controls) const;
  // Fills a new level. There may be no step yet to report a GameFault from, so it becomes a DataError.
  static void blaming_map(const Level& level, std::string_view remedy, const std::function<void()>& fill);

  // Forgets the last tic's events, and counts its state changes afresh.
  static void begin_tic(Level& level);
  // Gives each player the next command, and `obey` the player and the cheat of any that has one and may.
  void hand_out(Level& level, std::span<const game::Command> commands,
                const std::function<void(Player&, std::uint16_t)>& obey);

  LevelResults results() const;
  // For `progress`, as a level is left for another.
  void note_past_level(LevelResults results) { past_levels_.push_back(std::move(results)); }
  void note_new_level() {
    paused_ = false;
    ++levels_entered_;
  }
  // After restoring or resuming.
  void forget_fault() { result_ = {}; }
  // For resume_from: the living stand where they did in `former`.
  static void stand_as_in(Level& level, const Level& former);

  void shared_fields(auto& archive) { archive(cheats_barred_, coarse_turns_, paused_, levels_entered_, past_levels_); }

 private:
  bool cheats_barred_ = false;
  bool coarse_turns_ = false;
  bool paused_ = false;
  std::uint32_t levels_entered_ = 0;
  std::vector<LevelResults> past_levels_;
  game::StepResult result_;
};

}  // namespace mesquite::games::sector
