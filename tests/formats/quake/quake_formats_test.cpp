#include <gtest/gtest.h>

#include "base/byte_reader.hpp"
#include "base/degrees.hpp"
#include "formats/quake/art.hpp"
#include "formats/quake/bsp.hpp"
#include "formats/quake/demo.hpp"
#include "formats/quake/models.hpp"
#include "formats/quake/progs.hpp"
#include "formats/quake/text_save.hpp"
#include "support/quake_files.hpp"
#include "support/test_files.hpp"
#include "support/test_zips.hpp"

namespace mesquite::formats::quake {
namespace {

using test::data_error_from;
using testing::IsSubstring;

File file_of(Bytes bytes) { return File::holding("test", std::move(bytes)); }
Bsp map_from(Bytes bytes) { return read_bsp(file_of(std::move(bytes)), std::nullopt, ignore_warning); }

Bytes with_word(Bytes bytes, std::size_t place, std::uint32_t word) {
  std::ranges::copy(ByteWriter().u32(word).bytes(), bytes.begin() + static_cast<std::ptrdiff_t>(place));
  return bytes;
}

std::size_t lump_start(const Bytes& map, int lump) { return ByteReader(ByteSpan(map).subspan(4 + 8 * lump), {}).u32(); }

TEST(QuakeMap, BothFormsGiveTheSameMap) {
  const Bsp narrow = map_from(test::quake_map("{}"));
  const Bsp wide = map_from(test::quake_map("{}", true));
  ASSERT_EQ(narrow.map.parts.size(), 3);
  EXPECT_EQ(narrow.entities, "{}");
  EXPECT_EQ(narrow.map.corners, wide.map.corners);
  EXPECT_EQ(narrow.hull_roots, wide.hull_roots);
  for (const Bsp* bsp : {&narrow, &wide}) {
    const LitMap& map = bsp->map;
    EXPECT_EQ(map.leaves[map.leaf_at({0, 0, 10})].contents, contents::empty);
    EXPECT_EQ(map.leaves[map.leaf_at({-400, 400, 10})].contents, contents::water);
    EXPECT_EQ(map.leaf_at({0, 0, -10}), 0);
    EXPECT_EQ(map.faces[2].s.samples, 65);
    EXPECT_EQ(map.faces[2].s.first_texel, -512);
  }
}

TEST(QuakeMap, ALoopInItsTreeIsRefused) {
  const Bytes map = test::quake_map("{}", true);
  for (const int lump : {5, 9})
    EXPECT_PRED_FORMAT2(IsSubstring, "has a loop",
                        data_error_from([&] { map_from(with_word(map, lump_start(map, lump) + 4, 0)); }));
}

TEST(QuakeMap, ABadIndexIsNamed) {
  const Bytes map = test::quake_map("{}", true);
  EXPECT_PRED_FORMAT2(IsSubstring, "test: faces entry 0: it names plane 90000",
                      data_error_from([&] { map_from(with_word(map, lump_start(map, 7), 90000)); }));
  EXPECT_PRED_FORMAT2(IsSubstring, "Half-Life", data_error_from([&] { map_from(with_word(map, 0, 30)); }));
}

TEST(QuakeMap, ADamagedTextureBecomesAChequerboardWithAWarning) {
  const Bytes map = test::quake_map("{}");
  std::string warning;
  const Bsp bsp = read_bsp(file_of(with_word(map, lump_start(map, 2) + 24, 4000)), std::nullopt,
                           [&](const std::string& text) { warning = text; });
  EXPECT_EQ(bsp.map.textures[0].mips[0].size(), 256);
  EXPECT_PRED_FORMAT2(IsSubstring, "chequerboard", warning);
}

TEST(QuakeMap, ColouredLightMustFitIt) {
  const File map = file_of(test::quake_map("{}"));
  std::string warning;
  const auto colours_from = [&](std::size_t size) {
    const File lit = file_of(ByteWriter().append(bytes_of("QLIT")).u32(1).append(Bytes(size)).release());
    return read_bsp(map, lit, [&](const std::string& text) { warning = text; }).map.colours.bytes.size();
  };
  EXPECT_EQ(colours_from(3 * 65 * 65), 3 * 65 * 65);
  EXPECT_EQ(warning, "");
  EXPECT_EQ(colours_from(300), 0);
  EXPECT_PRED_FORMAT2(IsSubstring, "another version of the map", warning);
}

TEST(QuakeMap, VisibilityRowsAreUnpacked) {
  const Bytes rows{0x05, 0, 2, 0x80};
  LitMap map{.leaves = std::vector<LitMap::Leaf>(33, {.visibility = 0}), .visibility = rows, .world_leaves = 32};
  LeafSet seen;
  map.add_visible_from(1, seen);
  for (std::size_t leaf = 0; leaf < 33; ++leaf)
    EXPECT_EQ(seen.contains(leaf), leaf == 1 || leaf == 3 || leaf == 32) << leaf;
}

TEST(QuakeMesh, GroupsPlayInALoopAndSeamsHaveTwoPlaces) {
  const Mesh mesh = read_mesh(file_of(test::quake_mesh()));
  EXPECT_EQ(mesh.position(0, 1), (Vec3{15.875F, -16, -16}));
  EXPECT_EQ(mesh.frames[1].at(0.05), 1);
  EXPECT_EQ(mesh.frames[1].at(0.25), 2);
  EXPECT_EQ(mesh.frames[1].at(0.35), 1);
  EXPECT_EQ(mesh.skins[0].at(0.15), 1);
  EXPECT_EQ(mesh.corners[mesh.triangles[0][0]].s, 0.5F);
  EXPECT_EQ(mesh.corners[mesh.triangles[1][0]].s, 4.5F);
  for (const Vec3 normal : Mesh::normals()) EXPECT_NEAR(length(normal), 1, 0.002);
}

TEST(QuakeFiles, EveryTruncationIsRefused) {
  const auto check = [](const Bytes& whole, const auto& read) {
    read(file_of(whole));
    for (std::size_t size = 0; size < whole.size(); size += 1 + size / 16)
      EXPECT_NE(
          data_error_from([&] { read(file_of({whole.begin(), whole.begin() + static_cast<std::ptrdiff_t>(size)})); }),
          "")
          << size;
  };
  check(test::quake_mesh(), read_mesh);
  check(test::quake_sprite(), read_sprite);
  check(test::idle_progs(), read_progs);
  check(test::quake_picture(4, 4, 0), read_picture);
  check(test::quake_map("{}"), [](const File& file) { read_bsp(file, std::nullopt, ignore_warning); });
  check(test::make_pak({{"a", {1, 2}}}), [](const File& file) { vfs::FileTree().add_pak(file); });
}

TEST(QuakeProgs, OperandsAndJumpsAreChecked) {
  const Bytes progs = test::idle_progs();
  const auto refusal = [&](std::uint32_t opcode_and_operand) {
    return data_error_from([&] { read_progs(file_of(with_word(progs, 68, opcode_and_operand))); });
  };
  EXPECT_PRED_FORMAT2(IsSubstring, "global 500", refusal(500 << 16 | 6));
  EXPECT_PRED_FORMAT2(IsSubstring, "statement 8", refusal(7 << 16 | 61));
  EXPECT_PRED_FORMAT2(IsSubstring, "instruction 113", refusal(113));
  EXPECT_PRED_FORMAT2(IsSubstring, "FTE", data_error_from([&] { read_progs(file_of(with_word(progs, 0, 7))); }));
}

TEST(QuakeSound, ItsCueAndLabelMakeALoop) {
  const Sound sound = read_sound(file_of(test::quake_looping_sound()));
  EXPECT_EQ(sound.loop_start, 100);
  EXPECT_EQ(sound.samples.size(), 600);
}

TEST(EntityText, TakesCommentsAndBareWordsAndNamesTheLineOfAFault) {
  const std::vector<TextEntity> entities = read_entities("// c\n{ \"a \" \"{x y}\" /* } */ b 2}\r\n{}", "map");
  ASSERT_EQ(entities.size(), 2);
  EXPECT_EQ(entities[0][0].key, "a");
  EXPECT_EQ(entities[0][0].value, "{x y}");
  EXPECT_EQ(entities[0][1].value, "2");
  EXPECT_PRED_FORMAT2(IsSubstring, "map line 2: it ends inside",
                      data_error_from([] { read_entities("{\n\"a\" \"b\"", "map"); }));
}

TEST(QuakeDemo, OneCutShortPlaysItsWholeBlocks) {
  ByteWriter out;
  write_demo_header(out);
  for (const float yaw : {1.0F, 2.0F}) write_demo_block(out, {{0, yaw, 0}, bytes_of("\1\1\1")});
  Bytes bytes = out.release();
  bytes.pop_back();
  std::string warning;
  const File file = file_of(bytes);
  const Demo demo = read_demo(file, [&](const std::string& text) { warning = text; });
  ASSERT_EQ(demo.blocks.size(), 1);
  EXPECT_EQ(demo.blocks[0].angles.y, 1);
  EXPECT_PRED_FORMAT2(IsSubstring, "truncated", warning);
}

TEST(FileTree, LaterFilesHideEarlierOnesInAnyLetterCase) {
  vfs::FileTree tree = test::tree_of({{"Maps/A.bsp", {1}}, {"maps/b.bsp", {2}}});
  tree.add_tree(test::tree_of({{"maps\\a.BSP", {3}}}));
  EXPECT_EQ(tree.find("MAPS/a.bsp")->bytes[0], 3);
  EXPECT_EQ(tree.paths("maps/", ".bsp"), (std::vector<std::string>{"maps/a.bsp", "maps/b.bsp"}));
  EXPECT_FALSE(tree.find("maps/../maps/a.bsp"));
}

TEST(Degrees, AgreeWithTheCLibraryAndAreExactOnTheDiagonals) {
  for (int tenths = -7200; tenths < 7200; tenths += 7) {
    const float degrees = static_cast<float>(tenths) / 10;
    const double radians = static_cast<float>(degrees * (M_PI / 180));
    EXPECT_NEAR(heading(degrees).x, std::cos(radians), 1e-7);
    EXPECT_NEAR(heading(degrees).y, std::sin(radians), 1e-7);
    EXPECT_NEAR(degrees_towards(std::cos(radians), std::sin(radians)),
                std::atan2(std::sin(radians), std::cos(radians)) * 180 / M_PI, 1e-11);
  }
  EXPECT_EQ(degrees_towards(-3, 3), 135);
  EXPECT_EQ(degrees_towards(0, -3), -90);
}

}  // namespace
}  // namespace mesquite::formats::quake
