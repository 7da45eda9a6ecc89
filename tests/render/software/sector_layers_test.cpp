// The depths and labels of sector worlds, against rays and against the colour picture.
#include <algorithm>
#include <cmath>
#include <deque>
#include <numbers>

#include <gtest/gtest.h>

#include "render/software/kernels.hpp"
#include "stage.hpp"
#include "support/map_builder.hpp"
#include "support/test_files.hpp"

namespace mesquite::test {
namespace {

namespace labels = scene::labels;

// Follows one column's rays through every line of a map, with no tree and no clipping.
class RayFan {
 public:
  struct Hit {
    double depth = 0;
    scene::Label label = labels::sky;
  };

  // It goes so far to the right for each unit ahead.
  RayFan(const Stage& stage, double rightwards) : stage_(stage) {
    const double facing = stage.world.facing.to_signed() * std::numbers::pi / 0x8000'0000;
    const double dx = std::cos(facing) + rightwards * std::sin(facing);
    const double dy = std::sin(facing) - rightwards * std::cos(facing);
    for (const formats::doom::Line& line : stage.map.lines) {
      const auto from = stage.map.vertices[line.from] - stage.world.eye;
      const auto along = stage.map.vertices[line.to] - stage.map.vertices[line.from];
      const double turn = dx * along.y.to_double() - dy * along.x.to_double();
      if (turn == 0) continue;
      const double depth = (from.x.to_double() * along.y.to_double() - from.y.to_double() * along.x.to_double()) / turn;
      const double part = (from.x.to_double() * dy - from.y.to_double() * dx) / turn;
      if (depth <= 0 || part < 0 || part > 1) continue;
      crossed_.push_back(
          {depth, sector_of(turn < 0 ? line.front : line.back), sector_of(turn < 0 ? line.back : line.front)});
    }
    std::ranges::sort(crossed_, {}, &Crossed::depth);
  }

  Hit hit(double upwards) const {
    const double eye = stage_.world.eye_z.to_double();
    const auto is_open_air = [&](const scene::SectorLook* sector) {
      return sector != nullptr && sector->ceiling_flat == stage_.world.sky_flat;
    };
    for (const auto& [depth, front, back] : crossed_) {
      if (front == nullptr) continue;
      const double z = eye + depth * upwards;
      const double ceiling = (is_open_air(front) && is_open_air(back) ? back : front)->ceiling.to_double();
      if (z < front->floor.to_double()) return {(front->floor.to_double() - eye) / upwards, labels::floor};
      if (z > ceiling)
        return is_open_air(front) ? Hit{render::sky_depth} : Hit{(ceiling - eye) / upwards, labels::ceiling};
      if (back == nullptr || z < back->floor.to_double() || z > back->ceiling.to_double()) return {depth, labels::wall};
    }
    return {};
  }

 private:
  struct Crossed {
    double depth;
    const scene::SectorLook* front;
    const scene::SectorLook* back;
  };

  const scene::SectorLook* sector_of(formats::doom::SideId side) const {
    return side ? &stage_.sectors[stage_.map.sides[side].sector.index] : nullptr;
  }

  const Stage& stage_;
  std::vector<Crossed> crossed_;
};

// The part of the pixels that have the rays' label, and their depth to within `leeway` of it.
double agreement_with_rays(Stage& stage, const scene::Viewport& viewport, double leeway) {
  const Sensed sensed = sense(stage.frame(viewport), viewport);
  const scene::CanvasPlacement canvas(viewport);
  int agreed = 0;
  for (int x = 0; x < viewport.width; ++x) {
    const RayFan fan(stage, (x + 0.5 - viewport.width / 2.0) / (160 * canvas.x_scale));
    for (int y = 0; y < viewport.height; ++y) {
      const auto [depth, label] = fan.hit((viewport.height / 2.0 - y - 0.5) / (160 * canvas.y_scale));
      agreed += sensed.label(x, y) == label && std::abs(sensed.depth(x, y) - depth) <= leeway * depth ? 1 : 0;
    }
  }
  return static_cast<double>(agreed) / (viewport.width * viewport.height);
}

TEST(SectorLayers, AreWhatRaysMeet) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  const GameArt game(file);
  for (const Name8 name : {"MAP01", "MAP07"}) {
    Stage stage(game, game.map(name));
    for (const formats::doom::Line& line : stage.map.lines) {
      if (line.back) stage.sides[line.front.index].middle = stage.sides[line.back.index].middle = scene::no_texture;
    }
    const auto start = std::ranges::find(stage.map.things, 1, &formats::doom::Thing::type);
    for (const int degrees : {7, 100, 200, 290}) {
      stage.stand_at(start->x + 0.3, start->y + 0.6, Angle::from_degrees(degrees));
      EXPECT_GT(agreement_with_rays(stage, {160, 120}, 0.001), 0.995) << name.text() << " facing " << degrees;
      EXPECT_GT(agreement_with_rays(stage, {84, 84}, 0.001), 0.995) << name.text() << " facing " << degrees;
      // The original samples a pixel at its corner, by coarse tables.
      EXPECT_GT(agreement_with_rays(stage, scene::classic_viewport, 0.05), 0.9) << name.text() << " facing " << degrees;
    }
  }
}

constexpr formats::ColourMap all_of(std::uint8_t colour) {
  formats::ColourMap map{};
  map.fill(colour);
  return map;
}

// A thing shows wherever painting it in another colour changes the picture.
TEST(SectorLayers, LabelExactlyThePixelsThatShowAThingOrTheWeapon) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  static constexpr formats::ColourMap red = all_of(176);
  static constexpr formats::ColourMap green = all_of(112);
  const GameArt game(file);
  Stage stage(game, game.map("MAP02"));
  stage.populate();
  for (std::size_t i = 0; scene::WorldSprite & sprite : stage.sprites) {
    sprite.label = static_cast<scene::Label>(labels::first_object + i++ % 2);
    sprite.look = {.sprite = sprite.look.sprite, .full_bright = true};
  }
  stage.weapon[0].look.full_bright = true;
  std::mt19937 random(3);
  int labelled = 0;
  for (int round = 0; round < 24; ++round) {
    const scene::Viewport viewport = round % 3 == 0 ? scene::classic_viewport : scene::Viewport{160, 120};
    const scene::Label wanted = round % 4 == 0 ? labels::weapon : labels::first_object;
    const auto painted = [&](const formats::ColourMap& colour) {
      for (scene::WorldSprite& sprite : stage.sprites)
        sprite.look.recolour = sprite.label == wanted ? &colour : nullptr;
      stage.weapon[0].look.recolour = wanted == labels::weapon ? &colour : nullptr;
      return sense(stage.frame(viewport), viewport);
    };
    stage.stand_somewhere(random);
    const Sensed one = painted(red);
    const Sensed other = painted(green);
    for (std::size_t i = 0; i < one.labels.size(); ++i) {
      ASSERT_EQ(one.labels[i] == wanted, one.image.pixels[i] != other.image.pixels[i]) << round << ", pixel " << i;
      ASSERT_TRUE(one.labels[i] != labels::weapon || one.depths[i] == 0);
      labelled += one.labels[i] == labels::first_object ? 1 : 0;
    }
  }
  EXPECT_GT(labelled, 10'000);
}

TEST(SectorLayers, ASpectreShowsBetweenBarsAndNothingUnderTheStatusBar) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  const GameArt game(file);
  MapBuilder map;
  map.add({.x = -512, .y = -512, .width = 512, .depth = 1024});
  map.add_east({.width = 512, .depth = 1024, .ceiling = 64});
  Stage stage(game, map.load());
  stage.stand_at(-64, 0, 0_deg);
  const auto opening =
      std::ranges::find_if(stage.map.lines, [](const auto& line) { return static_cast<bool>(line.back); });
  for (const auto side : {opening->front, opening->back})
    stage.sides[side.index].middle = game.art.find_texture("MIDBARS3");
  scene::WorldSprite& spectre = stage.put(GameArt::cyberdemon, 36, 0);
  spectre.look.fuzzy = true;
  spectre.label = 77;

  for (const scene::Viewport viewport : {scene::classic_viewport, scene::Viewport{160, 120}}) {
    const Sensed sensed = sense(stage.frame(viewport, 168), viewport);
    int bars = 0;
    int gaps = 0;
    const int y = viewport.height / 2;
    for (int x = viewport.width * 7 / 16; x < viewport.width * 9 / 16; ++x) {
      bars += sensed.label(x, y) == labels::wall && std::abs(sensed.depth(x, y) - 64) < 0.2 ? 1 : 0;
      gaps += sensed.label(x, y) == 77 && std::abs(sensed.depth(x, y) - 100) < 0.2 ? 1 : 0;
    }
    EXPECT_GT(bars, 0);
    EXPECT_GT(gaps, 0);
    EXPECT_EQ(sensed.depths.back(), 0);
    EXPECT_EQ(sensed.labels.back(), labels::sky);
  }
}

TEST(SectorLayers, DependOnTheWorldAloneAndLeaveThePictureAsItIs) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  using render::software::Renderer;
  using render::software::Tuning;
  const GameArt game(file);
  std::deque<Renderer> used;
  for (const auto* kernels : render::software::supported_kernels())
    used.emplace_back(Tuning{.threads = 1, .kernels = kernels});
  used.emplace_back(Tuning{.threads = 3, .strip_width = 37});
  std::deque<Stage> stages;
  for (const Name8 name : {"MAP01", "MAP12"}) stages.emplace_back(game, game.map(name)).populate();

  constexpr std::array<scene::Viewport, 5> sizes{{{160, 120}, {84, 84}, scene::classic_viewport, {1, 1}, {131, 300}}};
  std::mt19937 random(4);
  for (int round = 0; round < 20; ++round) {
    Stage& stage = stages[round % 2];
    const scene::Viewport viewport = sizes[round % sizes.size()];
    stage.stand_somewhere(random);
    scene::Frame frame = stage.frame(viewport);
    const Sensed expected = sense(frame, viewport);
    EXPECT_GE(std::ranges::min(expected.depths), 0);
    EXPECT_LE(std::ranges::max(expected.labels), labels::other);
    frame.overlay().marks = {scene::Stamp{.picture = game.art.find_picture("M_DOOM"), .x = 90, .y = 60}};
    const Image picture = picture_of(frame, viewport);
    for (Renderer& renderer : used) {
      const Sensed actual = sense(frame, viewport, renderer);
      ASSERT_TRUE(actual.has_layers_of(expected)) << round;
      ASSERT_EQ(difference(actual.image, picture), "") << round;
      ASSERT_TRUE(sense(frame, viewport, renderer, false).has_layers_of(expected)) << round;
    }
  }
}

}  // namespace
}  // namespace mesquite::test
