// A game with its past: every command, and a few snapshots to replay them from. Watching a demo, seeking in it, taking
// it over, rewinding play and recording are all moves along one of these.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "game/content.hpp"
#include "game/game.hpp"
#include "game/setup.hpp"

namespace mesquite::host {

class Timeline {
 public:
  static constexpr std::size_t max_snapshots = 32;

  // A new game, with no steps yet. Throws DataError, as does the next.
  Timeline(const game::Content& content, const game::Setup& setup);
  // At the start of a demo. To go on recording it from some step, give its setup Purpose::Record and call `play` there.
  Timeline(const game::Content& content, game::Demo demo);
  // A game under way, such as a loaded one. It can be rewound to here, but has no recording.
  explicit Timeline(std::unique_ptr<game::Game> game);

  // The same object for the timeline's life, so views stay open. After `seek` they need View::resynchronise.
  const game::Game& game() const { return *game_; }

  // Both in steps from the start.
  std::size_t position() const { return position_; }
  std::size_t length() const { return history_.steps(); }
  bool at_end() const { return position() == length(); }

  // A game that cannot be copied has none, and only goes forwards.
  bool has_past() const { return game_->can_be_copied(); }

  // Takes the next step of the history, or none at its end.
  game::StepResult advance();
  // Takes a new step, with one command per seat. It replaces whatever lay ahead.
  game::StepResult play(std::span<const game::Command> commands);
  // Goes either way, to `length` at most. It stops early at a fault.
  game::StepResult seek(std::size_t target);

  // Drops what lay ahead, and makes a replay or a recording ordinary play from here on.
  void take_over();

  // As Game::set_recording.
  bool set_recording(bool is_on) { return game_->set_recording(is_on); }
  // The steps up to `position`, or up to the taking over, since a demo cannot hold all that play allows.
  std::optional<game::Demo> recording() const;

 private:
  struct Snapshot {
    std::size_t position = 0;
    std::unique_ptr<game::Game> game;
  };

  void drop_future();
  void take_snapshot();
  std::vector<Snapshot>::iterator least_useful_snapshot();
  std::vector<Snapshot>::iterator first_snapshot_after(std::size_t position);

  std::unique_ptr<game::Game> game_;
  game::Demo history_;
  bool began_at_setup_ = true;
  std::size_t position_ = 0;
  std::optional<std::size_t> taken_over_at_;
  std::vector<Snapshot> snapshots_;  // In order. The first is the start.
};

}  // namespace mesquite::host
