// The client's guess at the server's time. It aims to stay just short of the latest snapshot, so that there are always
// two to move between, with the least delay.
#pragma once

#include <cstdint>

namespace mesquite::games::quake3 {

// All in milliseconds. `now` is the client's own clock.
class ServerClock {
 public:
  ServerClock() = default;
  ServerClock(std::int64_t now, std::int32_t snapshot_time)
      : offset_(snapshot_time - now), shown_(snapshot_time), snapshot_time_(snapshot_time) {}

  void hear(std::int64_t now, std::int32_t snapshot_time);
  // It goes backwards only after the guess has proved far out. `delay` is the player's own choice.
  std::int32_t read(std::int64_t now, int delay);

 private:
  std::int64_t offset_ = 0;
  std::int64_t shown_ = 0;
  std::int32_t snapshot_time_ = 0;
  bool has_overrun_ = false;
};

}  // namespace mesquite::games::quake3
