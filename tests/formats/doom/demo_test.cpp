#include "formats/doom/demo.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "base/byte_writer.hpp"
#include "support/test_files.hpp"
#include "vfs/wad.hpp"

namespace mesquite::formats::doom {
namespace {

using testing::IsSubstring;
using Words = std::vector<std::string>;

class DemoFile : public testing::Test {
 protected:
  Demo read(const Bytes& bytes) {
    return read_demo({.name = "run.lmp", .bytes = bytes}, [this](const std::string& text) { warnings += text; });
  }
  std::string error_from(const Bytes& bytes) {
    return test::data_error_from([&] { read(bytes); });
  }

  Demo read_with_footer(ByteSpan footer) { return read(ByteWriter().append(two_tics).append(footer).release()); }
  Demo read_with_command_line(std::string_view line) {
    const vfs::Lump lump{.name = "CMDLINE", .bytes = bytes_of(line)};
    return read_with_footer(vfs::write_wad({&lump, 1}));
  }

  const Bytes two_tics{109, 3, 2, 7, 0, 0, 1, 0, 0, 1, 0, 0, 0, 50, 0xe8, 0xff, 0x15, 0, 0x80, 0x80, 0x81, 0x80};
  std::string warnings;
};

Demo random_demo(std::mt19937& random) {
  const auto below = [&](int bound) { return static_cast<int>(random() % bound); };
  const auto toss = [&] { return below(2) == 0; };
  Demo demo{toss(), below(5), 1 + below(4), 1 + below(32), below(3),
            toss(), toss(),   toss(),       below(4),      {toss(), toss(), toss(), toss()}};
  demo.present[demo.console_player] = true;
  demo.commands.resize(below(20) * std::ranges::count(demo.present, true));
  for (TicCommand& command : demo.commands) {
    command = {static_cast<std::int8_t>(below(255) - 127), static_cast<std::int8_t>(random()),
               static_cast<std::int16_t>(random() & (demo.long_tics ? 0xffff : 0xff00)),
               static_cast<std::uint8_t>(random())};
  }
  if (toss()) {
    demo.game = "DOOM2.WAD";
    demo.mods = {"my castle.wad", "castle.DEH", "-карта-.wad"};
    demo.mods.resize(below(4));
    if (toss()) demo.flags = {"-solo-net", "-complevel 4"};
  }
  return demo;
}

auto header_of(const Demo& demo) {
  return std::tuple(demo.long_tics, demo.skill, demo.episode, demo.map, demo.deathmatch, demo.respawn, demo.fast,
                    demo.no_monsters, demo.console_player, demo.present);
}

TEST_F(DemoFile, HasTheOriginalsLayout) {
  const Demo demo = read(two_tics);
  EXPECT_TRUE(header_of(demo) == header_of({.skill = 3, .episode = 2, .map = 7, .fast = true, .present = {true}}));
  ASSERT_EQ(demo.commands, (std::vector<TicCommand>{{50, -24, -256, 0x15}, {0, -128, -32768, 0x81}}));
  EXPECT_TRUE(demo.commands[0].attacks() && demo.commands[0].changes_weapon());
  EXPECT_EQ(demo.commands[0].weapon(), 2);
  EXPECT_TRUE(demo.commands[1].toggles_pause());
  EXPECT_EQ(write_demo(demo), two_tics);
}

TEST_F(DemoFile, ReadsBackWhatWasWritten) {
  std::mt19937 random(1);
  for (int round = 0; round < 500; ++round) {
    const Demo demo = random_demo(random);
    const Demo copy = read(write_demo(demo));
    ASSERT_TRUE(looks_like_demo(write_demo(demo)));
    ASSERT_TRUE(header_of(copy) == header_of(demo) && copy.commands == demo.commands) << round;
    ASSERT_EQ(copy.game, demo.game);
    ASSERT_EQ(copy.mods, demo.mods);
    ASSERT_EQ(copy.flags, demo.flags);
  }
  EXPECT_EQ(warnings, "");
}

TEST_F(DemoFile, FreedoomsOwnAreRewrittenByteForByte) {
  REQUIRE_INSTALLED_GAME(game, "freedoom2.wad");
  const vfs::Wad wad(game);
  for (const Name8 name : {"DEMO1", "DEMO2", "DEMO3"}) {
    const ByteSpan original = wad.find(name)->bytes;
    const Bytes rewritten = write_demo(read({original.begin(), original.end()}));
    EXPECT_TRUE(as_text(original).starts_with(as_text(rewritten))) << name.text();
  }
}

TEST_F(DemoFile, CutAnywhereItKeepsItsWholeTics) {
  const Bytes whole = write_demo({.present = {true, true}, .commands = std::vector<TicCommand>(6)});
  for (std::size_t size = 1; size < whole.size(); ++size) {
    const Bytes cut(whole.data(), whole.data() + size);
    if (size < 13) {
      EXPECT_PRED_FORMAT2(IsSubstring, "truncated within its header", error_from(cut));
    } else {
      EXPECT_EQ(read(cut).commands.size(), (size - 13) / 8 * 2);
      EXPECT_PRED_FORMAT2(IsSubstring, "no end marker", std::exchange(warnings, ""));
    }
  }
}

TEST_F(DemoFile, WhatCannotBePlayedIsNamed) {
  const std::vector<std::pair<Bytes, const char*>> openings{
      {{202, 0x1d}, "Boom"},
      {{203, 0x1d}, "MBF"},
      {{214, 0x1d}, "PrBoom"},
      {{221, 0x1d}, "MBF21"},
      {{255, 'P', 'R', '+', 'U', 'M'}, "UMAPINFO"},
      {{'F', 'O', 'R', 'M', 0, 0, 0, 0, 'Z', 'D', 'E', 'M'}, "ZDoom"},
      {{110}, "TASDoom"},
      {{2}, "version 1.2"},
      {{77}, "version would be 77"},
      {{109, 5}, "skill is 6"},
      {{109, 0, 1, 1, 0, 0, 0, 0, 1}, "own player"}};
  for (const auto& [opening, cause] : openings) {
    Bytes bytes = two_tics;
    std::ranges::copy(opening, bytes.begin());
    EXPECT_PRED_FORMAT2(IsSubstring, cause, error_from(bytes));
  }
  EXPECT_PRED_FORMAT2(IsSubstring, "empty", error_from({}));
}

TEST_F(DemoFile, AnEarlierVersionPlaysWithAWarning) {
  Bytes bytes = two_tics;
  bytes[0] = 106;
  EXPECT_EQ(read(bytes).commands.size(), 2U);
  EXPECT_PRED_FORMAT2(IsSubstring, "Doom 1.6", warnings);
}

TEST_F(DemoFile, IsLimitedToADay) {
  Bytes bytes = two_tics;
  bytes.resize(13);
  bytes.resize(13 + 4 * max_demo_tics);
  EXPECT_EQ(read(bytes).commands.size(), max_demo_tics);
  bytes.resize(bytes.size() + 4);
  EXPECT_PRED_FORMAT2(IsSubstring, "limit of 24 hours", error_from(bytes));
}

TEST_F(DemoFile, DamageIsRefusedOrLeavesADemoThatCanBePlayed) {
  std::mt19937 random(2);
  for (int round = 0; round < 3000; ++round) {
    const std::string error = test::data_error_from([&] {
      const Demo demo = read(test::damaged(write_demo(random_demo(random)), random));
      EXPECT_LE(demo.skill, 4);
      ASSERT_TRUE(demo.present.at(demo.console_player));
      EXPECT_EQ(demo.commands.size() % std::ranges::count(demo.present, true), 0U);
    });
    EXPECT_TRUE(error.empty() || error.starts_with("run.lmp: ")) << error;
  }
}

TEST_F(DemoFile, AFooterGivesFileNamesWithoutTheirFolders) {
  const Demo demo = read_with_command_line(
      R"(-IWAD "C:\Doom Files\DOOM2.WAD" -file "a b.wad" mods/c.wad -skill 4 -deh "d.deh" -solo-net -complevel 2)"
      "\n");
  EXPECT_EQ(demo.game, "DOOM2.WAD");
  EXPECT_EQ(demo.mods, (Words{"a b.wad", "c.wad", "d.deh"}));
  EXPECT_EQ(demo.flags, (Words{"-solo-net", "-complevel 2"}));
}

TEST_F(DemoFile, AFilesNameCannotAddToTheFooter) {
  const Demo demo = read(write_demo({.present = {true}, .game = "a\" -solo-net \"\n.wad"}));
  EXPECT_EQ(demo.game, "a -solo-net ?.wad");
  EXPECT_EQ(demo.flags, Words{});
}

TEST_F(DemoFile, NotesAndBrokenFootersAreIgnored) {
  for (const char* footer : {"Recorded with -file castle.wad", "PWAD", "PWAD and then some words"}) {
    const Demo demo = read_with_footer(bytes_of(footer));
    EXPECT_EQ(demo.commands.size(), 2U);
    EXPECT_EQ(demo.mods, Words{});
  }
  EXPECT_EQ(warnings, "");
}

}  // namespace
}  // namespace mesquite::formats::doom
