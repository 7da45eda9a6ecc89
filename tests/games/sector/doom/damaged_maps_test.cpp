// Whatever the parser lets through must be safe to play and to draw.
#include <array>

#include <gtest/gtest.h>

#include "game/game.hpp"
#include "game/view.hpp"
#include "games/sector/doom/edition.hpp"
#include "render/software/renderer.hpp"
#include "support/map_builder.hpp"
#include "support/test_files.hpp"

namespace mesquite::games::sector::doom {
namespace {

// With a special on every third line, and monsters and teleport destinations about.
vfs::Wad eventful_map(std::mt19937& random) {
  constexpr std::array<std::int16_t, 6> thing_types{3001, 3004, 3006, 2035, 64, 14};
  formats::doom::Map map = test::random_map(4, random);
  for (formats::doom::Sector& sector : map.sectors) sector.tag = random() % 4;
  for (formats::doom::Line& line : map.lines) {
    line.special = random() % 3 == 0 ? random() % 142 : 0;
    line.tag = random() % 4;
  }
  for (const std::int16_t type : thing_types) {
    formats::doom::Thing thing = map.things.front();
    thing.x += 128 * (random() % 4);
    thing.y += 128 * (random() % 4);
    thing.type = type;
    map.things.push_back(thing);
  }
  return test::wad_of(map);
}

// Returns whether it got through without a fault.
bool play_and_draw(game::Game& game, render::software::Renderer& renderer, std::mt19937& random) {
  constexpr scene::Viewport viewport{160, 100};
  Bytes pixels(std::size_t{viewport.width} * viewport.height);
  const auto view = game.open_view(0);
  for (int tic = 0; tic < 100; ++tic) {
    game::Controls controls{.forward = 1,
                            .yaw_degrees = static_cast<float>(random() % 16),
                            .held = tic % 2 == 0 ? game::Button::Use : game::Button::Fire};
    controls.pressed.set(game::Button::Map, tic == 85);
    view->steer(controls);
    if (game.step(std::array{game.encode(0, controls)}).faulted()) return false;
    view->observe();
    if (tic % 10 != 0) continue;
    scene::Frame frame;
    view->describe({}, viewport, {}, frame);
    renderer.draw(frame, {viewport, render::PixelFormat::Indexed8, pixels.data(), viewport.width});
  }
  return true;
}

TEST(DamagedMaps, AreRefusedByNameOrPlayAndDraw) {
  REQUIRE_INSTALLED_GAME(freedoom, "freedoom2.wad");
  const vfs::Wad game(freedoom);
  render::software::Renderer renderer(1);
  std::mt19937 random(1);
  int played = 0;
  for (int round = 0; round < 200; ++round) {
    vfs::Wad wad = round % 4 == 0 ? eventful_map(random) : test::with_nodes(eventful_map(random));
    for (int blows = 1 + round % 3; blows > 0; --blows) wad = test::with_damaged_lump(wad, random);
    const std::string error = test::data_error_from(
        [&] { played += play_and_draw(*load({game, {wad}}, ignore_warning)->start({}), renderer, random); });
    ASSERT_TRUE(error.empty() || error.starts_with("test.wad: MAP01")) << "round " << round << ": " << error;
  }
  EXPECT_GT(played, 50);
}

}  // namespace
}  // namespace mesquite::games::sector::doom
