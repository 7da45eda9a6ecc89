// A demo played forwards once, with no memory of its past. Timeline is for going back.
#pragma once

#include <cstddef>
#include <memory>
#include <string>

#include "game/content.hpp"
#include "game/game.hpp"
#include "game/setup.hpp"

namespace mesquite::host {

class Replay {
 public:
  // `demo` must outlive it, and `name` is for messages. Throws DataError.
  Replay(const game::Content& content, const game::Demo& demo, std::string name);

  const game::Game& game() const { return *game_; }

  // Both in steps from the start.
  std::size_t position() const { return position_; }
  std::size_t length() const { return length_; }
  bool at_end() const { return position_ == length_; }

  // Not at the end. A fault in the game becomes a DataError that names the demo and the tic.
  void advance();
  // How many frames a timed demo draws for the last step.
  int timed_frames() const { return timed_frames_; }

 private:
  const game::Demo& demo_;
  std::string name_;
  std::unique_ptr<game::Game> game_;
  std::size_t position_ = 0;
  std::size_t length_;
  int timed_frames_ = 1;
};

}  // namespace mesquite::host
