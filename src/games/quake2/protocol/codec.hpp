// Messages to bytes and back.
#pragma once

#include <memory>
#include <span>

#include "base/byte_reader.hpp"
#include "base/byte_writer.hpp"
#include "games/quake2/protocol/messages.hpp"

namespace mesquite::games::quake2 {

// What a reader must remember, to understand frames.
struct Recollection {
  int version = protocol_version;
  std::span<const EntityState> baselines;                         // By number. Those past the end are blank.
  std::span<const std::shared_ptr<const message::Frame>> frames;  // Recent ones, in any order. Some may be null.
};

// A frame that is written this way depends on no other, nor on baselines that differ from blank.
void write_message(ByteWriter& out, const ServerMessage& message);

struct FrameBasis {
  const message::Frame* earlier = nullptr;  // One that the client has acknowledged.
  std::span<const EntityState> baselines;
  int player_slots = 0;  // Players' entities are sent with their old origins every time.
};
void write_frame(ByteWriter& out, const message::Frame& frame, const FrameBasis& basis);

// `sequence` is that of the packet that carries it, on which a move's checksum depends.
void write_request(ByteWriter& out, const ClientMessage& message, std::uint32_t sequence);

// Both throw DataError. The numbers of entities, models, sounds and config strings that they give are within limits.
ServerMessage read_message(ByteReader& in, const Recollection& known);
ClientMessage read_request(ByteReader& in, std::uint32_t sequence);

}  // namespace mesquite::games::quake2
