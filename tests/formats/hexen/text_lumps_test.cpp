#include <random>

#include <gtest/gtest.h>

#include "formats/hexen/animations.hpp"
#include "formats/hexen/map_info.hpp"
#include "formats/hexen/sound_info.hpp"
#include "support/test_files.hpp"

namespace mesquite::formats::hexen {
namespace {

using testing::IsSubstring;

constexpr std::string_view clean_maps =
    "map 8 \"The Keep\"\nwarptrans 2\nnext 3\ncluster 4\nsky1 SKY2 128\nsky2 SKY3 0\ndoublesky\nlightning\n"
    "fadetable FOGMAP\ncdtrack 13\nmap 9 Yard\n";
constexpr std::string_view sounds = "$ARCHIVEPATH o:\\a\\\n$MAP 1 Winnowr\nDoorOpen doropn\nChat ?\n$REGISTERED\n";
constexpr std::string_view sequences =
    ":Door\nplaytime DoorOpen 13\nvolume 50\ndelayrand 3 9\nplayrepeat Grind\nstopsound Thud\nend\n:Silence\nend\n";
constexpr std::string_view animations = "flat x_001\npic 1 tics 5\npic 3 rand 5 12\ntexture wall\npic 2 tics 1\n";

auto read(auto reader, std::string_view text, const Diagnostics& warn = ignore_warning) {
  Words words(bytes_of(text), "test.wad: LUMP", warn);
  return reader(words);
}

SoundInfo read_sounds(Words& words) {
  SoundInfo info;
  read_sound_info(words, info);
  return info;
}

std::string as_utf16(std::string_view ascii) {
  std::string text = "\xff\xfe";
  for (const char letter : ascii) text += {letter, '\0'};
  return text;
}

TEST(MapInfo, IsReadAlikeHoweverItIsTyped) {
  const std::string untidy =
      "\xef\xbb\xbf; mine\r\nMAP 08 \"The Keep\r\n\tWarpTrans 0x2 next MAP03;on\r\nCLUSTER +4// hub\r\n"
      "sky1 sky2 128 /* sky1 none\r\n0 */ sky2 \"sky3\"\r\nDoubleSky lightning fadetable fogmap\r\nmap map09 Yard\x1a";
  for (const std::string& text : {std::string(clean_maps), untidy, as_utf16(clean_maps)}) {
    const auto maps = read(read_map_info, text, [](const std::string& warning) { ADD_FAILURE() << warning; });
    const MapInfo& keep = maps.at(8);
    EXPECT_EQ(std::tuple(keep.name, keep.warp_number, keep.next, keep.hub), std::tuple("The Keep", 2, 3, 4));
    EXPECT_TRUE(keep.skies[0].texture == "SKY2" && keep.skies[1].texture == "SKY3" && keep.fade_table == "FOGMAP");
    EXPECT_EQ(keep.skies[0].drift, 1_fx / 2);
    EXPECT_TRUE(keep.double_sky && keep.lightning && !maps.at(9).lightning);
    EXPECT_EQ(maps.at(9).warp_number, 9);
  }
}

TEST(MapInfo, PassesOverTheKeywordsOfLaterPortsWithOneWarning) {
  std::vector<std::string> warnings;
  const auto maps = read(read_map_info, "map 1 A\nmusic cluster\npar 30\ncluster 2",
                         [&warnings](const std::string& text) { warnings.push_back(text); });
  EXPECT_EQ(maps.at(1).hub, 2);
  ASSERT_EQ(warnings.size(), 1U);
  EXPECT_PRED_FORMAT2(IsSubstring, "LUMP line 2: 'music'", warnings[0]);
}

TEST(HexenTexts, AnErrorNamesTheLineAndTheCause) {
  const auto error = [](auto reader, std::string_view text) {
    return test::data_error_from([&] { read(reader, text); });
  };
  EXPECT_PRED_FORMAT2(IsSubstring, "line 3: a cluster must be a whole number",
                      error(read_map_info, "map 1 A\n\ncluster x"));
  EXPECT_PRED_FORMAT2(IsSubstring, "from 1 to 99, not '100'", error(read_map_info, "map 100 A"));
  EXPECT_PRED_FORMAT2(IsSubstring, "ends where a sound's lump", error(read_sounds, "Chat"));
  EXPECT_PRED_FORMAT2(IsSubstring, "line 2: the longest time", error(read_animations, "flat a\npic 1 rand 9 3"));
  EXPECT_PRED_FORMAT2(IsSubstring, "limit", error(read_sounds, std::string(max_text_size + 1, ' ')));
}

TEST(SoundInfo, NamesLumpsAndSongs) {
  const SoundInfo info = read(read_sounds, sounds);
  EXPECT_EQ(info.lumps, (decltype(info.lumps){{"chat", "DEFAULT"}, {"dooropen", "DOROPN"}}));
  EXPECT_EQ(info.songs.at(1), "WINNOWR");
}

TEST(SoundSequences, BecomeSimpleSteps) {
  using enum SequenceStep::Kind;
  const auto all = read(read_sound_sequences, sequences);
  ASSERT_EQ(all.size(), 2U);
  std::vector<std::tuple<SequenceStep::Kind, std::string, int, int>> steps;
  for (const SequenceStep& step : all[0].steps) steps.emplace_back(step.kind, step.sound, step.amount, step.limit);
  EXPECT_EQ(steps, (decltype(steps){{Play, "dooropen", 0, 0},
                                    {Delay, "", 13, 0},
                                    {Volume, "", 50, 0},
                                    {Delay, "", 3, 9},
                                    {Repeat, "grind", 0, 0},
                                    {Hold, "", 0, 0}}));
  EXPECT_EQ(all[0].name + all[0].stop_sound + all[1].name, "doorthudsilence");
}

TEST(Animations, HaveFixedAndRandomTimes) {
  const auto all = read(read_animations, animations);
  ASSERT_EQ(all.size(), 2U);
  EXPECT_TRUE(all[0].is_flat && !all[1].is_flat);
  const AnimationFrame& frame = all[0].frames.at(1);
  EXPECT_EQ(std::tuple(frame.offset, frame.tics, frame.choices), std::tuple(2, 5, 8));
}

TEST(HexenTexts, DamagedOnesAreReadOrRefusedByName) {
  std::mt19937 random(1);
  const auto check = [&random](auto reader, std::string_view text) {
    const Bytes bytes = test::damaged(bytes_of(text), random);
    const std::string error = test::data_error_from([&] { read(reader, as_text(bytes)); });
    EXPECT_TRUE(error.empty() || error.starts_with("test.wad: LUMP")) << error;
  };
  for (int round = 0; round < 300; ++round) {
    check(read_map_info, clean_maps);
    check(read_sounds, sounds);
    check(read_sound_sequences, sequences);
    check(read_animations, animations);
  }
}

}  // namespace
}  // namespace mesquite::formats::hexen
