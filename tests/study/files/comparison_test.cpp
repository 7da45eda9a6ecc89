#include "study/files/comparison.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "sample_files.hpp"
#include "support/acs_builder.hpp"
#include "support/map_builder.hpp"
#include "support/quake_files.hpp"
#include "support/test_zips.hpp"

namespace mesquite::study {
namespace {

std::string differences_between(const Bytes& before, const Bytes& after) {
  std::string text;
  for (const auto& [change, kind, name, detail] : compare_entries(in_memory("a", before), in_memory("b", after)))
    text += fmt::format("{} {} {}: {}\n", name_of(change), kind, name, detail);
  return text;
}

TEST(EntryComparison, PackagingAndLetterCaseAreNoDifference) {
  EXPECT_EQ(
      differences_between(test::make_zip({{"B", {2}}, {"Dir/A", {1}}}), test::make_pak({{"b", {2}}, {"dir\\a", {1}}})),
      "");
}

TEST(EntryComparison, EntriesAreAddedRemovedAndChangedAtAnyDepth) {
  const auto mod = [](const test::NamedFiles& files) { return test::make_zip({{"pak0.pak", test::make_pak(files)}}); };
  EXPECT_EQ(differences_between(mod({{"gone", {1}}, {"p.lmp", test::quake_picture(4, 3, 1)}, {"q", {1, 2, 3}}}),
                                mod({{"new", {1}}, {"p.lmp", test::quake_picture(8, 3, 1)}, {"q", {1, 2, 4}}})),
            "removed entry pak0.pak/gone: data, 1 bytes\n"
            "added entry pak0.pak/new: data, 1 bytes\n"
            "changed entry pak0.pak/p.lmp: width 4 -> 8\n"
            "changed entry pak0.pak/q: bytes: 1 of 3 differ, first at 2\n");
}

TEST(EntryComparison, OrderAndRepeatsCountInAWad) {
  EXPECT_EQ(differences_between(wad_with({{"A", {1}}, {"B", {1}}}), wad_with({{"B", {1}}, {"A", {1}}})),
            "changed order A: it now follows B\n");
  EXPECT_EQ(differences_between(wad_with({{"A", {1, 1}}, {"A", {2}}}), wad_with({{"A", {2}}})),
            "removed entry A: data, 2 bytes\n");
}

TEST(EntryComparison, TextsDifferByLine) {
  EXPECT_EQ(differences_between(test::text_bytes("a\r\nb\r\nc\r\n"), test::text_bytes("a\nx\nc\n")),
            "removed line 2: b\nadded line 2: x\n");
  EXPECT_EQ(differences_between(test::text_bytes("a\nb\n"), test::text_bytes("b\na\n")),
            "changed order 1: the same lines in another order\n");
}

TEST(EntryComparison, MapsAndProgramsAreSummedUp) {
  test::MapBuilder map;
  const auto room = map.add({});
  const Bytes empty = bytes_in(map.wad().file());
  map.put(room, test::MapBuilder::player_start);
  EXPECT_EQ(differences_between(empty, bytes_in(map.wad().file())), "changed entry MAP01: thing: 1 added\n");
  EXPECT_EQ(differences_between(wad_with({{"LIB", test::acs::behavior({{.number = 1}})}}),
                                wad_with({{"LIB", test::acs::behavior({{.number = 1}, {.number = 2}})}})),
            "changed entry LIB: script: 1 added\n");
}

TEST(EntryComparison, ADamagedEntryStillDiffers) {
  Bytes model = test::quake_mesh();
  model.resize(100);
  EXPECT_TRUE(differences_between(test::make_pak({{"m", model}}), test::make_pak({{"m", test::quake_mesh()}}))
                  .starts_with("changed entry m: size 100 -> "));
}

}  // namespace
}  // namespace mesquite::study
