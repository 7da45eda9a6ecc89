#include "scene/sector_art.hpp"

#include <random>

#include <gtest/gtest.h>

#include "base/byte_writer.hpp"
#include "formats/doom/patch.hpp"
#include "formats/doom/textures.hpp"
#include "support/test_files.hpp"

namespace mesquite::scene {
namespace {

using formats::doom::TextureRecipe;
using Lumps = std::vector<std::pair<Name8, Bytes>>;

struct Post {
  int stored_top;
  Bytes pixels;
};

// Every column has the same posts.
Bytes patch(int width, int height, const std::vector<Post>& posts) {
  ByteWriter out;
  out.u16(width).u16(height).u16(0).u16(0);
  for (int x = 0; x < width; ++x) out.u32(8 + 4 * width);
  for (const Post& post : posts) out.u8(post.stored_top).u8(post.pixels.size()).u8(0).append(post.pixels).u8(0);
  return out.u8(0xFF).release();
}

Bytes plain_patch(std::uint8_t colour) { return patch(4, 4, {{0, Bytes(4, colour)}}); }

Bytes texture_list(const std::vector<TextureRecipe>& recipes) {
  ByteWriter out;
  ByteWriter entries;
  out.u32(recipes.size());
  for (const TextureRecipe& recipe : recipes) {
    out.u32(4 + 4 * recipes.size() + entries.size());
    entries.name8(recipe.name).u32(0).u16(recipe.width).u16(recipe.height).u32(0).u16(recipe.placements.size());
    for (const auto& [x, y, number] : recipe.placements) entries.u16(x).u16(y).u16(number).u32(0);
  }
  return out.append(entries.bytes()).release();
}

Lumps small_game() {
  return {{"PLAYPAL", Bytes(768)},
          {"COLORMAP", Bytes(std::size_t{34} * 256)},
          {"PNAMES", ByteWriter().u32(3).name8("RAMP").name8("dot").name8("ABSENT").release()},
          {"TEXTURE1", texture_list({{"UNUSED", 4, 4, {{0, 0, 0}}},
                                     {"LONE", 6, 4, {{0, 2, 0}}},
                                     {"LAYERED", 4, 8, {{0, -1, 0}, {0, 6, 1}}},
                                     {"LONE", 4, 16, {}},
                                     {"BROKEN", 4, 4, {{0, 0, 2}}},
                                     {"HUGE", 30000, 30000, {}}})},
          {"RAMP", patch(4, 4, {{0, {1, 2, 3, 4}}})},
          {"DOT", patch(4, 1, {{0, {9}}})},
          {"S_START", {}},
          {"IMPSA0", plain_patch(10)},
          {"IMPSB2B8", plain_patch(11)},
          {"S_END", {}},
          {"F_START", {}},
          {"WATER1", Bytes(4096, 1)},
          {"WATER2", Bytes(4096, 2)},
          {"RAMP", Bytes(4096, 3)},
          {"F_END", {}}};
}

vfs::WadStack mount(const std::vector<Lumps>& files) {
  std::vector<vfs::Wad> wads;
  for (const Lumps& file : files) {
    std::vector<vfs::Lump> lumps;
    for (const auto& [name, bytes] : file) lumps.push_back({name, bytes});
    wads.emplace_back(File::holding("test.wad", vfs::write_wad(lumps)));
  }
  return vfs::WadStack(std::move(wads));
}

struct Loaded {
  explicit Loaded(const std::vector<Lumps>& files = {small_game()})
      : wads(mount(files)),
        art(wads, std::array{Name8("IMPS")}, [this](const std::string& warning) { warnings += warning; }) {}

  Bytes column(Name8 texture, int rows) const {
    const WallTexture& solid = art.solid_texture(art.find_texture(texture));
    Bytes colours;
    for (int y = 0; y < rows; ++y) colours.push_back(solid.shades.colours[solid.column(0)[y]]);
    return colours;
  }

  std::string warnings;
  vfs::WadStack wads;
  SectorArt art;
};

TEST(Patch, TallPostsCountOnFromThoseAbove) {
  const Bytes bytes = patch(1, 400, {{0, {1}}, {254, {}}, {100, {2}}});
  const formats::Picture picture = formats::doom::read_patch({"TALL", bytes});
  ASSERT_EQ(picture.runs.size(), 2U);
  EXPECT_EQ(picture.runs[1].top, 354);
}

TEST(Patch, SharedColumnsCannotMakeAHugePicture) {
  const Bytes bytes = patch(4096, 255, std::vector<Post>(8, {0, Bytes(255)}));
  EXPECT_NE(test::data_error_from([&] { formats::doom::read_patch({"BOMB", bytes}); }).find("pixels"),
            std::string::npos);
}

TEST(SectorArt, TheFirstTextureOfANameWins) {
  const Loaded game;
  EXPECT_EQ(game.art.find_texture("lone"), TextureId(1));
  EXPECT_EQ(game.art.find_texture("-"), no_texture);
  EXPECT_FALSE(game.art.find_texture("NOTHING"));
  EXPECT_EQ(game.art.texture_height(TextureId(1)), 4);
}

TEST(SectorArt, ALonePatchIgnoresItsPlacementAndAFlatOfItsName) {
  EXPECT_EQ(Loaded().column("LONE", 6), (Bytes{1, 2, 3, 4, 1, 2}));
}

TEST(SectorArt, APatchPlacedAboveATextureLosesItsEnd) {
  EXPECT_EQ(Loaded().column("LAYERED", 8), (Bytes{1, 2, 3, 0, 0, 0, 9, 0}));
}

TEST(SectorArt, LayeredMaskedTexturesKeepTheirHoles) {
  const Loaded game;
  const auto runs = game.art.masked_texture(game.art.find_texture("LAYERED")).column(0);
  ASSERT_EQ(runs.size(), 2U);
  EXPECT_EQ(runs[0].length, 3);
  EXPECT_EQ(runs[1].top, 6);
}

TEST(SectorArt, UnusableTexturesAreBlankWithAWarning) {
  const Loaded game;
  EXPECT_EQ(game.warnings, "");
  EXPECT_EQ(game.column("BROKEN", 4), Bytes(4));
  EXPECT_NE(game.warnings.find("ABSENT"), std::string::npos);
  EXPECT_EQ(game.column("HUGE", 4), Bytes(4));
  EXPECT_NE(game.warnings.find("30000x30000"), std::string::npos);
}

TEST(SectorArt, AReplacedFlatKeepsItsNumber) {
  const Loaded game(
      {small_game(), {{"FF_START", {}}, {"LAVA", Bytes(4096, 7)}, {"WATER1", Bytes(4096, 8)}, {"F_END", {}}}});
  EXPECT_EQ(game.art.find_flat("WATER1"), FlatId(0));
  EXPECT_EQ(game.art.find_flat("LAVA"), FlatId(3));
  EXPECT_EQ(game.art.flat_picture(FlatId(0))->pixels[100], 8);
}

TEST(FlatTexture, RepeatsItsColoursBothWaysUnderEachLight) {
  FlatPixels pixels;
  pixels.fill(200);
  pixels[2 * flat_side + 5] = 30;
  std::array<formats::ColourMap, 2> lights{};
  lights[1][30] = 31;
  const FlatTexture flat = compose_flat(pixels, lights);
  const std::uint8_t texel = flat.by_rows[66 * FlatTexture::stride + 69];
  EXPECT_EQ(flat.by_columns[5 * FlatTexture::stride + 66], texel);
  EXPECT_EQ(flat.shades.colour_count, 2);
  EXPECT_EQ(flat.shades.colours[texel], 30);
  EXPECT_EQ(flat.shades.lit[1][texel], 31);
}

TEST(SectorArt, ModsReplaceSpritesRotationByRotation) {
  const Loaded game({small_game(), {{"SS_START", {}}, {"IMPSA3", plain_patch(20)}, {"SS_END", {}}}});
  EXPECT_EQ(game.art.sprite_face(SpriteId(0), 0, 1).picture->pixels[0], 10);
  EXPECT_EQ(game.art.sprite_face(SpriteId(0), 0, 2).picture->pixels[0], 20);
  EXPECT_FALSE(game.art.sprite_face(SpriteId(0), 1, 1).mirrored);
  EXPECT_TRUE(game.art.sprite_face(SpriteId(0), 1, 7).mirrored);
  EXPECT_EQ(game.art.sprite_face(SpriteId(0), 2, 0).picture, nullptr);
}

void decode_everything(const SectorArt& art) {
  for (std::size_t i = 0; i < art.texture_count(); ++i) {
    EXPECT_GE(art.solid_texture(TextureId(i)).rows, classic_wall_period);
    EXPECT_GE(art.masked_texture(TextureId(i)).width, 1);
  }
  for (std::size_t i = 0; i < art.flat_count(); ++i) EXPECT_EQ(art.flat_picture(FlatId(i))->width, flat_side);
  for (int face = 0; face < 16; ++face) art.sprite_face(SpriteId(0), face / 8, face % 8);
}

TEST(SectorArt, DamageIsAnErrorOrAWarning) {
  std::mt19937 random(1);
  int refused = 0;
  for (int round = 0; round < 500; ++round) {
    Lumps lumps = small_game();
    Bytes& victim = lumps[random() % 9].second;
    if (!victim.empty()) victim = test::damaged(victim, random);
    refused += !test::data_error_from([&] { decode_everything(Loaded({lumps}).art); }).empty();
  }
  EXPECT_GT(refused, 0);
}

TEST(SectorArt, FreedoomDecodesWithoutWarnings) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  const vfs::WadStack wads({vfs::Wad(file)});
  decode_everything(
      SectorArt(wads, std::array{Name8("TROO")}, [](const std::string& warning) { ADD_FAILURE() << warning; }));
}

}  // namespace
}  // namespace mesquite::scene
