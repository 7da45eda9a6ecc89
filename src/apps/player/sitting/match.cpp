#include "apps/player/sitting/match.hpp"

#include <algorithm>
#include <vector>

namespace mesquite::player {

Match::Match(host::Timeline timeline, Kind kind, game::Seat seat, std::unique_ptr<game::View> view)
    : timeline_(std::move(timeline)),
      kind_(kind),
      seat_(seat),
      view_(view ? std::move(view) : game().open_view(seat)) {}

std::string Match::map() const {
  const game::Progress progress = game().progress(seat_);
  return progress.levels.empty() ? "" : progress.levels.back().map;
}

void Match::advance(Seconds elapsed, const ControlSource& controls) {
  if (is_paused()) return;
  for (std::size_t due = clock_.advance(elapsed * speed(), game().step_length()); due > 0; --due) {
    if (is_over()) {
      moving_ = false;
      return;
    }
    step(controls());
    moving_ = true;
  }
}

void Match::step(game::Controls controls) {
  if (is_over()) return;
  view_->steer(controls);
  if (is_live()) {
    std::vector<game::Command> commands(game().seats());
    commands[seat_] = game().encode(seat_, controls);
    note(timeline_.play(commands));
  } else {
    note(timeline_.advance());
  }
  view_->observe();
  ++steps_taken_;
  moving_ = false;
}

void Match::step_to_next_frame() {
  do {
    step({});
  } while (is_at_filler_ && !is_over());
}

void Match::rewind(Seconds elapsed) {
  constexpr double rewind_speed = 3;
  seek_by(-static_cast<std::ptrdiff_t>(clock_.advance(elapsed * rewind_speed, game().step_length())));
}

void Match::seek(std::size_t position) {
  if (std::min(position, timeline_.length()) == timeline_.position()) return;
  note(timeline_.seek(position));
  view_->resynchronise();
  moving_ = false;
  screen_.reset();
}

void Match::take_over(bool as_recorded) {
  if (!as_recorded) timeline_.take_over();
  kind_ = Kind::Live;
  run_as_usual();
}

void Match::watch_next_seat() {
  if (is_live() || game().seats() == 1) return;
  seat_ = (seat_ + 1) % game().seats();
  view_ = game().open_view(seat_);
  screen_.reset();
}

bool Match::describe(const scene::Viewport& viewport, const Settings& settings, Turn pending, scene::Frame& frame) {
  game::FrameTime time;
  if (settings.interpolate && moving_) {
    time.fraction = clock_.fraction();
    if (is_live()) time = {time.fraction, pending.yaw, pending.pitch};
  }
  view_->describe(time, viewport, {.hud = settings.hud, .messages = settings.messages, .crosshair = settings.crosshair},
                  frame);
  frame.sound.music_paused |= is_paused();
  return std::exchange(screen_, frame.screen).value_or(frame.screen) != frame.screen && speed() <= 1;
}

void Match::note(game::StepResult result) {
  ended_ = result.ended();
  is_at_filler_ = result.is_filler;
  faulted_ = result.faulted();
  if (faulted_) fault_ = std::move(result.fault);
}

}  // namespace mesquite::player
