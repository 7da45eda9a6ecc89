// A packet starts with a big-endian word of flags and its own length. Those of a connection then have a sequence
// number.
#include "games/quake1/protocol/channel.hpp"

#include <algorithm>

#include "base/byte_writer.hpp"

namespace mesquite::games::quake1 {
namespace {

constexpr std::uint32_t length_mask = 0xFFFF;
constexpr std::uint32_t piece_flag = 1U << 16;
constexpr std::uint32_t acknowledgement_flag = 1U << 17;
constexpr std::uint32_t last_piece_flag = 1U << 19;
constexpr std::uint32_t unreliable_flag = 1U << 20;
constexpr std::uint32_t control_flag = 1U << 31;

constexpr std::size_t header_size = 8;
constexpr std::size_t piece_size = 1024;  // The most that the original takes.
constexpr double resend_seconds = 0.5;

std::uint32_t word_at(ByteSpan bytes, std::size_t start) {
  std::uint32_t word = 0;
  for (const std::uint8_t byte : bytes.subspan(start, 4)) word = word << 8 | byte;
  return word;
}

ByteWriter& write_word(ByteWriter& out, std::uint32_t word) { return out.u32(__builtin_bswap32(word)); }

}  // namespace

Bytes control::pack(Code code, ByteSpan body) {
  ByteWriter out;
  return write_word(out, control_flag | (5 + body.size())).u8(static_cast<int>(code)).append(body).release();
}

std::optional<std::pair<control::Code, ByteSpan>> control::unpack(ByteSpan packet) {
  if (packet.size() < 5 || word_at(packet, 0) != (control_flag | packet.size())) return std::nullopt;
  return std::pair(static_cast<Code>(packet[4]), packet.subspan(5));
}

void Channel::queue(std::uint32_t flags, std::uint32_t sequence, ByteSpan body) {
  ByteWriter out;
  write_word(out, flags | (header_size + body.size()));
  packets_.push_back(write_word(out, sequence).append(body).release());
}

void Channel::send_reliable(Bytes message) { unsent_ = std::move(message); }

void Channel::send_unreliable(ByteSpan message) { queue(unreliable_flag, next_unreliable_++, message); }

std::optional<Bytes> Channel::receive(ByteSpan packet) {
  if (packet.size() < header_size) return std::nullopt;
  const std::uint32_t flags = word_at(packet, 0);
  const std::uint32_t sequence = word_at(packet, 4);
  const ByteSpan body = packet.subspan(header_size);
  if ((flags & length_mask) != packet.size() || (flags & control_flag) != 0) return std::nullopt;

  if ((flags & unreliable_flag) != 0) {
    if (sequence < expected_unreliable_) return std::nullopt;
    expected_unreliable_ = sequence + 1;
    return Bytes(body.begin(), body.end());
  }
  if ((flags & acknowledgement_flag) != 0 && sequence == next_piece_ && piece_sent_at_) {
    unsent_.erase(unsent_.begin(), unsent_.begin() + std::min<std::ptrdiff_t>(piece_size, std::ssize(unsent_)));
    piece_sent_at_.reset();
    ++next_piece_;
  }
  return (flags & piece_flag) != 0 ? receive_piece(sequence, body, (flags & last_piece_flag) != 0) : std::nullopt;
}

std::optional<Bytes> Channel::receive_piece(std::uint32_t sequence, ByteSpan body, bool is_last) {
  if (sequence > expected_piece_) return std::nullopt;
  const bool is_new = sequence == expected_piece_;
  if (is_new && received_.size() + body.size() > length_mask) return std::nullopt;
  // A repeat means that the first acknowledgement was lost.
  queue(acknowledgement_flag, sequence, {});
  if (!is_new) return std::nullopt;
  ++expected_piece_;
  received_.insert(received_.end(), body.begin(), body.end());
  return is_last ? std::optional(std::exchange(received_, {})) : std::nullopt;
}

std::vector<Bytes> Channel::take_packets(double now) {
  if (!unsent_.empty() && (!piece_sent_at_ || now - *piece_sent_at_ >= resend_seconds)) {
    piece_sent_at_ = now;
    queue(piece_flag | (unsent_.size() <= piece_size ? last_piece_flag : 0), next_piece_,
          ByteSpan(unsent_).first(std::min(unsent_.size(), piece_size)));
  }
  return std::exchange(packets_, {});
}

}  // namespace mesquite::games::quake1
