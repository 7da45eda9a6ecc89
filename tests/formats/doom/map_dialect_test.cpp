#include "formats/doom/map_dialect.hpp"

#include <gtest/gtest.h>

#include "support/map_builder.hpp"
#include "support/test_files.hpp"

namespace mesquite::formats::doom {
namespace {

constexpr std::int16_t tag_in_use = 1;
constexpr std::int16_t classic_door = 1;

// A row of rooms whose every line has a special of the original's.
Map busy_map(int rooms) {
  test::MapBuilder builder;
  builder.put(builder.add({.tag = tag_in_use}), test::MapBuilder::player_start);
  for (int i = 1; i < rooms; ++i) builder.add_east({});
  Map map = builder.geometry();
  for (Line& line : map.lines) line.special = classic_door;
  return map;
}

Map with_specials(Map map, std::initializer_list<std::int16_t> specials, std::int16_t tag = tag_in_use) {
  for (auto line = map.lines.begin(); const std::int16_t special : specials) {
    line->special = special;
    line++->tag = tag;
  }
  return map;
}

std::string verdict(const Map& map) {
  const Dialect dialect = dialect_of(MapLumps(test::wad_of(map).lumps()));
  if (dialect.reliance == Reliance::None) return "classic";
  return (dialect.reliance == Reliance::Needed ? "needs " : "traces of ") + std::string(dialect.engine) + ": " +
         dialect.evidence;
}

TEST(Dialects, TheOriginalsSpecialsAndPlainJunkAreClassic) {
  Map map = with_specials(busy_map(1), {141, -1});
  map.lines.back().flags.bits |= 0xfe00;  // As in Doom's E2M7.
  EXPECT_EQ(verdict(map), "classic");
}

TEST(Dialects, ASmallMapNeedsThePortOfItsOnlyLift) {
  EXPECT_EQ(verdict(with_specials(busy_map(1), {181})), "needs Boom: has special 181 on linedef 0");
  EXPECT_EQ(verdict(with_specials(busy_map(1), {0x3c06}, 0)), "needs Boom: has special 15366 on linedef 0");
  EXPECT_EQ(verdict(with_specials(busy_map(1), {181, 350})), "needs ZDoom: has special 350 on linedef 1");
}

TEST(Dialects, ALargeMapMayHaveAFewStrays) {
  EXPECT_EQ(verdict(with_specials(busy_map(40), {181, 182, 183})), "traces of Boom: has special 181 on linedef 0");
  EXPECT_EQ(verdict(with_specials(busy_map(40), {181, 182, 183, 184})), "needs Boom: has special 181 on linedef 0");
}

TEST(Dialects, SpecialsThatActOnNothingOrOnlyOnLooksAreTraces) {
  EXPECT_EQ(verdict(with_specials(busy_map(1), {181}, 99)), "traces of Boom: has special 181 on linedef 0");
  EXPECT_EQ(verdict(with_specials(busy_map(1), {242, 260, 271, 85})), "traces of MBF: has special 271 on linedef 2");
}

TEST(Dialects, FlagsSectorsAndThingsAreEvidenceToo) {
  Map barred = busy_map(1);
  barred.lines.front().flags.bits |= 0x2000;
  EXPECT_EQ(verdict(barred), "needs MBF21: has flag 8192 on linedef 0");
  Map icy = busy_map(1);
  icy.sectors.front().special = 0x100;
  EXPECT_EQ(verdict(icy), "needs Boom: has special 256 on sector 0");
  Map lit = busy_map(1);
  lit.things.front().type = 9800;
  EXPECT_EQ(verdict(lit), "traces of ZDoom: has type 9800 on thing 0");
}

TEST(Dialects, OtherFormatsAreRefusedByName) {
  for (const auto& [lump, name] : {std::pair<Name8, std::string>{"TEXTMAP", "UDMF"}, {"BEHAVIOR", "Hexen's format"}}) {
    const vfs::Wad wad = test::with_lump(test::wad_of(busy_map(1)), lump, {});
    EXPECT_EQ(dialect_of(MapLumps(wad.lumps())).reliance, Reliance::Foreign);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, name,
                        test::data_error_from([&] { read_map(wad.lumps(), ignore_warning); }));
  }
}

}  // namespace
}  // namespace mesquite::formats::doom
