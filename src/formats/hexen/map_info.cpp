#include "formats/hexen/map_info.hpp"

#include <algorithm>

namespace mesquite::formats::hexen {
namespace {

constexpr int largest_number = 32767;
constexpr std::array<std::string_view, 7> disc_tracks{"cdtrack",       "cd_start_track", "cd_end1_track",
                                                      "cd_end2_track", "cd_end3_track",  "cd_intermission_track",
                                                      "cd_title_track"};

// Later ports write "MAP07" for 7.
int read_map_number(Words& words) {
  const Name8 name = words.peek();
  const auto number = static_cast<int>(name.text().starts_with("MAP") ? leading_number(name.text().substr(3, 2)) : 0);
  if (number < 1) return words.number("a map's number", 1, last_map);
  words.word("a map's name");
  return number;
}

Sky read_sky(Words& words) {
  Sky sky{.texture = words.word("a texture's name")};
  const bool has_speed = words.next_is_on_this_line() || words.peek().find_first_of("-0123456789") == 0;
  if (has_speed) sky.drift = Fixed::from_int(words.number("a sky's speed", -largest_number, largest_number)) >> 8;
  return sky;
}

void read_property(Words& words, MapInfo& map) {
  if (words.accept("cluster")) {
    map.hub = words.number("a cluster", 0, largest_number);
  } else if (words.accept("warptrans")) {
    map.warp_number = words.number("a warp number", 0, largest_number);
  } else if (words.accept("next")) {
    map.next = Name8(words.peek()).text().starts_with("MAP") ? read_map_number(words)
                                                             : words.number("the next map", 0, largest_number);
  } else if (words.accept("sky1")) {
    map.skies[0] = read_sky(words);
  } else if (words.accept("sky2")) {
    map.skies[1] = read_sky(words);
  } else if (words.accept("doublesky")) {
    map.double_sky = true;
  } else if (words.accept("lightning")) {
    map.lightning = true;
  } else if (words.accept("fadetable")) {
    map.fade_table = words.word("a lump's name");
  } else if (std::ranges::any_of(disc_tracks, [&words](std::string_view keyword) { return words.accept(keyword); })) {
    words.word("a track's number");
  } else {
    words.skip_unknown();
  }
}

}  // namespace

std::map<int, MapInfo> read_map_info(Words& words) {
  std::map<int, MapInfo> maps;
  while (!words.at_end()) {
    if (!words.accept("map")) {
      words.skip_unknown();
      continue;
    }
    const int number = read_map_number(words);
    MapInfo& map = maps[number] = {.name = std::string(words.word("the map's name")), .warp_number = number};
    while (!words.at_end() && !words.next_is("map")) read_property(words, map);
  }
  return maps;
}

}  // namespace mesquite::formats::hexen
