// The parts of checking Doom, Heretic, Hexen and Strife.
#pragma once

#include "formats/doom/map_lumps.hpp"
#include "study/check/report.hpp"
#include "study/maps/glossary.hpp"

namespace mesquite::study {

// "SIDEDEFS entry 212"
std::string entry_in(std::string_view lump, std::size_t number);

// What a game's maps can draw on. Any thread may use it.
class Stock {
 public:
  // The content must outlive it.
  explicit Stock(const games::sector::SectorContent& source);

  bool has_mods() const { return content.identity().files.size() > 1; }
  // It comes from a mod, or there is none.
  bool is_own(const vfs::Lump& lump) const;
  // The lump that a sound should be in, if it is not there.
  std::optional<Name8> missing_lump_of(games::sector::SoundId sound) const;
  // "TROOA", if no lump has that picture from any side.
  std::optional<std::string> missing_picture_of(const games::sector::StateInfo& state) const;

  const games::sector::SectorContent& content;
  Glossary glossary;
  std::vector<Name8> patches;
  std::map<Name8, formats::doom::TextureRecipe> recipes;
  // By "TROOA": a bit for each of the eight sides, and the last lump to give any.
  std::map<std::string, std::pair<std::uint8_t, const vfs::Lump*>> sprite_frames;
};

// Textures, flats, sprites, sounds, songs and demos, whether or not a map uses them.
void check_lumps(const Stock& stock, Report& report);

// A map's lines and sectors as shapes, and the sizes of its tables.
void check_geometry(const formats::doom::Map& map, Report& report);
void check_limits(const Stock& stock, const formats::doom::MapLumps& lumps, const formats::doom::Map& map,
                  Report& report);
// Its textures and flats; its things, with their pictures and sounds.
void check_surfaces(const Stock& stock, const formats::doom::Map& map, Report& report);
void check_things(const Stock& stock, const formats::doom::Map& map, Report& report);
// Its specials, and all that they lead to.
void check_specials(const Stock& stock, const formats::doom::Map& map, Report& report);

}  // namespace mesquite::study
