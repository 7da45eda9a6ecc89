#include "games/quake2/client/decoder.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace mesquite::games::quake2 {

ServerMessage Decoder::read(ByteReader& in) {
  constexpr std::uint8_t recorded_by_server = 2;
  ServerMessage next = read_message(in, {version_, baselines_, frames_});
  if (const auto* const level = std::get_if<message::NewLevel>(&next)) {
    if (level->version < oldest_demo_version || level->version > protocol_version) {
      in.fail(fmt::format("it is in protocol {}, and Mesquite knows {} to {}", level->version, oldest_demo_version,
                          protocol_version));
    }
    if (level->is_demo == recorded_by_server) in.fail("it was made by `serverrecord`, and has no player to watch");
    *this = {};
    version_ = level->version;
  } else if (const auto* const baseline = std::get_if<message::Baseline>(&next)) {
    const auto number = static_cast<std::size_t>(baseline->state.number);
    baselines_.resize(std::max(baselines_.size(), number + 1));
    baselines_[number] = baseline->state;
  } else if (const auto* const frame = std::get_if<message::Frame>(&next)) {
    last_frame_ = frame->is_whole ? std::make_shared<message::Frame>(*frame) : nullptr;
    frames_[static_cast<std::size_t>(frame->number) % frames_.size()] = last_frame_;
  }
  return next;
}

}  // namespace mesquite::games::quake2
