#include "games/quake3/protocol/client_message.hpp"

#include <algorithm>
#include <span>

#include "games/quake3/protocol/deltas.hpp"

namespace mesquite::games::quake3 {
namespace {

enum class ClientPart : std::uint8_t { Moves = 2, MovesWithoutDelta, Command, End, SpeexVoice, OpusVoice };

void write_part(BitWriter& out, ClientPart part) { out.u8(static_cast<std::uint8_t>(part)); }

std::int32_t key_of(const ClientMessage& message, std::int32_t checksum_feed, const CommandLog& server_commands) {
  const std::string& command = server_commands[message.last_command];
  const int letters = std::min(static_cast<int>(command.size()), 32);
  std::int32_t sum = 0;
  for (int i = 0; i < letters; ++i) sum += as_sent(command[i]) * (119 + i);
  return checksum_feed ^ message.last_message ^ sum ^ (sum >> 10) ^ (sum >> 20);
}

void read_moves(BitReader& in, std::int32_t key, std::vector<UserCommand>& moves) {
  const std::size_t count = in.u8();
  if (count == 0 || count > max_moves_in_message) in.fail();
  for (UserCommand move; moves.size() < count && !in.has_failed(); moves.push_back(move)) read_delta(in, key, move);
  if (in.has_failed()) moves.clear();
}

}  // namespace

void write_client_message(BitWriter& out, const ClientMessage& message, std::int32_t checksum_feed,
                          const CommandLog& server_commands) {
  out.i32(message.server_id);
  out.i32(message.last_message);
  out.i32(message.last_command);
  for (const ClientMessage::Command& command : message.commands) {
    write_part(out, ClientPart::Command);
    out.i32(command.number);
    out.text(command.text);
  }
  if (!message.moves.empty()) {
    const auto moves = std::span(message.moves).last(std::min(message.moves.size(), max_moves_in_message));
    write_part(out, message.allows_delta ? ClientPart::Moves : ClientPart::MovesWithoutDelta);
    out.u8(static_cast<std::int32_t>(moves.size()));
    const std::int32_t key = key_of(message, checksum_feed, server_commands);
    UserCommand previous;
    for (const UserCommand& move : moves) {
      write_delta(out, key, previous, move);
      previous = move;
    }
  }
  write_part(out, ClientPart::End);
}

ClientMessage read_client_message(ByteSpan bytes, std::int32_t checksum_feed, const CommandLog& server_commands) {
  BitReader in(bytes);
  ClientMessage message;
  message.server_id = in.i32();
  message.last_message = in.i32();
  message.last_command = in.i32();
  auto part = static_cast<ClientPart>(in.u8());
  for (; part == ClientPart::Command && message.commands.size() <= max_reliable_commands;
       part = static_cast<ClientPart>(in.u8())) {
    const ClientMessage::Command command{.number = in.i32(), .text = in.text()};
    if (!in.has_failed()) message.commands.push_back(command);
  }
  for (; part == ClientPart::SpeexVoice || part == ClientPart::OpusVoice; part = static_cast<ClientPart>(in.u8())) {
    in.skip_bytes(15);  // Which frames these are, and who is to hear them.
    in.skip_bytes(in.i16());
  }
  if (part == ClientPart::Moves || part == ClientPart::MovesWithoutDelta) {
    message.allows_delta = part == ClientPart::Moves;
    read_moves(in, key_of(message, checksum_feed, server_commands), message.moves);
  } else if (part != ClientPart::End) {
    in.fail();
  }
  message.is_damaged = in.has_failed();
  return message;
}

}  // namespace mesquite::games::quake3
