// Messages to bytes and back.
#pragma once

#include <span>

#include "base/byte_reader.hpp"
#include "base/byte_writer.hpp"
#include "games/quake1/protocol/messages.hpp"

namespace mesquite::games::quake1 {

inline constexpr std::size_t max_message_text = 2047;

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

// For programs, which write some messages a value at a time.
void write_coordinate(ByteWriter& out, const Protocol& protocol, float coordinate);
void write_angle(ByteWriter& out, const Protocol& protocol, float degrees);
void write_text(ByteWriter& out, std::string_view text);
std::string read_text(ByteReader& in);

}  // namespace mesquite::games::quake1
