// Small Doom maps for tests, made of rectangular rooms. Where two rooms touch, there is an opening.
//
//   MapBuilder map;
//   const SectorId hall = map.add({.width = 512});
//   const SectorId door = map.add_east({.width = 16, .ceiling = 0});
//   map.add_east({.floor = 24, .special = 9});
//   map.between(hall, door, {.special = 1});
//   map.put(hall, MapBuilder::player_start);
//   const vfs::Wad wad = map.wad();
#pragma once

#include <cstdint>
#include <map>
#include <random>
#include <utility>
#include <vector>

#include "formats/doom/map.hpp"

namespace mesquite::test {

// Textures and flats default to ones that Doom, Doom II and Freedoom all have.
struct Room {
  int x = 0;  // Of the south-west corner.
  int y = 0;
  int width = 256;
  int depth = 256;
  int floor = 0;
  int ceiling = 128;
  std::int16_t light = 160;
  std::int16_t special = 0;
  std::int16_t tag = 0;
  Name8 floor_flat = "FLOOR4_8";
  Name8 ceiling_flat = "CEIL3_5";
};

struct Wall {
  std::int16_t special = 0;
  std::int16_t tag = 0;
  Flags<formats::doom::LineFlag> flags;  // Besides TwoSided on an opening, or Blocking on a solid wall.
  Name8 texture = "STARTAN3";            // An opening has it above and below.
};

struct Spot {
  int x = 0;  // From the middle of the room.
  int y = 0;
  std::int16_t degrees = 0;
  Flags<formats::doom::ThingOption> options{formats::doom::ThingOption::Easy, formats::doom::ThingOption::Medium,
                                            formats::doom::ThingOption::Hard};
};

enum class Compass { West, North, East, South };

class MapBuilder {
 public:
  using SectorId = formats::doom::SectorId;

  static constexpr std::int16_t player_start = 1;

  explicit MapBuilder(Name8 name = "MAP01") : name_(name) {}

  // Rooms must not overlap.
  SectorId add(const Room& room);
  // Against the room added last: `x` and `y` count from its south-east, or north-west, corner.
  SectorId add_east(Room room);
  SectorId add_north(Room room);

  // The opening between two rooms. Its front, from which it can be used, faces the first.
  void between(SectorId front, SectorId back, const Wall& wall);
  // The solid parts of one side of a room.
  void wall(SectorId room, Compass side, const Wall& wall);
  // `type` is the number that map editors use.
  void put(SectorId room, std::int16_t type, const Spot& spot = {});

  // Things, vertices, lines, sides and sectors only. Change it and pass it to wad_of for what rooms cannot express.
  formats::doom::Map geometry() const;
  // Without nodes, blockmap or reject table, so that loading it warns and builds the first two.
  vfs::Wad wad() const;
  formats::doom::Map load() const;

 private:
  Name8 name_;
  IdVector<SectorId, Room> rooms_;
  std::map<std::pair<SectorId, SectorId>, Wall> openings_;
  std::map<std::pair<SectorId, Compass>, Wall> walls_;
  std::vector<formats::doom::Thing> things_;
};

// "test.wad", holding the things, vertices, lines, sides and sectors of a map.
vfs::Wad wad_of(const formats::doom::Map& map);

// A square of crooked rooms, `side` to a side, with uneven floors and some left out. The player starts in the first.
formats::doom::Map random_map(int side, std::mt19937& random);

// As `mesquite map nodes` leaves it.
vfs::Wad with_nodes(const vfs::Wad& wad);

// Replaces the first lump of that name, or adds one at the end.
vfs::Wad with_lump(const vfs::Wad& wad, Name8 name, ByteSpan bytes);

// For a WAD of one map: changes a few bytes in one of its lumps.
vfs::Wad with_damaged_lump(const vfs::Wad& wad, std::mt19937& random);

}  // namespace mesquite::test
