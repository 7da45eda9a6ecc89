#include "games/quake2/protocol/channel.hpp"

#include "base/byte_reader.hpp"
#include "base/byte_writer.hpp"

namespace mesquite::games::quake2 {
namespace {

constexpr std::string_view out_of_band_mark = "\xFF\xFF\xFF\xFF";
constexpr std::uint32_t top_bit = 1U << 31;
constexpr std::size_t header_size = 8;
constexpr std::size_t tagged_header_size = 10;
// The original keeps this much of a packet free of reliable messages.
constexpr std::size_t reserve = 16;

}  // namespace

Bytes out_of_band(std::string_view text) {
  return ByteWriter()
      .append(bytes_of(out_of_band_mark))
      .append(bytes_of(text.substr(0, max_packet_size - out_of_band_mark.size())))
      .release();
}

std::optional<std::string_view> out_of_band_text(ByteSpan packet) {
  if (!as_text(packet).starts_with(out_of_band_mark)) return std::nullopt;
  const std::string_view text = as_text(packet).substr(out_of_band_mark.size());
  return text.substr(0, text.find('\0'));
}

std::optional<std::uint16_t> client_tag(ByteSpan packet) {
  if (packet.size() < tagged_header_size) return std::nullopt;
  return ByteReader(packet.subspan(header_size), {}).u16();
}

void Channel::send_reliable(ByteSpan messages) {
  if (messages.empty()) return;
  const std::size_t room = packet_size_ - reserve;
  if (messages.size() > room || waiting_size_ + messages.size() > max_reliable_backlog) {
    has_overflowed_ = true;
    return;
  }
  if (waiting_.empty() || waiting_.back().size() + messages.size() > room) waiting_.emplace_back();
  waiting_.back().insert(waiting_.back().end(), messages.begin(), messages.end());
  waiting_size_ += messages.size();
}

// A part was lost if the peer has seen a later packet and still does not acknowledge it.
bool Channel::has_reliable_to_send() const {
  return unacknowledged_.empty() ? !waiting_.empty() : acknowledged_sequence_ >= reliable_sent_before_;
}

Bytes Channel::pack(ByteSpan unreliable) {
  const bool is_reliable = has_reliable_to_send();
  if (is_reliable && unacknowledged_.empty()) {
    unacknowledged_ = std::move(waiting_.front());
    waiting_.pop_front();
    waiting_size_ -= unacknowledged_.size();
    sent_parity_ = !sent_parity_;
  }
  ByteWriter out;
  out.u32(next_sequence_++ | (is_reliable ? top_bit : 0)).u32(received_sequence_ | (received_parity_ ? top_bit : 0));
  if (tag_) out.u16(*tag_);
  if (is_reliable) {
    out.append(unacknowledged_);
    reliable_sent_before_ = next_sequence_;
  }
  if (out.size() + unreliable.size() <= packet_size_) out.append(unreliable);
  return out.release();
}

std::optional<ByteSpan> Channel::unpack(ByteSpan packet) {
  const std::size_t header = tag_ ? header_size : tagged_header_size;
  if (packet.size() < header) return std::nullopt;
  ByteReader in(packet, {});
  const std::uint32_t own = in.u32();
  const std::uint32_t ours = in.u32();
  const std::uint32_t sequence = own & ~top_bit;
  if (sequence <= received_sequence_ || (ours & ~top_bit) >= next_sequence_) return std::nullopt;

  lost_ = sequence - received_sequence_ - 1;
  received_sequence_ = sequence;
  acknowledged_sequence_ = ours & ~top_bit;
  if ((ours >= top_bit) == sent_parity_) unacknowledged_.clear();
  if (own >= top_bit) received_parity_ = !received_parity_;
  return packet.subspan(header);
}

}  // namespace mesquite::games::quake2
