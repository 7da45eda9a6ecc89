// Datagrams that belong to no connection: queries, challenges, requests to connect, and their answers.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/bytes.hpp"

namespace mesquite::games::quake3 {

bool is_out_of_band(ByteSpan datagram);

Bytes out_of_band_packet(std::string_view text);
// The one kind that is compressed.
Bytes connect_packet(std::string_view user_info);

struct OutOfBand {
  std::string line;  // The first, which is a command. That of a connect_packet is `connect "USER INFO"`.
  std::string rest;  // As it came, zeros and all.
};

// Nothing if it is not out of band, or cannot be expanded.
std::optional<OutOfBand> read_out_of_band(ByteSpan datagram);

}  // namespace mesquite::games::quake3
