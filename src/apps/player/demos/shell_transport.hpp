// The game or demo that a shell is showing, as the pause and demo keys see it.
#pragma once

#include <cstddef>

#include "apps/player/demos/transport.hpp"
#include "game/shell.hpp"

namespace mesquite::player {

class ShellTransport final : public Transport {
 public:
  // After each of the shell's frames. A pause or a speed lasts as long as what it was given to.
  void follow(game::Shell& shell);

  std::size_t position() const override { return position_; }
  std::size_t length() const override { return length_; }
  void seek(std::size_t position) override;
  Seconds step_length() const override { return Seconds(0.05); }
  bool is_over() const override { return state_.demo && state_.can_wait && position_ == length_; }
  bool can_wait() const override { return state_.can_wait; }
  bool can_be_taken_over() const override { return false; }

 private:
  game::Shell* shell_ = nullptr;
  game::ShellState state_;
  std::size_t position_ = 0;
  std::size_t length_ = 0;
};

}  // namespace mesquite::player
