#include "games/quake3/protocol/out_of_band.hpp"

#include <algorithm>
#include <cstddef>

#include <fmt/core.h>

#include "games/quake3/protocol/adaptive_huffman.hpp"
#include "games/quake3/protocol/bit_stream.hpp"

namespace mesquite::games::quake3 {
namespace {

constexpr std::string_view mark = "\xFF\xFF\xFF\xFF";
constexpr std::string_view connect_word = "connect ";

OutOfBand split(std::string_view text) {
  const std::size_t end = std::min(text.find_first_of(std::string_view("\n\0", 2)), text.size());
  OutOfBand packet{.line = std::string(text.substr(0, std::min(end, max_text_size))),
                   .rest = std::string(text.substr(std::min(end + 1, text.size())))};
  std::ranges::transform(packet.line, packet.line.begin(), as_sent);
  return packet;
}

}  // namespace

bool is_out_of_band(ByteSpan datagram) { return as_text(datagram).starts_with(mark); }

Bytes out_of_band_packet(std::string_view text) {
  const std::string packet = std::string(mark).append(text);
  return {packet.begin(), packet.end()};
}

Bytes connect_packet(std::string_view user_info) {
  const Bytes packed = compress_adaptively(bytes_of(fmt::format("\"{}\"", user_info)));
  return out_of_band_packet(std::string(connect_word).append(as_text(packed)));
}

std::optional<OutOfBand> read_out_of_band(ByteSpan datagram) {
  if (!is_out_of_band(datagram)) return {};
  const std::string_view text = as_text(datagram).substr(mark.size());
  if (!text.starts_with(connect_word)) return split(text);
  const std::optional<Bytes> plain = expand_adaptively(bytes_of(text.substr(connect_word.size())));
  if (!plain) return {};
  return split(std::string(connect_word).append(as_text(*plain)));
}

}  // namespace mesquite::games::quake3
