// A demo laid out in time, to be wound to any moment.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "games/quake3/client/demo_file.hpp"

namespace mesquite::games::quake3 {

// Times are in milliseconds from the first snapshot, with long gaps cut as they are in playing.
class DemoTrack {
 public:
  // Throws DataError.
  explicit DemoTrack(File file);

  const ClientState& state() const { return reader_.state(); }
  // Returns false at the end. Throws GameFault where it is damaged.
  bool read_message();

  // Reads all of it, up to any damage. The rest need that.
  void survey();
  std::int64_t length() const { return times_.back(); }
  // Of the snapshot that was read last.
  std::int64_t time() const;
  // To the last snapshot that is not after that time.
  void wind_to(std::int64_t time);

 private:
  DemoReader start_;
  DemoReader reader_;
  std::size_t snapshots_read_ = 0;
  std::vector<std::int64_t> times_{0};
};

}  // namespace mesquite::games::quake3
