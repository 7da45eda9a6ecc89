// Where the player will be once the server has had the commands that are on their way.
#pragma once

#include <cstdint>
#include <deque>

#include "games/quake2/client/client_state.hpp"

namespace mesquite::games::quake2 {

// Its functions need a level that has a frame.
class Prediction {
 public:
  // Begins again from the last frame, which has the effect of every packet up to `acknowledged`. Returns false if that
  // is too far from what was expected to be smoothed over, as after a teleport.
  bool correct(const KnownLevel& level, std::uint32_t acknowledged);
  // A command that is sent in that packet.
  void add(const KnownLevel& level, std::uint32_t sequence, const UserCommand& command);

  Vec3 smoothed_origin() const { return units_of(state_.origin) + error_.offset + stairs_.offset; }

 private:
  // A jump that is shown bit by bit, over one frame's time.
  struct Easing {
    Vec3 offset;
    int milliseconds_left = 0;

    void add(Vec3 more);
    void advance(int milliseconds);
  };

  struct Sent {
    std::uint32_t sequence = 0;
    UserCommand command;
  };

  void move(const KnownLevel& level, const UserCommand& command);

  std::deque<Sent> unacknowledged_;
  MoveState state_;
  bool has_begun_ = false;
  Easing error_;
  Easing stairs_;
};

}  // namespace mesquite::games::quake2
