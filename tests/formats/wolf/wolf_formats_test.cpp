#include <random>

#include <gtest/gtest.h>

#include "formats/wolf/audio_chunks.hpp"
#include "formats/wolf/demo.hpp"
#include "formats/wolf/graphics_file.hpp"
#include "formats/wolf/page_file.hpp"
#include "support/test_files.hpp"
#include "support/wolf_files.hpp"

namespace mesquite::formats::wolf {
namespace {

// With runs, repeated phrases, and the values that the packers treat specially.
Words awkward_words(std::mt19937& random) {
  Words words;
  for (int pieces = random() % 60; pieces > 0; --pieces) {
    const auto special =
        std::to_array<std::uint16_t>({0xabcd, 0xa700, 0xa8ff, 0xa701, 0, static_cast<std::uint16_t>(random())});
    words.insert(words.end(), 1 + random() % 9, special[random() % special.size()]);
    const Words phrase(words.begin() + random() % words.size(), words.end());
    if (random() % 4 == 0 && words.size() < 600) words.insert(words.end(), phrase.begin(), phrase.end());
  }
  return words;
}

TEST(WolfCompression, EachKindGivesBackWhatWasPacked) {
  std::mt19937 random(1);
  for (int round = 0; round < 100; ++round) {
    const Words words = awkward_words(random);
    const Bytes runs = test::pack_rlew(words, 0xabcd);
    ByteReader in(runs, "runs");
    ASSERT_EQ(expand_rlew(in, words.size(), 0xabcd), words);
    EXPECT_TRUE(in.at_end());

    const Bytes bytes(reinterpret_cast<const std::uint8_t*>(words.data()),
                      reinterpret_cast<const std::uint8_t*>(words.data() + words.size()));
    const Bytes copies = test::pack_carmack(bytes);
    in = {copies, "copies"};
    ASSERT_EQ(expand_carmack(in, words.size()), bytes);

    const HuffmanTree tree = test::huffman_tree_for(round % 2 == 0 ? bytes : runs);
    const Bytes codes = test::pack_huffman(bytes, tree);
    in = {codes, "codes"};
    ASSERT_EQ(expand_huffman(in, bytes.size(), tree), bytes);
  }
}

TEST(WolfCompression, CarmackCopiesFromNearAndFarAndMayOverlap) {
  const Bytes packed{1, 2, 3, 4, 3, 0xa7, 2, 1, 0xa8, 1, 0, 0, 0xa7, 9};
  ByteReader in(packed, "test");
  EXPECT_EQ(expand_carmack(in, 7), (Bytes{1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 4, 9, 0xa7}));
}

TEST(WolfCompression, RefusesCopiesFromNowhereAndCodesWithoutEnd) {
  for (const Bytes& packed : {Bytes{1, 0xa7, 1}, Bytes{1, 2, 1, 0xa7, 0}, Bytes{1, 2, 1, 0xa8, 1, 0}}) {
    ByteReader in(packed, "test");
    EXPECT_THROW(expand_carmack(in, 2), DataError);
  }
  HuffmanTree circle{};
  circle.back() = {510, 510};
  const Bytes bits(100);
  ByteReader in(bits, "test");
  EXPECT_THROW(expand_huffman(in, 1, circle), DataError);
}

class WolfFormats : public testing::Test {
 protected:
  File file(const std::string& stem) const { return File::holding(stem + ".WL1", files.at(stem + ".WL1")); }

  Map map = test::wolf_map({"#####", "#P|a#", "#####"}, {{'a', 108}});
  test::WolfFiles files = test::wolf_files(test::wolf_shareware, {map});
};

TEST_F(WolfFormats, ReadsMaps) {
  const MapFile maps(file("MAPHEAD"), file("GAMEMAPS"));
  EXPECT_EQ(maps.read(0).walls, map.walls);
  EXPECT_EQ(maps.read(0).objects, map.objects);
  EXPECT_FALSE(maps.has(1));
}

TEST_F(WolfFormats, ReadsPages) {
  const PageFile pages(file("VSWAP"));
  EXPECT_EQ(pages.wall(3)[64], 35);
  const Picture sprite = pages.sprite(2);
  EXPECT_TRUE(sprite.column(23).empty());
  ASSERT_EQ(sprite.column(24).size(), 1U);
  EXPECT_EQ(sprite.column(24)[0].top, 48);
  EXPECT_EQ(sprite.pixels, Bytes(256, 130));
  EXPECT_EQ(pages.sound(0).samples.size(), 1000U);
  EXPECT_FALSE(pages.has_sound(1));
}

TEST_F(WolfFormats, ReadsPicturesAndFonts) {
  const GraphicsFile graphics(file("VGAHEAD"), file("VGADICT"), file("VGAGRAPH"));
  EXPECT_EQ(graphics.picture(98).width, 320);
  EXPECT_EQ(graphics.picture(20).pixels, Bytes(64, 20));
  EXPECT_EQ(graphics.font(1)['A'].pixels, Bytes(32));
}

TEST_F(WolfFormats, ReadsEffectsAndMusic) {
  const ChunkFile audio(file("AUDIOHED"), 4, file("AUDIOT"));
  EXPECT_NEAR(read_speaker_effect(audio[0], "").hertz.at(69), 497.2, 0.1);
  EXPECT_EQ(read_priority(audio[87], ""), 10);
  EXPECT_EQ(read_adlib_effect(audio[87], "").seconds(), 0.5 + adlib_release_seconds);
  EXPECT_EQ(read_imf(audio[261], "").writes, (std::vector<FmRecording::Write>{{0xb1, 0, 700}}));
}

TEST(WolfDemo, KeepsItsFramesAndNotesALowerSkill) {
  const Demo demo{.map = 9, .skill = 1, .frames = {{1, -100, 35}, {8, 0, -70}}};
  const Bytes bytes = write_demo(demo);
  EXPECT_EQ(bytes, (Bytes{9, 10, 0, 0xd1, 1, 156, 35, 8, 0, 186}));
  EXPECT_TRUE(looks_like_demo(bytes, false, false));
  EXPECT_EQ(read_demo({"run.dem", bytes}).frames, demo.frames);
  EXPECT_EQ(read_demo({"run.dem", bytes}).skill, 1);
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "run.dem: it gives its length as 10 bytes, and has 9",
                      test::data_error_from([&] { read_demo({"run.dem", ByteSpan(bytes).first(9)}); }));
}

TEST(WolfDemo, StopsAtTheMostThatItsLengthCanSay) {
  const Bytes bytes = write_demo({.frames = std::vector<DemoFrame>(30'000)});
  EXPECT_EQ(read_demo({"long.dem", bytes}).frames.size(), max_demo_frames);
}

}  // namespace
}  // namespace mesquite::formats::wolf
