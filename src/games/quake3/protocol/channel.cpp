#include "games/quake3/protocol/channel.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>

#include "base/byte_reader.hpp"
#include "base/byte_writer.hpp"
#include "games/quake3/protocol/bit_stream.hpp"

namespace mesquite::games::quake3 {
namespace {

constexpr std::size_t fragment_size = 1300;
constexpr std::uint32_t fragment_bit = 0x80000000;

}  // namespace

std::optional<std::uint16_t> qport_of(ByteSpan from_client) {
  if (from_client.size() < 6) return {};
  return static_cast<std::uint16_t>(from_client[4] | from_client[5] << 8);
}

std::vector<Bytes> Channel::send(ByteSpan message, const CommandLog& received) {
  const std::int32_t number = std::exchange(next_outgoing_, advanced_by(next_outgoing_, 1));
  Bytes body(message.begin(), message.end());
  if (dialect_ == Dialect::Legacy) scramble(body, end_, number, received);

  const bool is_cut = body.size() >= fragment_size;
  std::vector<Bytes> datagrams;
  // A short fragment ends a message, even if it has to be empty.
  for (std::size_t start = 0; start <= body.size(); start += fragment_size) {
    const ByteSpan part = ByteSpan(body).subspan(start, std::min(fragment_size, body.size() - start));
    ByteWriter out;
    out.u32(static_cast<std::uint32_t>(number) | (is_cut ? fragment_bit : 0));
    if (end_ == End::Client) out.u16(qport_);
    if (dialect_ == Dialect::Checked) out.u32(proof_for(number));
    if (is_cut) out.u16(start).u16(part.size());
    datagrams.push_back(out.append(part).release());
  }
  return datagrams;
}

std::optional<Bytes> Channel::receive(ByteSpan datagram, const CommandLog& sent) {
  const std::size_t qport_size = end_ == End::Server ? 2 : 0;
  const std::size_t header_size = 4 + qport_size + (dialect_ == Dialect::Checked ? 4 : 0);
  if (datagram.size() < header_size || datagram.size() - header_size > max_message_size) return {};
  ByteReader in(datagram, {});
  const std::uint32_t first = in.u32();
  const auto number = static_cast<std::int32_t>(first & ~fragment_bit);
  in.skip(qport_size);
  if (number <= last_incoming_ || (dialect_ == Dialect::Checked && in.u32() != proof_for(number))) return {};

  const ByteSpan body = datagram.subspan(header_size);
  const bool is_cut = (first & fragment_bit) != 0;
  if (is_cut && !gather(number, body)) return {};
  Bytes message = is_cut ? std::exchange(gathered_, {}) : Bytes(body.begin(), body.end());
  last_incoming_ = number;
  if (dialect_ == Dialect::Legacy) scramble(message, end_ == End::Client ? End::Server : End::Client, number, sent);
  return message;
}

std::uint32_t Channel::proof_for(std::int32_t number) const {
  const auto challenge = static_cast<std::uint32_t>(challenge_);
  return challenge ^ (challenge * static_cast<std::uint32_t>(number));
}

// It undoes itself. The numbers that open a message make the key, and the bytes taken to hold them stay as they are.
void Channel::scramble(Bytes& message, End sender, std::int32_t number, const CommandLog& acknowledged) const {
  BitReader opening(message);
  std::int32_t key = challenge_;
  if (sender == End::Client) {
    key ^= opening.i32();
    key ^= opening.i32();
  } else {
    key ^= number;
  }
  const std::string& command = acknowledged[opening.i32()];
  std::size_t letter = 0;
  for (std::size_t i = sender == End::Client ? 12 : 4; i < message.size(); ++i, ++letter) {
    if (letter >= command.size()) letter = 0;
    key ^= as_sent(command[letter]) << (i % 2);
    message[i] ^= static_cast<std::uint8_t>(key);
  }
}

// Returns whether the message is whole. Fragments count only in their order.
bool Channel::gather(std::int32_t number, ByteSpan fragment) {
  if (fragment.size() < 4) return false;
  ByteReader in(fragment, {});
  const std::size_t start = in.u16();
  const std::size_t size = in.u16();
  if (std::exchange(gathered_number_, number) != number) gathered_.clear();
  if (start != gathered_.size() || size > in.remaining() || start + size > max_message_size) return false;
  const ByteSpan part = in.take(size);
  gathered_.insert(gathered_.end(), part.begin(), part.end());
  return size != fragment_size;
}

}  // namespace mesquite::games::quake3
