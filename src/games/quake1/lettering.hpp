// Quake's own character set: ASCII, a second copy in another colour, and some ornaments.
#pragma once

#include <string>
#include <string_view>

namespace mesquite::games::quake1 {

inline constexpr char other_colour = '\x80';

// Printable ASCII and line breaks, and nothing that could steer a terminal.
std::string to_plain_text(std::string_view text);

std::string in_other_colour(std::string_view text);

}  // namespace mesquite::games::quake1
