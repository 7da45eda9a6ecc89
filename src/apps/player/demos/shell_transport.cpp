#include "apps/player/demos/shell_transport.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace mesquite::player {

void ShellTransport::follow(game::Shell& shell) {
  shell_ = &shell;
  const game::DemoPlace before = std::exchange(state_, shell.state()).demo.value_or(game::DemoPlace());
  const game::DemoPlace demo = state_.demo.value_or(game::DemoPlace());
  if (demo.file != before.file || (!state_.demo && !state_.can_wait)) run_as_usual();
  // Only the very end is the last step.
  constexpr double rounding = 1e-6;
  length_ = static_cast<std::size_t>(std::ceil(demo.length / step_length() - rounding));
  position_ =
      demo.position == demo.length ? length_ : static_cast<std::size_t>(demo.position / step_length() + rounding);
}

void ShellTransport::seek(std::size_t position) {
  position = std::min(position, length_);
  if (std::exchange(position_, position) != position) shell_->seek(static_cast<double>(position) * step_length());
}

}  // namespace mesquite::player
