#include "games/quake2/server/destination.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "games/quake2/protocol/states.hpp"

namespace mesquite::games::quake2 {
namespace {

constexpr std::string_view map_folder = "maps/";
constexpr std::string_view map_ending = ".bsp";

// Removes the mark and all after it, and returns what was after it.
std::string take_tail(std::string_view& text, char mark) {
  const std::size_t place = text.find(mark);
  if (place == std::string_view::npos) return {};
  std::string tail(text.substr(place + 1));
  text = text.substr(0, place);
  return tail;
}

}  // namespace

Destination Destination::read(std::string_view text) {
  const std::string where = printable(text.substr(0, config::place_size));
  Destination destination;
  destination.next = take_tail(text, '+');
  destination.spawn_point = take_tail(text, '$');
  destination.starts_unit = text.starts_with('*');
  std::string& name = destination.name = to_lower(text.substr(destination.starts_unit ? 1 : 0));
  if (name.starts_with(map_folder)) name.erase(0, map_folder.size());
  if (name.ends_with(map_ending)) name.resize(name.size() - map_ending.size());

  // Libraries and clients have fixed room for each.
  if (name.empty() || name.size() + map_folder.size() + map_ending.size() >= config::place_size ||
      destination.spawn_point.size() >= config::place_size)
    throw DataError(where.empty() ? "map" : where, "the name is empty, or too long", "Name a map, as in base1.");
  if (name.ends_with(".dm2")) throw DataError(where, "a server does not play demos", "Open the demo itself.");
  destination.kind = name.ends_with(".cin") ? Kind::Cinematic : name.ends_with(".pcx") ? Kind::Picture : Kind::Map;
  return destination;
}

}  // namespace mesquite::games::quake2
