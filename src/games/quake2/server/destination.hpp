// Where a `map` or `gamemap` command leads: [*]NAME[$SPAWN_POINT][+WHAT_FOLLOWS]
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace mesquite::games::quake2 {

struct Destination {
  enum class Kind : std::uint8_t { Map, Cinematic, Picture };

  // Throws DataError.
  static Destination read(std::string_view text);

  Kind kind = Kind::Map;
  std::string name;  // In lower case: "base2", "ntro.cin" or "victory.pcx".
  std::string spawn_point;
  std::string next;          // Another destination, for when a cinematic has ended.
  bool starts_unit = false;  // The levels that have been left are forgotten.
};

}  // namespace mesquite::games::quake2
