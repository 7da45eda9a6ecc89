#include <gtest/gtest.h>

#include "formats/doom/mus.hpp"
#include "formats/midi.hpp"
#include "formats/quake3/image.hpp"
#include "formats/recording.hpp"
#include "games/wolf/data/palettes.hpp"
#include "sample_files.hpp"
#include "study/files/reports/description.hpp"
#include "support/quake2_files.hpp"
#include "support/quake3_art.hpp"
#include "support/quake3_videos.hpp"
#include "support/quake_files.hpp"
#include "support/strife_files.hpp"
#include "support/test_sounds.hpp"
#include "support/test_zips.hpp"
#include "support/wolf_files.hpp"
#include "terrain/build/builder.hpp"

namespace mesquite::study {
namespace {

using test::Texel;

formats::quake3::Image decoded(const Extracted& result, const std::string& name) {
  return formats::quake3::read_png({name, result.files.at(name)});
}

Texel texel_at(const formats::quake3::Image& image, int x, int y) {
  Texel texel;
  std::copy_n(&image.pixels[4 * (y * image.width + x)], texel.size(), texel.begin());
  return texel;
}

// "WALL", of 4 by 2, with patch 0 at x = 0 and at x = 1.
Bytes wall_recipe(std::size_t unused) {
  ByteWriter out;
  out.u32(1).u32(8).name8("WALL").u32(0).u16(4).u16(2).append(Bytes(unused)).u16(2);
  for (const int x : {0, 1}) out.u16(x).u16(0).u16(0).append(Bytes(unused));
  return out.release();
}

TEST(Conversion, APatchKeepsItsColoursHolesAndOrigin) {
  const Extracted result = extracted(in_memory("a.wad", wad_with({{"PLAYPAL", ramp_palette()}, {"P", small_patch()}})));
  const auto image = decoded(result, "P.png");
  EXPECT_EQ(texel_at(image, 0, 0), (Texel{10, 245, 7, 255}));
  EXPECT_EQ(texel_at(image, 0, 1), (Texel{255, 0, 7, 255}));
  EXPECT_EQ(texel_at(image, 1, 0)[3], 0);
  EXPECT_NE(as_text(result.files.at("P.png")).find(std::string_view("grAb\0\0\0\5\xff\xff\xff\xfd", 12)),
            std::string::npos);
}

TEST(Conversion, APatchThatUsesEveryIndexKeepsItsHoles) {
  ByteWriter patch;
  patch.u16(2).u16(129).u32(0).u32(16).u32(16 + 133);
  for (int column = 0; column < 2; ++column) {
    patch.u8(0).u8(128).u8(0);
    for (int y = 0; y < 128; ++y) patch.u8(column * 128 + y);
    patch.u8(0).u8(0xff);
  }
  const auto image =
      decoded(extracted(in_memory("a.wad", wad_with({{"PLAYPAL", ramp_palette()}, {"P", patch.bytes()}}))), "P.png");
  EXPECT_EQ(texel_at(image, 1, 127), (Texel{255, 0, 7, 255}));
  EXPECT_EQ(texel_at(image, 0, 0), (Texel{0, 255, 7, 255}));
  EXPECT_EQ(texel_at(image, 0, 128)[3], 0);
}

TEST(Conversion, TexturesAreComposedFromDoomsRecipesAndStrifes) {
  for (const std::size_t unused : {4, 0}) {
    const Extracted result =
        extracted(in_memory("a.wad", wad_with({{"PLAYPAL", ramp_palette()},
                                               {"PNAMES", ByteWriter().u32(1).name8("P").release()},
                                               {"TEXTURE1", wall_recipe(unused)},
                                               {"P", small_patch()}})));
    EXPECT_EQ(as_text(result.files.at("TEXTURE1.txt")), "WALL 4 2\n* P 0 0\n* P 1 0\n");
    const auto image = decoded(result, "TEXTURE1/WALL.png");
    EXPECT_EQ(texel_at(image, 1, 1)[0], 255);
    EXPECT_EQ(texel_at(image, 2, 1)[0], 30);
    EXPECT_EQ(texel_at(image, 3, 1)[3], 0);
  }
}

TEST(Conversion, AModTakesThePaletteOfItsGameUnlessItHasOne) {
  REQUIRE_INSTALLED_GAME(freedoom, "freedoom2.wad");
  const vfs::Wad game(freedoom);
  const ByteSpan colour = game.find("PLAYPAL")->bytes.subspan(3 * 30);
  const Entry mod = in_memory("a.wad", wad_with({{"P", small_patch()}}));
  EXPECT_EQ(texel_at(decoded(extracted(mod, false, freedoom.name), "P.png"), 1, 1),
            (Texel{colour[0], colour[1], colour[2], 255}));
  const Entry own = in_memory("a.wad", wad_with({{"P", small_patch()}, {"PLAYPAL", ramp_palette()}}));
  EXPECT_EQ(texel_at(decoded(extracted(own, false, freedoom.name), "P.png"), 1, 1), (Texel{30, 225, 7, 255}));
}

TEST(Conversion, ALooseFileTakesThePaletteFromThePakAboveIt) {
  const test::ScratchFolder folder;
  folder.write("id1/pak0.pak", test::make_pak({{"gfx/palette.lmp", ramp_palette(1)}}));
  folder.write("id1/PAK1.PAK", test::make_pak({{"GFX/PALETTE.LMP", ramp_palette(2)}}));
  const Entry picture = open_entry(folder.write("id1/gfx/sign.lmp", test::quake_picture(4, 3, 9)));
  EXPECT_EQ(texel_at(decoded(extracted(picture), "sign.png"), 3, 2), (Texel{9, 246, 2, 255}));
}

TEST(Conversion, EachModInAZipTakesItsOwnPalette) {
  const Bytes picture = test::quake_picture(4, 3, 9);
  const Extracted result = extracted(
      in_memory("a.zip", test::make_zip({{"one/gfx/palette.lmp", ramp_palette(1)},
                                         {"one/gfx/a.lmp", picture},
                                         {"two/pak0.pak", test::make_pak({{"gfx/palette.lmp", ramp_palette(2)}})},
                                         {"two/pak1.pak", test::make_pak({{"gfx/a.lmp", picture}})}})));
  EXPECT_EQ(texel_at(decoded(result, "one/gfx/a.png"), 0, 0)[2], 1);
  EXPECT_EQ(texel_at(decoded(result, "two/pak1/gfx/a.png"), 0, 0)[2], 2);
}

TEST(Conversion, LaterPicturesKeepTheirColours) {
  test::NamedFiles files = test::quake2_art();
  files["a.wal"] = test::quake2_wal(7, 56);
  files["b.tga"] =
      test::tga_file(2, 2, [](int x, int y) { return Texel{1, 2, 3, static_cast<std::uint8_t>(x + 2 * y)}; });
  const Extracted result = extracted(in_memory("a.pak", test::make_pak(files)));
  EXPECT_EQ(result.failures, std::vector<std::string>());
  const auto [red, green, blue] = test::quake2_palette()[56];
  EXPECT_EQ(texel_at(decoded(result, "a.png"), 31, 0), (Texel{red, green, blue, 255}));
  EXPECT_EQ(texel_at(decoded(result, "b.png"), 0, 1), (Texel{1, 2, 3, 2}));
}

TEST(Conversion, WolfensteinsWallsStandUpright) {
  const Entry pages = in_memory("VSWAP.WL1", test::wolf_files(test::wolf_shareware, {}).at("VSWAP.WL1"));
  const Extracted result = extracted(pages);
  const auto [red, green, blue] = palettes_of(games::wolf::editions().front())[0][33];
  const auto wall = decoded(result, "walls/001.png");
  EXPECT_EQ(texel_at(wall, 1, 0), (Texel{red, green, blue, 255}));
  EXPECT_EQ(texel_at(wall, 0, 40), texel_at(wall, 0, 0));
  EXPECT_NE(texel_at(wall, 0, 0), texel_at(wall, 1, 0));
  EXPECT_EQ(texel_at(decoded(result, "sprites/001.png"), 0, 0)[3], 0);
}

TEST(Conversion, SoundsKeepTheirSamplesAndPitch) {
  Bytes tone = ByteWriter().u16(0).u16(140).release();
  tone.resize(tone.size() + 140, 25);  // An octave above the lowest.
  const Extracted result = extracted(in_memory(
      "a.wad",
      wad_with({{"DSA", ByteWriter().u16(3).u16(22050).u32(132).append(Bytes(132, 192)).release()}, {"DPA", tone}})));
  const formats::Sound sampled = formats::decode_recording(result.files.at("DSA.wav"), "DSA");
  EXPECT_EQ(sampled.sample_rate, 22050);
  EXPECT_EQ(sampled.samples, std::vector<std::int16_t>(100, 16384));

  const formats::Sound beep = formats::decode_recording(result.files.at("DPA.wav"), "DPA");
  int rises = 0;
  for (std::size_t i = 1; i < beep.samples.size(); ++i)
    rises += beep.samples[i - 1] < 0 && beep.samples[i] >= 0 ? 1 : 0;
  EXPECT_NEAR(beep.seconds(), 1, 0.001);
  EXPECT_NEAR(rises, 350, 2);
}

TEST(Conversion, MusBecomesMidiWithTheSameEventsAndTimes) {
  // An instrument, a note and a drum, a wait of 300 ticks, a bend, and the note's release.
  const Bytes mus =
      test::mus_file({0x40, 0, 30, 0x10, 0xbc, 100, 0x9f, 0xa3, 90, 0x82, 0x2c, 0x20, 200, 0x80, 60, 5, 0x60});
  const formats::Score original = formats::doom::read_mus(mus, "mus");
  const formats::Score copy = formats::read_midi(extracted(in_memory("d.mus", mus)).files.at("d.mid"), "midi");
  ASSERT_GE(original.events.size(), 5);
  ASSERT_EQ(copy.events.size(), original.events.size());
  for (std::size_t i = 0; i < copy.events.size(); ++i) {
    EXPECT_EQ(copy.events[i].message, original.events[i].message);
    EXPECT_NEAR(copy.events[i].time.count(), original.events[i].time.count(), 2);
  }
  EXPECT_NEAR(copy.length.count(), original.length.count(), 2);
}

TEST(Conversion, VideosBecomeFramesAndSound) {
  EXPECT_EQ(extracted(in_memory("a.cin", test::quake2_cinematic(2))).names(),
            (std::vector<std::string>{"a/frame-00000.png", "a/frame-00001.png", "a/sound.wav"}));
  const Extracted video = extracted(in_memory("b.roq", test::RoqWriter(16, 16).grey_frame(9).grey_frame(200).bytes()));
  EXPECT_EQ(texel_at(decoded(video, "b/frame-00001.png"), 3, 3), (Texel{200, 200, 200, 255}));
}

TEST(Conversion, ATerrainBecomesItsColoursAndHeights) {
  const test::ScratchFolder folder;
  terrain::build({.generated_side = 300}, folder.path() / "a.terrain");
  const Entry entry = open_entry(folder.path() / "a.terrain");
  EXPECT_EQ(describe(entry).facts.front().second, Value(true));
  const Extracted result = extracted(entry);
  EXPECT_EQ(decoded(result, "a/colours.png").width, 300);
  const Bytes greys = decoded(result, "a/heights.png").pixels;
  EXPECT_EQ(std::ranges::min(greys), 0);
}

TEST(Conversion, DialogueAndTextScreensBecomeText) {
  Bytes screen(4000, ' ');
  screen[2] = 0xc9;
  const std::vector<formats::strife::Speech> speeches{{.speaker = 3, .name = "Guard", .text = "Move\talong."}};
  const Extracted result = extracted(in_memory(
      "a.wad", wad_with({{"ENDOOM", screen}, {"SCRIPT01", write_dialogue(speeches, formats::strife::Dialect::Full)}})));
  EXPECT_EQ(as_text(result.files.at("ENDOOM.txt")), " ╔" + std::string(25, '\n'));
  EXPECT_NE(as_text(result.files.at("SCRIPT01.txt")).find("0\t3\tGuard\t\t0\t0\tMove?along.\n"), std::string::npos);
}

}  // namespace
}  // namespace mesquite::study
