// One game on the screen, played or watched, in step with the wall clock.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "apps/player/pacing.hpp"
#include "apps/player/settings/settings.hpp"
#include "game/view.hpp"
#include "host/timeline.hpp"

namespace mesquite::player {

class Match {
 public:
  enum class Kind : std::uint8_t { Live, Replay };
  // Asked once for each step.
  using ControlSource = std::function<game::Controls()>;

  static constexpr double slowest = 1.0 / 8;
  static constexpr double fastest = 32;

  // The mouse's turn that no step has taken yet, in degrees.
  struct Turn {
    float yaw = 0;
    float pitch = 0;
  };

  // Without `view`, it opens one.
  Match(host::Timeline timeline, Kind kind, game::Seat seat = 0, std::unique_ptr<game::View> view = nullptr);

  const host::Timeline& timeline() const { return timeline_; }
  const game::Game& game() const { return timeline_.game(); }
  const game::View& view() const { return *view_; }
  bool is_live() const { return kind_ == Kind::Live; }
  // On a server, time passes whatever the player does.
  bool can_wait() const { return game().source() != game::Source::Server; }
  bool can_rewind() const { return timeline_.has_past(); }
  void attach(game::Console& console) { view_->attach(console); }
  std::string map() const;
  std::size_t steps_taken() const { return steps_taken_; }

  // At a replay's end, or at a fault. Only going back gets it moving again.
  bool is_over() const { return faulted_ || (!is_live() && timeline_.at_end()); }
  // Once for each time that the game has faulted.
  std::optional<std::string> take_fault() { return std::exchange(fault_, std::nullopt); }

  bool has_ended() const { return ended_; }

  bool is_paused() const { return paused_; }
  void toggle_pause() { paused_ = !paused_ && can_wait(); }
  double speed() const { return speed_; }
  void multiply_speed(double factor);

  void advance(Seconds elapsed, const ControlSource& controls);
  void step(game::Controls controls);
  // To the next moment that a timed demo draws.
  void step_to_next_frame();
  // Runs backwards, faster than play.
  void rewind(Seconds elapsed);
  void seek(std::size_t position);
  void seek_by(std::ptrdiff_t steps);

  // The player goes on from here. Unless `as_recorded`, all that play allows is allowed from now on.
  void take_over(bool as_recorded);
  bool set_recording(bool is_on) { return timeline_.set_recording(is_on); }
  void watch_next_seat();

  // Says whether the game has cut to another screen since the last frame. A jump in time is no cut.
  bool describe(const scene::Viewport& viewport, const Settings& settings, Turn pending, scene::Frame& frame);

 private:
  void note(game::StepResult result);

  host::Timeline timeline_;
  Kind kind_;
  game::Seat seat_;
  std::unique_ptr<game::View> view_;

  StepClock clock_;
  double speed_ = 1;
  bool paused_ = false;
  bool moving_ = false;  // The clock took the last step, so frames lie between that and the one before.
  std::size_t steps_taken_ = 0;
  bool ended_ = false;
  bool is_at_filler_ = false;
  bool faulted_ = false;
  std::optional<std::string> fault_;
  std::optional<std::uint32_t> screen_;
};

}  // namespace mesquite::player
