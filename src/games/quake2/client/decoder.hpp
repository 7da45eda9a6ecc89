// Reads a server's messages, and remembers what later ones depend on. Copies share their frames.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "games/quake2/protocol/codec.hpp"

namespace mesquite::games::quake2 {

class Decoder {
 public:
  // Throws DataError.
  ServerMessage read(ByteReader& in);

  std::span<const EntityState> baselines() const { return baselines_; }
  // Null before the level's first, and after one that was not whole.
  const std::shared_ptr<const message::Frame>& last_frame() const { return last_frame_; }

 private:
  int version_ = protocol_version;
  std::vector<EntityState> baselines_;
  std::array<std::shared_ptr<const message::Frame>, frame_history> frames_;
  std::shared_ptr<const message::Frame> last_frame_;
};

}  // namespace mesquite::games::quake2
