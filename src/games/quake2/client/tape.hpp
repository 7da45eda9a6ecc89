// A demo being recorded. Messages are written afresh, so it can begin at any moment, and each frame depends only on the
// one before.
#pragma once

#include <memory>

#include "games/quake2/client/client_state.hpp"
#include "games/quake2/client/decoder.hpp"

namespace mesquite::games::quake2 {

class Tape {
 public:
  // The client and the decoder have taken it already.
  void add(const ServerMessage& message, const ClientState& client, const Decoder& decoder);
  // After each packet.
  void end_packet();

  Bytes to_demo() const;

 private:
  void describe_level(const KnownLevel& level, const Decoder& decoder);
  void append(const ServerMessage& message);
  void append(ByteSpan message);
  void end_block();

  ByteWriter blocks_;
  ByteWriter block_;
  bool block_has_frame_ = false;
  std::shared_ptr<const message::Frame> last_frame_;  // Null until this level has been described.
};

}  // namespace mesquite::games::quake2
