// The part of GameScreen that shows demos, and times them.
#include <utility>

#include <fmt/core.h>

#include "apps/player/screens/game_screen.hpp"
#include "host/verdict.hpp"

namespace mesquite::player {

game::Demo GameScreen::read_demo(const File& file) const {
  game::Demo demo = sitting_.content().read_demo(file);
  for (const std::string& difference : host::compare_with_recording(sitting_.content().identity(), demo)) {
    warn_(fmt::format("{}: {}", file.name, difference));
  }
  return demo;
}

void GameScreen::watch(std::vector<File> demos, game::Purpose purpose) {
  game::Demo demo = read_demo(demos.front());
  demo.setup.purpose = purpose;
  sitting_.watch(std::move(demo));
  if (std::exchange(stopwatch_, std::nullopt)) timing_ = false;
  demos_ = DemoList(std::move(demos));
  steps_.reset();
  menu().close();
  replay_controls_.show();
}

void GameScreen::turn_to_demo(int direction) {
  const auto show = [this](const File& demo) {
    sitting_.watch(read_demo(demo));
    replay_controls_.show();
  };
  if (!sitting_.is_recording()) demos_.turn(direction, show, warn_);
}

bool GameScreen::press_while_watching(const platform::Press& press) {
  using enum ReplayControls::Result;
  const ReplayControls::Result result = replay_controls_.press(press, *sitting_.match());
  if (result == NextDemo || result == PreviousDemo) turn_to_demo(result == NextDemo ? 1 : -1);
  if (result == TakeOver && !sitting_.match()->can_be_taken_over()) {
    notify(cannot_take_over);
  } else if (result == TakeOver && !timing_) {
    sitting_.take_over();
    notify("You have taken over");
  }
  return result != NotMine;
}

void GameScreen::time_demo(Match& match) {
  match.step_to_next_frame();
  if (stopwatch_) {
    ++stopwatch_->frames;
    if (!match.is_over()) return;
    const double seconds = Seconds(Clock::now() - stopwatch_->start).count();
    const std::string result = fmt::format("{} frames {:.1f} seconds {:.1f} fps", stopwatch_->frames, seconds,
                                           static_cast<double>(stopwatch_->frames) / seconds);
    sitting_.console()->print(result + '\n');
    warn_(result);
    stopwatch_.reset();
    timing_ = false;
    return;
  }
  if (const std::optional<std::string> fault = match.take_fault()) {
    throw DataError(demos_.shown().name, "the game stopped", *fault);
  }
  if (match.is_over()) ask_for(Errand::Kind::Quit);
}

}  // namespace mesquite::player
