// What the numbers in a map of Doom, Heretic, Hexen or Strife mean, by the game's own tables.
#pragma once

#include <map>
#include <optional>

#include "games/sector/sector_content.hpp"
#include "study/maps/symbols.hpp"

namespace mesquite::study {

enum class SectorGame : std::uint8_t { Doom, Heretic, Hexen, Strife };

struct ThingMeaning {
  std::optional<Symbol> symbol;  // None for what is never seen.
  KeyColour key = KeyColour::None;
  games::sector::ThingTypeId type;  // None for a start, or another mere place.
};

struct SpecialMeaning {
  enum class Aim : std::uint8_t {
    Nothing,
    SectorBehind,
    Sectors,      // By their tag.
    Destination,  // In a sector with that tag, or in Hexen with that thing id.
    Polyobject,
    Script,
    Map,
    NextMap,
    SecretMap,
  };

  std::optional<Symbol> symbol;  // None for what is only for looks.
  Aim aim = Aim::Nothing;
  int target = 0;
  KeyColour key = KeyColour::None;
};

enum class Ground : std::uint8_t { Plain, Secret, Harmful, Ending, Unknown };

class Glossary {
 public:
  // The content must outlive it.
  explicit Glossary(const games::sector::SectorContent& content);

  SectorGame game() const { return game_; }
  formats::doom::MapFormat format() const;
  const games::sector::Definitions& definitions() const { return definitions_; }
  Name8 sprite_name(scene::SpriteId sprite) const { return sprite_names_[sprite.index]; }

  // Where a game starts, if no map is named. Throws DataError if there is no such map.
  Name8 map_named(const std::string& name) const;

  // These give nothing for a number that the game does not know.
  std::optional<ThingMeaning> thing(int editor_number) const;
  std::optional<SpecialMeaning> special(const formats::doom::Line& line) const;

  Ground ground(int sector_special) const;

 private:
  void add_places();

  const games::sector::SectorContent& content_;
  SectorGame game_ = SectorGame::Doom;
  games::sector::Definitions definitions_;
  std::span<const Name8> sprite_names_;
  std::map<int, ThingMeaning> things_;
};

}  // namespace mesquite::study
