// The full game, and the teaser that came from an earlier state of its engine.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "formats/strife/dialogue.hpp"
#include "game/content.hpp"
#include "games/sector/sources.hpp"
#include "games/sector/strife/tables/names.hpp"

namespace mesquite::games::sector::strife {

using Edition = formats::strife::Dialect;

inline constexpr int first_teaser_map = 32;

struct Release {
  std::string_view id;
  std::string_view name;
  Edition edition;
};

// None if it is not a whole game of Strife.
std::optional<Release> recognise(const vfs::Wad& game);

// Throws DataError.
std::shared_ptr<const game::Content> load(Sources sources, const Diagnostics& warn);

// What a number in that edition's dialogue means. None if nothing.
ThingTypeId thing_in_dialogue(Edition edition, int number);

// The teaser has no art for the rest.
bool has_weapon(Edition edition, WeaponId weapon);

// Songs go by number, from 1, in lines' tags and in a cheat.
namespace songs {
inline constexpr int title = 1;
inline constexpr int fast = 5;
inline constexpr int intro = 6;
inline constexpr int dark = 21;
inline constexpr int sad = 26;
inline constexpr int happy = 33;
inline constexpr int end = 34;
}  // namespace songs

int song_of_map(int map);
// Empty if there is no such song.
std::string song_lump(Edition edition, int song);

}  // namespace mesquite::games::sector::strife
