// A game from its first floor to its end, with the screens between.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "game/game.hpp"
#include "games/wolf/content.hpp"
#include "games/wolf/level.hpp"

namespace mesquite::games::wolf {

struct FloorRecord {
  std::uint8_t floor = 0;
  Stats stats;
};

void fields(auto& archive, FloorRecord& record) { archive(record.floor, record.stats); }

class Session final : public game::Game {
 public:
  enum class Phase : std::uint8_t {
    GettingPsyched,
    Playing,
    FacingKiller,
    Dead,
    AnnouncingReplay,
    HoldingSpear,
    Tally,
    Farewell,  // At the end of Spear of Destiny's demo.
    Collapse,
    Victory,
    Epilogue,
    Over,
    Count,
  };

  static constexpr int psyched_ticks = 105;
  static constexpr int collapse_ticks = 560;

  // A demo holds one life on one floor. When that is over, the game goes on as ordinary play.
  Session(std::shared_ptr<const Content> content, int floor, Rules rules);

  game::Seconds step_length() const override { return game::Seconds(level_.ticks_per_frame()) / ticks_per_second; }
  int seats() const override { return 1; }

  game::Command encode(game::Seat seat, const game::Controls& controls) const override;
  game::StepResult step(std::span<const game::Command> commands) override;

  void inspect(game::Inspector& inspector) const override;
  game::Progress progress(game::Seat seat) const override;
  void measure(game::Seat seat, game::Inspector& inspector) const override;

  void save(ArchiveWriter& archive) const override;
  void restore(ArchiveReader& archive) override;
  std::unique_ptr<Game> clone() const override;
  void copy_from(const Game& other) override;

  void take_over() override { level_.rules.is_demo = false; }
  void resume_from(const Game& other) override;

  std::unique_ptr<game::View> open_view(game::Seat seat) const override;

  const Content& content() const { return *content_; }
  // Between floors, the one just left. Its `sounds` are the last step's in every phase.
  const Level& level() const { return level_; }
  Phase phase() const { return phase_; }
  int ticks_in_phase() const { return ticks_; }
  int page() const { return page_; }
  const std::vector<FloorRecord>& finished_floors() const { return finished_; }
  // Goes up whenever a floor starts, even the same one again.
  std::uint32_t floors_entered() const { return floors_entered_; }
  std::uint32_t steps() const { return steps_; }

 private:
  friend void fields(auto& archive, Session& session) {
    archive(session.level_, session.phase_, session.ticks_, session.page_, session.score_on_entry_, session.finished_,
            session.floors_entered_, session.steps_);
  }

  void enter(int floor, const Kit& kit);
  void begin(Phase phase);
  void play(const Input& input);
  void conclude_floor();
  void run_interlude(bool is_hurried);
  void face_killer();
  void lose_life();
  void take_spear();
  void count(bool is_hurried);
  void leave_tally();
  void turn_to_page(int page);

  std::shared_ptr<const Content> content_;
  Level level_;
  Phase phase_ = Phase::Playing;
  std::uint16_t ticks_ = 0;
  std::uint16_t page_ = 0;
  std::int32_t score_on_entry_ = 0;
  std::vector<FloorRecord> finished_;
  std::uint32_t floors_entered_ = 0;
  std::uint32_t steps_ = 0;
  game::StepResult result_;
};

}  // namespace mesquite::games::wolf
