#include "games/quake2/client/tape.hpp"

#include "games/quake2/protocol/channel.hpp"
#include "games/quake2/protocol/demo_file.hpp"

namespace mesquite::games::quake2 {
namespace {

using namespace message;

// What is for the connection, and not for whoever watches.
bool is_private(const ServerMessage& message) {
  return std::holds_alternative<ConsoleText>(message) || std::holds_alternative<Disconnect>(message) ||
         std::holds_alternative<Reconnect>(message) || std::holds_alternative<Download>(message);
}

}  // namespace

void Tape::add(const ServerMessage& message, const ClientState& client, const Decoder& decoder) {
  if (std::holds_alternative<NewLevel>(message)) last_frame_.reset();
  const auto* const frame = std::get_if<Frame>(&message);
  if (frame == nullptr) {
    if (last_frame_ && !is_private(message)) append(message);
    return;
  }
  if (!frame->is_whole || client.level.frames == 0) return;
  if (!last_frame_) describe_level(client.level, decoder);
  // Frame 0 cannot be named as the one before.
  const bool follows = last_frame_ && last_frame_->number > 0;
  ByteWriter out;
  write_frame(out, *frame, {follows ? last_frame_.get() : nullptr, decoder.baselines(), client.level.player_slots()});
  append(out.bytes());
  block_has_frame_ = true;
  last_frame_ = decoder.last_frame();
}

void Tape::end_packet() {
  if (block_has_frame_) end_block();
}

Bytes Tape::to_demo() const {
  ByteWriter out = blocks_;
  if (block_.size() > 0) write_demo_block(out, block_.bytes());
  write_demo_end(out);
  return out.release();
}

void Tape::describe_level(const KnownLevel& level, const Decoder& decoder) {
  end_block();
  NewLevel listing = level.listing;
  listing.is_demo = 1;
  append(listing);
  for (std::uint16_t number = 0; number < config::count; ++number) {
    const std::string& text = level.config_strings[number];
    // A status bar may be longer than a block.
    constexpr std::uint16_t places = 20;
    const std::size_t first_size = number == config::status_bar ? places * config::place_size : text.size();
    if (!text.empty()) append(ConfigString{number, text.substr(0, first_size)});
    if (text.size() > first_size) append(ConfigString{config::status_bar + places, text.substr(first_size)});
  }
  for (const EntityState& state : decoder.baselines()) {
    if (state.number != 0) append(Baseline{state});
  }
  append(Layout{level.layout});
  append(Inventory{level.inventory});
  // Other clients load the level when they are told to.
  append(ConsoleText{"precache\n"});
  end_block();
}

void Tape::append(const ServerMessage& message) {
  ByteWriter out;
  write_message(out, message);
  append(out.bytes());
}

// Other programs play a block by putting it in a packet.
void Tape::append(ByteSpan message) {
  constexpr std::size_t room = max_packet_size - 16;
  if (block_.size() + message.size() > room) end_block();
  block_.append(message);
}

void Tape::end_block() {
  if (block_.size() > 0) write_demo_block(blocks_, block_.release());
  block_has_frame_ = false;
}

}  // namespace mesquite::games::quake2
