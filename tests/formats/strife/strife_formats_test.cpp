#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/byte_writer.hpp"
#include "formats/doom/textures.hpp"
#include "formats/strife/demo.hpp"
#include "formats/strife/dialogue.hpp"
#include "support/strife_files.hpp"
#include "support/test_files.hpp"

namespace mesquite::formats::strife {
namespace {

using testing::HasSubstr;

Speech shopkeeper() {
  return {.speaker = 2,
          .drops = 169,
          .name = "Sixteen letters!",
          .voice = "VOC1102",
          .text = "What can I get you?",
          .replies = {{186, {{{168, 5}}}, "Bolts", "Here.", -1, 7, "You're broke."}, {.text = "Nothing"}}};
}

std::vector<Speech> read(ByteSpan bytes, Dialect dialect, const Diagnostics& warn = ignore_warning) {
  return read_dialogue({"SCRIPT02", bytes, "town.wad"}, dialect, warn);
}

Demo short_demo() {
  return {.skill = 3, .map = 32, .fast = true, .commands = {{{25, -24, 0x100, 2}, Extra::UseItem, 176}, {}}};
}

TEST(StrifeDialogue, BothLayoutsReadBackWhatWasWritten) {
  std::vector speeches{shopkeeper(), Speech{.speaker = 6}};
  const Bytes teaser = write_dialogue(speeches, Dialect::Teaser);
  EXPECT_EQ(teaser.size(), 2 * 1488U);
  EXPECT_EQ(read(teaser, Dialect::Teaser), speeches);

  speeches[0].detour_items = {174, 0, 312};
  speeches[0].detour = 2;
  speeches[0].backdrop = "M_MERC";
  const Bytes full = write_dialogue(speeches, Dialect::Full);
  EXPECT_EQ(full.size(), 2 * 1516U);
  EXPECT_EQ(read(full, Dialect::Full), speeches);
}

TEST(StrifeDialogue, ReadsTheTeasersOwn) {
  if (!test::strife_teaser()) GTEST_SKIP() << "strife/strife0.wad is not unpacked";
  const vfs::Wad wad(*test::strife_teaser());
  const auto speeches = read(wad.find("SCRIPT33")->bytes, Dialect::Teaser);
  ASSERT_EQ(speeches.size(), 23U);
  EXPECT_EQ(speeches[11].name, "HARRIS");
  EXPECT_EQ(speeches[11].voice, "VOC1103");
  ASSERT_EQ(speeches[11].replies.size(), 2U);
  EXPECT_EQ(speeches[11].replies[0].next, -3);
  EXPECT_EQ(speeches[11].replies[0].log, 1101);
  EXPECT_EQ(read_demo({"DEMO1", wad.find("DEMO1")->bytes}, ignore_warning).commands.size(), 7270U);
}

TEST(StrifeDialogue, NamesWhatIsWrong) {
  const Bytes teaser = write_dialogue({{shopkeeper()}}, Dialect::Teaser);
  EXPECT_THAT(test::data_error_from([&] { read(teaser, Dialect::Full); }),
              HasSubstr("town.wad: SCRIPT02: it is dialogue for the teaser"));
  EXPECT_THAT(test::data_error_from([] { read(Bytes(1516 * (max_speeches + 1)), Dialect::Full); }),
              HasSubstr("the limit is 4096"));
  std::string warning;
  EXPECT_EQ(read(Bytes(2000), Dialect::Full, [&](const std::string& text) { warning = text; }).size(), 1U);
  EXPECT_THAT(warning, HasSubstr("cut short"));
}

TEST(StrifeDemo, ReadsBackWhatWasWritten) {
  const Bytes bytes = write_demo(short_demo());
  EXPECT_TRUE(looks_like_demo(bytes));
  EXPECT_EQ(bytes.size(), 16U + 2 * 6 + 1);
  const Demo demo = read_demo({"run.lmp", bytes}, ignore_warning);
  EXPECT_EQ(demo.commands, short_demo().commands);
  EXPECT_EQ(write_demo(demo), bytes);
}

TEST(StrifeDemo, RefusesNetworkGamesAndOtherVersions) {
  const auto error_with = [](std::size_t place, std::uint8_t value) {
    Bytes bytes = write_demo(short_demo());
    bytes[place] = value;
    return test::data_error_from([&] { read_demo({"run.lmp", bytes}, ignore_warning); });
  };
  EXPECT_THAT(error_with(9, 1), HasSubstr("network game"));
  EXPECT_THAT(error_with(0, 109), HasSubstr("not a Strife demo"));
  EXPECT_THAT(error_with(1, 5), HasSubstr("skill is 6"));
}

TEST(StrifeTextures, HaveShortEntries) {
  ByteWriter out;
  out.u32(1).u32(8).name8("DOOR").u32(0).u16(64).u16(72).u16(2).u16(0).u16(0).u16(5).u16(32).u16(-8).u16(9);
  const auto recipes = doom::read_short_texture_recipes({"TEXTURE1", out.bytes()});
  ASSERT_EQ(recipes.size(), 1U);
  EXPECT_EQ(recipes[0].height, 72);
  ASSERT_EQ(recipes[0].placements.size(), 2U);
  EXPECT_EQ(recipes[0].placements[1].y, -8);
  EXPECT_EQ(recipes[0].placements[1].patch, 9);
}

TEST(StrifeFormats, DamagedFilesAreRefusedOrReadStably) {
  std::mt19937 random(9);
  const Bytes dialogue = write_dialogue({{shopkeeper(), shopkeeper()}}, Dialect::Full);
  const Bytes demo = write_demo(short_demo());
  for (int round = 0; round < 300; ++round) {
    test::data_error_from([&] {
      const auto speeches = read(test::damaged(dialogue, random), Dialect::Full);
      EXPECT_EQ(read(write_dialogue(speeches, Dialect::Full), Dialect::Full), speeches);
    });
    test::data_error_from([&] {
      const Demo first = read_demo(File::holding("a.lmp", test::damaged(demo, random)), ignore_warning);
      EXPECT_EQ(read_demo(File::holding("b.lmp", write_demo(first)), ignore_warning).commands, first.commands);
    });
  }
}

}  // namespace
}  // namespace mesquite::formats::strife
