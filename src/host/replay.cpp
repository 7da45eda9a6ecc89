#include "host/replay.hpp"

#include <cassert>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"

namespace mesquite::host {

Replay::Replay(const game::Content& content, const game::Demo& demo, std::string name)
    : demo_(demo), name_(std::move(name)), game_(content.start(demo.setup)), length_(demo.steps()) {}

void Replay::advance() {
  assert(!at_end());
  const game::StepResult result = game_->step(demo_.commands_at(position_));
  timed_frames_ = result.is_filler ? 0 : result.timed_frames;
  if (result.faulted()) {
    std::string_view cause = result.fault;
    if (cause.ends_with('.')) cause.remove_suffix(1);
    throw DataError(fmt::format("{}: tic {}", name_, position_), cause, "The demo cannot go on with these files.");
  }
  ++position_;
}

}  // namespace mesquite::host
