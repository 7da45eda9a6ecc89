// One game on the screen, played or watched, in step with the wall clock.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "apps/player/demos/transport.hpp"
#include "apps/player/pacing.hpp"
#include "apps/player/settings/settings.hpp"
#include "game/view.hpp"
#include "host/timeline.hpp"

namespace mesquite::player {

class Match final : public Transport {
 public:
  enum class Kind : std::uint8_t { Live, Replay };
  // Asked once for each step.
  using ControlSource = std::function<game::Controls()>;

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
  bool can_wait() const override { return game().source() != game::Source::Server; }
  bool can_be_taken_over() const override { return game().source() == game::Source::Itself; }
  bool can_rewind() const { return timeline_.has_past(); }
  void attach(game::Console& console) { view_->attach(console); }
  std::string map() const;
  std::size_t steps_taken() const { return steps_taken_; }

  // At a replay's end, or at a fault.
  bool is_over() const override { return faulted_ || (!is_live() && timeline_.at_end()); }
  // Once for each time that the game has faulted.
  std::optional<std::string> take_fault() { return std::exchange(fault_, std::nullopt); }

  bool has_ended() const { return ended_; }

  std::size_t position() const override { return timeline_.position(); }
  std::size_t length() const override { return timeline_.length(); }
  Seconds step_length() const override { return game().step_length(); }

  void advance(Seconds elapsed, const ControlSource& controls);
  void step(game::Controls controls);
  void step_on() override { step({}); }
  // To the next moment that a timed demo draws.
  void step_to_next_frame();
  // Runs backwards, faster than play.
  void rewind(Seconds elapsed);
  void seek(std::size_t position) override;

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
  bool moving_ = false;  // The clock took the last step, so frames lie between that and the one before.
  std::size_t steps_taken_ = 0;
  bool ended_ = false;
  bool is_at_filler_ = false;
  bool faulted_ = false;
  std::optional<std::string> fault_;
  std::optional<std::uint32_t> screen_;
};

}  // namespace mesquite::player
