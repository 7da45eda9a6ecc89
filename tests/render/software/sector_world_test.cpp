// Behaviour of the world pass, in small maps, on both projections.
#include <algorithm>
#include <cmath>
#include <optional>

#include <gtest/gtest.h>

#include "stage.hpp"
#include "support/map_builder.hpp"
#include "support/test_files.hpp"

namespace mesquite::test {
namespace {

using scene::Viewport;

// Two rooms in a row, 512 deep each and 1024 wide. The eye is in the first, 256 from the opening, and faces it.
class TwoRooms : public testing::TestWithParam<Viewport> {
 protected:
  void SetUp() override {
    REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
    game_.emplace(file);
    MapBuilder map;
    map.add({.x = -512, .y = -512, .width = 512, .depth = 1024, .light = 255});
    map.add_east({.width = 512, .depth = 1024, .light = 255});
    stage_.emplace(*game_, map.load());
    stage_->stand_at(-256, 0, 0_deg);
  }

  Stage& stage() { return *stage_; }
  const scene::SectorArt& art() { return game_->art; }
  scene::SectorLook& far_room() { return stage().sectors[1]; }
  Image picture() { return picture_of(stage().frame(GetParam()), GetParam()); }

  const formats::doom::Line& opening() {
    return *std::ranges::find_if(stage().map.lines, [](const auto& line) { return static_cast<bool>(line.back); });
  }
  void hang_bars() {
    for (const auto side : {opening().front, opening().back})
      stage().sides[side.index].middle = art().find_texture("MIDBARS3");
  }

  // Where geometry puts something that far off and that high above the floor.
  static double row_of(double depth, double height) {
    return GetParam().height / 2.0 - (height - 41) * 160 / depth * scene::CanvasPlacement(GetParam()).y_scale;
  }
  static double column_of(double depth, double to_the_right) {
    return GetParam().width / 2.0 + to_the_right * 160 / depth * scene::CanvasPlacement(GetParam()).x_scale;
  }

  Region change_by(auto action) {
    const Image before = picture();
    action();
    return changed_region(before, picture());
  }

  double brightness(const Image& image) {
    double sum = 0;
    for (const std::uint8_t index : image.pixels) sum += art().palette(0)[index].green;
    return sum;
  }

 private:
  std::optional<GameArt> game_;
  std::optional<Stage> stage_;
};

TEST_P(TwoRooms, ASpriteHasItsTrueSizeAndPlace) {
  const formats::Picture& barrel = *art().sprite_face(GameArt::barrel, 0, 0).picture;
  const Region region = change_by([&] { stage().put(GameArt::barrel, -128, -40); });
  EXPECT_NEAR(region.left, column_of(128, 40 - barrel.origin_x), 1.5);
  EXPECT_NEAR(region.right, column_of(128, 40 - barrel.origin_x + barrel.width), 1.5);
  EXPECT_NEAR(region.top, row_of(128, barrel.origin_y), 1.5);
  EXPECT_NEAR(region.bottom, row_of(128, barrel.origin_y - barrel.height), 1.5);
}

TEST_P(TwoRooms, AStepHasItsTrueHeight) {
  far_room().floor = 32_fx;
  const Region region = change_by([&] {
    for (scene::SideLook& side : stage().sides) side.lower = art().find_texture("REDWALL");
  });
  EXPECT_NEAR(region.top, row_of(256, 32), 1);
  EXPECT_NEAR(region.bottom, row_of(256, 0), 1);
}

TEST_P(TwoRooms, ALedgeHidesTheFeetOfASpriteBehindIt) {
  far_room().floor = -32_fx;
  const Region region = change_by([&] { stage().put(GameArt::cyberdemon, 64, 0); });
  EXPECT_NEAR(region.bottom, row_of(256, 0), 1);
}

TEST_P(TwoRooms, AClosedDoorHidesSpritesAndLines) {
  const auto far_lines_seen = [&] {
    std::ranges::fill(stage().lines_seen, 0);
    picture();
    return std::ranges::count_if(stage().map.lines, [&](const formats::doom::Line& line) {
      return !line.back && stage().map.sides[line.front].sector.index == 1 &&
             stage().lines_seen[stage().map.lines.id_of(line).index] != 0;
    });
  };
  EXPECT_EQ(far_lines_seen(), 3);
  far_room().ceiling = far_room().floor;
  EXPECT_EQ(far_lines_seen(), 0);
  EXPECT_EQ(stage().lines_seen[stage().map.lines.id_of(opening()).index], 1);
  EXPECT_EQ(change_by([&] { stage().put(GameArt::imp, 64, 0); }), Region{});
}

TEST_P(TwoRooms, NearerSpritesCoverFartherOnesInAnyOrder) {
  stage().put(GameArt::imp, -128, 0);
  const Image near_alone = picture();
  stage().put(GameArt::cyberdemon, -64, 0);
  const Image both = picture();
  const int x = GetParam().width / 2;
  for (int y = row_of(128, 40); y < row_of(128, 30); ++y) EXPECT_EQ(both.at(x, y), near_alone.at(x, y));
  EXPECT_EQ(change_by([&] { std::ranges::reverse(stage().sprites); }), Region{});
}

TEST_P(TwoRooms, BarsCoverASpriteBehindThemButNotOneInFront) {
  // How many of the pixels of a sprite there the bars change.
  const auto pixels_barred = [&](double x) {
    for (scene::SideLook& side : stage().sides) side.middle = scene::no_texture;
    for (scene::SectorLook& sector : stage().sectors) sector.ceiling = 72_fx;
    stage().sprites.clear();
    const Image empty = picture();
    stage().put(GameArt::cyberdemon, x, 0);
    const Image bare = picture();
    hang_bars();
    const Image barred = picture();
    int count = 0;
    for (std::size_t i = 0; i < bare.pixels.size(); ++i)
      if (bare.pixels[i] != empty.pixels[i] && bare.pixels[i] != barred.pixels[i]) ++count;
    return count;
  };
  EXPECT_GT(pixels_barred(32), 50);
  EXPECT_EQ(pixels_barred(-32), 0);
}

TEST_P(TwoRooms, TheSkyTurnsWithTheEyeButDoesNotMoveWithIt) {
  for (scene::SectorLook& sector : stage().sectors) sector.ceiling_flat = stage().world.sky_flat;
  const double top_of_walls = row_of(400, 128);
  EXPECT_GT(change_by([&] { stage().stand_at(-250, 10, 0_deg); }).top, top_of_walls - GetParam().height / 10.0);
  EXPECT_EQ(change_by([&] { stage().stand_at(-250, 10, 5_deg); }).top, 0);
}

TEST_P(TwoRooms, LightDependsOnSectorFlashAndPowers) {
  const double bright = brightness(picture());
  for (scene::SectorLook& sector : stage().sectors) sector.light = 128;
  const double dim = brightness(picture());
  stage().world.extra_light = 2;
  const double flashed = brightness(picture());
  EXPECT_LT(dim, flashed);
  EXPECT_LT(flashed, bright);

  stage().world.fixed_colour_map = 32;
  EXPECT_EQ(change_by([&] { far_room().light = stage().sectors[0].light = 0; }), Region{});
}

TEST_P(TwoRooms, FuzzDarkensASpritesShapeAndShimmers) {
  const Image empty = picture();
  scene::WorldSprite& spectre = stage().put(GameArt::imp, -128, 0);
  const Region shape = changed_region(empty, picture());
  spectre.look.fuzzy = true;
  const Image fuzzed = picture();
  const Region region = changed_region(empty, fuzzed);
  EXPECT_LT(brightness(fuzzed), brightness(empty));
  EXPECT_TRUE(region.left >= shape.left - 1 && region.right <= shape.right + 1 && region.top >= shape.top - 1);
  EXPECT_NE(change_by([&] { ++stage().world.fuzz_phase; }), Region{});
}

TEST_P(TwoRooms, TheWeaponRestsOnTheBottomEdge) {
  const Region region = change_by([&] { stage().weapon = {{1_fx, 32_fx, {.sprite = GameArt::pistol}}}; });
  EXPECT_EQ(region.bottom, GetParam().height);
  EXPECT_TRUE(region.left < GetParam().width / 2 && region.right > GetParam().width / 2);
}

TEST_P(TwoRooms, AnimationsShowTheirCurrentFrame) {
  const std::vector<scene::TextureId> textures(art().texture_count(), art().find_texture("REDWALL"));
  const std::vector<scene::FlatId> flats(art().flat_count(), art().find_flat("NUKAGE1"));
  stage().world.texture_frames = textures;
  stage().world.flat_frames = flats;
  EXPECT_EQ(change_by([&] {
              stage().world.texture_frames = {};
              stage().world.flat_frames = {};
              for (scene::SectorLook& sector : stage().sectors) sector.floor_flat = sector.ceiling_flat = flats[0];
              for (scene::SideLook& side : stage().sides)
                if (side.middle != scene::no_texture) side.middle = textures[0];
            }),
            Region{});
}

TEST_P(TwoRooms, TheWorldStaysInsideItsArea) {
  stage().put(GameArt::cyberdemon, -220, 0);
  scene::Frame frame = stage().frame(GetParam());
  const scene::Area window{33, 21, 250, 131};
  std::get<scene::SectorWorld>(frame.passes[0]).area = window;
  const scene::Overlay border{{scene::Fill{scene::CanvasPlacement(GetParam()).visible, 250}}};
  frame.passes.insert(frame.passes.begin(), border);
  const Image background = picture_of({.passes = {border}}, GetParam());
  const Image filled = picture_of({.passes = {border, scene::Overlay{{scene::Fill{window, 1}}}}}, GetParam());
  EXPECT_EQ(changed_region(background, picture_of(frame, GetParam())), changed_region(background, filled));
}

INSTANTIATE_TEST_SUITE_P(Sizes, TwoRooms,
                         testing::Values(scene::classic_viewport, Viewport{1280, 720}, Viewport{601, 803}),
                         [](const auto& each) { return std::to_string(each.param.width) + "Wide"; });

}  // namespace
}  // namespace mesquite::test
