// Messages to bytes and back.
#pragma once

#include <span>

#include "base/byte_reader.hpp"
#include "base/byte_writer.hpp"
#include "games/quake1/protocol/messages.hpp"

namespace mesquite::games::quake1 {

// What both ends must know to understand each other.
struct Dialect {
  Protocol protocol;
  std::span<const Looks> baselines;
  bool has_precise_aim = false;  // ProQuake's 16-bit angles from a client of protocol 15.
};

void write_message(ByteWriter& out, const Dialect& dialect, ServerMessage message);
void write_request(ByteWriter& out, const Dialect& dialect, ClientMessage message);

// Both throw DataError. Every number that they give is finite.
ServerMessage read_message(ByteReader& in, const Dialect& dialect);
ClientMessage read_request(ByteReader& in, const Dialect& dialect);

}  // namespace mesquite::games::quake1
