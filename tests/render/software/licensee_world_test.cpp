// What Doom's licensees added to the world pass, on both projections, with a generated table of blends.
#include <algorithm>
#include <optional>

#include <gtest/gtest.h>

#include "render/software/kernels.hpp"
#include "stage.hpp"
#include "support/map_builder.hpp"
#include "support/test_files.hpp"

namespace mesquite::test {
namespace {

using scene::Blend;
using scene::Viewport;

constexpr std::uint8_t fog = 77;

// It gives its row, so that one order shows only what is laid over, and the other only what is beneath.
vfs::Wad licensee_tables() {
  Bytes blends(0x10000);
  for (std::size_t i = 0; i < blends.size(); ++i) blends[i] = static_cast<std::uint8_t>(i >> 8);
  return with_lump(with_lump(wad_of({}), "TINTTAB", blends), "FOGMAP", Bytes(32 * std::size_t{256}, fog));
}

// Two rooms in a row. The eye is in the first, 256 from the opening, and faces it.
class LicenseeWorld : public testing::TestWithParam<Viewport> {
 protected:
  void SetUp() override {
    REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
    game_.emplace(file, licensee_tables());
    MapBuilder map;
    map.add({.x = -512, .y = -512, .width = 512, .depth = 1024, .light = 255});
    map.add_east({.width = 512, .depth = 1024, .light = 255});
    stage_.emplace(*game_, map.load());
    stage_->stand_at(-256, 0, 0_deg);
  }

  Stage& stage() { return *stage_; }
  scene::SectorWorld& world() { return stage_->world; }
  const scene::SectorArt& art() { return game_->art; }
  Image picture() { return picture_of(stage().frame(GetParam()), GetParam()); }
  static double rows(double canvas_units) { return canvas_units * scene::CanvasPlacement(GetParam()).y_scale; }

  Region change_by(auto action) {
    const Image before = picture();
    action();
    return changed_region(before, picture());
  }

  void open_the_sky() {
    for (scene::SectorLook& sector : stage().sectors) sector.ceiling_flat = world().sky_flat;
  }

 private:
  std::optional<GameArt> game_;
  std::optional<Stage> stage_;
};

TEST_P(LicenseeWorld, SpritesAndWeaponsBlendInEitherOrder) {
  const Image empty = picture();
  scene::SpriteLook& imp = stage().put(GameArt::imp, -128, 0).look;
  stage().weapon = {{1_fx, 32_fx, {.sprite = GameArt::pistol}}};
  const Image solid = picture();
  ASSERT_NE(difference(solid, empty), "");
  imp.blend = stage().weapon[0].look.blend = Blend::RowByOver;
  EXPECT_EQ(difference(picture(), solid), "");
  imp.blend = stage().weapon[0].look.blend = Blend::RowByUnder;
  EXPECT_EQ(difference(picture(), empty), "");
}

TEST_P(LicenseeWorld, TheMiddleOfALineBlends) {
  const Image bare = picture();
  for (const formats::doom::Line& line : stage().map.lines) {
    if (line.back)
      stage().sides[line.front.index].middle = stage().sides[line.back.index].middle = art().find_texture("MIDBARS3");
  }
  const Image barred = picture();
  std::vector<Blend> blends(stage().map.lines.size(), Blend::RowByOver);
  world().line_blends = blends;
  EXPECT_EQ(difference(picture(), barred), "");
  std::ranges::fill(blends, Blend::RowByUnder);
  EXPECT_EQ(difference(picture(), bare), "");
  EXPECT_NE(difference(barred, bare), "");
}

TEST_P(LicenseeWorld, LookingUpMovesTheWorldDownButNotTheWeapon) {
  const auto barrel = [&] {
    stage().sprites.clear();
    return change_by([&] { stage().put(GameArt::barrel, -64, 0); });
  };
  const auto pistol = [&] {
    stage().weapon.clear();
    return change_by([&] { stage().weapon = {{1_fx, 32_fx, {.sprite = GameArt::pistol}}}; });
  };
  const Region level_barrel = barrel();
  const Region level_pistol = pistol();
  stage().weapon.clear();
  world().pitch = 30_fx;
  EXPECT_NEAR(barrel().top, level_barrel.top + rows(30), 1);
  EXPECT_NEAR(pistol().top, level_pistol.top, 1);
}

TEST_P(LicenseeWorld, AWadingSpriteSinksAndLosesItsFeet) {
  const Image empty = picture();
  scene::WorldSprite& imp = stage().put(GameArt::imp, -96, 0);
  const Region standing = changed_region(empty, picture());
  imp.sunk = 10_fx;
  const Region wading = changed_region(empty, picture());
  EXPECT_NEAR(wading.top, standing.top + rows(10), 1.5);
  EXPECT_NEAR(wading.bottom, standing.bottom, 1.5);
}

TEST_P(LicenseeWorld, FogTakesThePlaceOfTheLightTables) {
  stage().put(GameArt::imp, -128, 0).look.full_bright = true;
  world().first_colour_map = art().first_colour_map("FOGMAP");
  const Image image = picture();
  EXPECT_EQ(std::ranges::count(image.pixels, fog), std::ssize(image.pixels));
  EXPECT_EQ(art().first_colour_map("NOTTHERE"), 0);
}

TEST_P(LicenseeWorld, ADriftingFloorLooksAsItWouldFromElsewhere) {
  const auto floor_of = [](const Image& image) {
    return Bytes(image.pixels.end() - 4L * image.width, image.pixels.end());
  };
  world().has_fine_flats = true;
  stage().stand_at(-256, -8, 0_deg);
  const Bytes from_the_south = floor_of(picture());
  stage().stand_at(-256, 0, 0_deg);
  ASSERT_NE(floor_of(picture()), from_the_south);
  const std::vector<scene::FloorLook> floors(2, {.drift = {.down = 8}});
  world().floors = floors;
  EXPECT_EQ(floor_of(picture()), from_the_south);
}

TEST_P(LicenseeWorld, OneFloorDriftsBesideAnotherThatIsStill) {
  const std::vector<scene::FloorLook> floors{{}, {.drift = {.across = 9}, .region = 1}};
  const Region region = change_by([&] { world().floors = floors; });
  EXPECT_NEAR(region.bottom, GetParam().height / 2.0 + rows(41.0 * 160 / 256), 2);
}

TEST_P(LicenseeWorld, ATallSkyScrollsAsIfTheEyeHadTurned) {
  open_the_sky();
  world().tall_sky = {.front = {art().find_texture("SKY1")}};
  const auto top_of = [](const Image& image) {
    return Bytes(image.pixels.begin(), image.pixels.begin() + 8L * image.width);
  };
  const Bytes ahead = top_of(picture());
  world().facing = Angle{64U << 22};
  const Bytes turned = top_of(picture());
  world().facing = 0_deg;
  world().tall_sky->front.scroll = 64;
  EXPECT_EQ(top_of(picture()), turned);
  EXPECT_NE(ahead, turned);
}

TEST_P(LicenseeWorld, TheBackSkyShowsOnlyWhereTheFrontHasColourZero) {
  open_the_sky();
  const scene::SkyLayer first{art().find_texture("SKY1"), 5};
  const scene::SkyLayer second{art().find_texture("SKY2"), 300};
  const auto under = [&](scene::TallSky sky) {
    world().tall_sky = sky;
    return picture();
  };
  const Image back = under({second});
  Image expected = under({first});
  for (std::size_t i = 0; i < back.pixels.size(); ++i) {
    if (expected.pixels[i] == 0) expected.pixels[i] = back.pixels[i];
  }
  EXPECT_EQ(difference(under({first, second}), expected), "");
  EXPECT_EQ(difference(under({{scene::TextureId{}}, second}), back), "");
}

TEST_P(LicenseeWorld, APolyobjectStandsWhereItsVerticesAreAndHidesWhatIsBehind) {
  // A flat's span rounds otherwise when it starts anew beyond the wall, as in the original.
  for (scene::SectorLook& sector : stage().sectors) sector.floor_flat = sector.ceiling_flat = world().sky_flat;
  formats::doom::Map& map = stage().map;
  // A wall of its own, drawn far off, which then moves to 128 in front of the eye.
  formats::doom::Seg seg = *std::ranges::find_if(map.segs, [](const auto& each) { return !each.back; });
  seg.from = map.vertices.add({2000_fx, 32_fx});
  seg.to = map.vertices.add({2000_fx, -32_fx});
  seg.angle = 270_deg;
  seg.line = map.lines.add({.from = seg.from, .to = seg.to, .front = seg.side});
  std::vector<formats::doom::Point> moved(map.vertices.begin(), map.vertices.end());
  moved[seg.from.index].x = moved[seg.to.index].x = -128_fx;
  const scene::PolyobjectLook polyobject{subsector_at(map, world().eye), {&seg, 1}};

  const Region region = change_by([&] {
    world().moved_vertices = moved;
    world().polyobjects = {&polyobject, 1};
  });
  const double half_width = 40 * scene::CanvasPlacement(GetParam()).x_scale;
  EXPECT_NEAR(region.left, GetParam().width / 2.0 - half_width, 2);
  EXPECT_NEAR(region.right, GetParam().width / 2.0 + half_width, 2);
  EXPECT_EQ(change_by([&] { stage().put(GameArt::barrel, -64, 0); }), Region{});
}

TEST_P(LicenseeWorld, EveryKernelAndAnyStripsDrawItAlike) {
  open_the_sky();
  stage().put(GameArt::cyberdemon, -180, 20).look.blend = Blend::RowByOver;
  stage().put(GameArt::imp, 100, -90).sunk = 10_fx;
  const std::vector<scene::FloorLook> floors{{.drift = {1, 63, 40}}, {.drift = {2, 9, 0}, .region = 1}};
  world().floors = floors;
  world().tall_sky = {{art().find_texture("SKY1"), -3}, scene::SkyLayer{art().find_texture("SKY2"), 900}};
  for (const Fixed pitch : {-110_fx, 17_fx, 90_fx, Fixed::highest()}) {
    world().pitch = pitch;
    const scene::Frame frame = stage().frame(GetParam());
    render::software::Renderer plain({.threads = 1, .kernels = &render::software::plain_kernels});
    const Image expected = picture_of(frame, GetParam(), plain);
    for (const render::software::Kernels* kernels : render::software::supported_kernels()) {
      render::software::Renderer tuned({.threads = 2, .kernels = kernels, .strip_width = 37});
      EXPECT_EQ(difference(picture_of(frame, GetParam(), tuned), expected), "") << kernels->name;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Sizes, LicenseeWorld, testing::Values(scene::classic_viewport, Viewport{854, 480}),
                         [](const auto& each) { return std::to_string(each.param.width) + "Wide"; });

}  // namespace
}  // namespace mesquite::test
