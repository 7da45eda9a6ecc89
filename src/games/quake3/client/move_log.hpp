// The player's latest moves, which are sent more than once, and run again by cgame to predict where they lead.
#pragma once

#include <array>
#include <cstdint>

#include "games/quake3/state.hpp"

namespace mesquite::games::quake3 {

class MoveLog {
 public:
  static constexpr int capacity = 64;  // The modules fix it.

  std::int32_t latest() const { return latest_; }
  // Any number may be asked for. One that is not among the latest gives another move.
  const UserCommand& operator[](std::int32_t number) const {
    return moves_[static_cast<std::uint32_t>(number) % capacity];
  }

  void add(const UserCommand& move) { moves_[++latest_ % capacity] = move; }
  // Their numbers go on.
  void blank() { moves_ = {}; }

 private:
  std::array<UserCommand, capacity> moves_{};
  std::int32_t latest_ = 0;
};

}  // namespace mesquite::games::quake3
