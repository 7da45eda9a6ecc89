#include <gtest/gtest.h>

#include "games/quake2/map_shot.hpp"
#include "games/quake2/scenery.hpp"
#include "support/quake2_game.hpp"
#include "support/test_files.hpp"

namespace mesquite::games::quake2 {
namespace {

class Quake2Art : public testing::Test {
 protected:
  Quake2Art() { add("maps/hall.bsp", test::quake2_map({.models = {{{{0, 0, 0}, {8, 8, 8}}, 1, "absent"}}})); }

  void add(const std::string& path, Bytes bytes) {
    files.add(path, [file = File::holding(path, std::move(bytes))] { return file; });
  }

  vfs::FileTree files = test::tree_of(test::quake2_art());
  std::vector<std::string> warnings;
  Art art{files, "the game", [this](const std::string& warning) { warnings.push_back(warning); }};
};

TEST_F(Quake2Art, ReadsEachFileOnceHoweverItIsSpelled) {
  const Model model = art.model("models/square.md2");
  EXPECT_EQ(art.model("Models\\Square.MD2").mesh, model.mesh);
  EXPECT_EQ(model.skin(9), art.skin("models/skin.pcx"));
  EXPECT_EQ(art.picture("colormap"), art.picture("/pics/colormap.pcx"));
  EXPECT_EQ(art.picture("colormap")->height, 320);
  EXPECT_EQ(art.font()['a'].pixels[0], 254);
  const auto map = art.map("maps/hall.bsp");
  EXPECT_EQ(art.map("MAPS/hall.bsp"), map);
  EXPECT_EQ(art.model("*1", map).part, 1);
  EXPECT_FALSE(art.model("*2", map));
}

TEST_F(Quake2Art, DoesWithoutWhatIsMissingAndWarnsOnceOfWhatIsDamaged) {
  add("models/cut.md2", Bytes(9));
  add("models/bare.md2", test::quake2_mesh({"absent.pcx"}));
  EXPECT_FALSE(art.model("models/absent.md2"));
  EXPECT_NE(art.model("models/bare.md2").skin(0), nullptr);
  EXPECT_EQ(art.sky("absent")->colours.size(), 6);
  EXPECT_TRUE(warnings.empty());
  for (int time = 0; time < 2; ++time) EXPECT_FALSE(art.model("models/cut.md2"));
  art.map("maps/hall.bsp");
  ASSERT_EQ(warnings.size(), 2);
  EXPECT_TRUE(warnings[0].starts_with("models/cut.md2: it is not a Quake II model"));
  EXPECT_TRUE(warnings[1].starts_with("textures/absent.wal: there is no such file in the game"));
}

TEST_F(Quake2Art, FitsASpritesPicturesToItsFrames) {
  add("sprites/two.sp2", test::quake2_sprite({"sprites/small.pcx", "sprites/absent.pcx"}));
  add("sprites/small.pcx", test::quake2_pcx(2, 1, Bytes{1, 2}));
  const auto sprite = art.model("sprites/two.sp2").sprite;
  ASSERT_EQ(sprite->pictures.size(), 2);
  EXPECT_EQ(sprite->pictures[0].left, -8);
  EXPECT_EQ(sprite->pictures[0].texels[7], 1);
  EXPECT_EQ(sprite->pictures[0].texels[255], 2);
  EXPECT_EQ(sprite->pictures[1].texels[0], formats::Sprite::clear_texel);
}

TEST_F(Quake2Art, PrefersASkyInTrueColour) {
  add("env/unit1_lf.tga", {0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 24, 0, 0x33, 0x22, 0x11});
  const auto sky = art.sky("unit1_");
  ASSERT_EQ(sky->side, 4);
  EXPECT_EQ(sky->colours[15], 0xFF24'00FF);
  EXPECT_EQ(sky->colours[31], 0xFF11'2233);
}

TEST_F(Quake2Art, SceneryFollowsStylesAreasAndTheSkysTurning) {
  const Scenery scenery(art, "maps/hall.bsp", {"unit1_", "900", "0.000000 0.000000 2.000000"});
  const std::vector<std::string> styles{"ag", "", "m"};
  const scene::LightmapWorld world = scenery.world_at(0.1001, {}, {}, styles, Bytes{0b10});
  EXPECT_EQ(std::vector(world.styles.begin(), world.styles.begin() + 3), (std::vector<std::uint16_t>{128, 256, 256}));
  EXPECT_FALSE(world.closed_areas[1]);
  EXPECT_TRUE(world.closed_areas[2]);
  EXPECT_NEAR(world.sky_axes.forward.y, 1, 0.001);
  EXPECT_EQ(light_level(art.bsp("maps/hall.bsp")->map, styles, 0.1001, {5, 5, 30}), 37);
}

TEST(Quake2MapShot, HasTheLevelsEntitiesUnlessItIsOfTheWorldAlone) {
  const auto assets = std::make_shared<Assets>(test::tree_of(test::example_game()), "example", ignore_warning);
  const auto world_of = [&](bool is_world_only) {
    scene::Frame frame;
    describe_shot(assets, {.map = "base1", .options = {{"vm", "native"}}},
                  {.eye = {0, 0, 40}, .seconds = 1, .is_world_only = is_world_only}, {64, 48}, frame);
    return std::get<scene::LightmapWorld>(frame.passes.at(0));
  };
  const scene::LightmapWorld whole = world_of(false);
  EXPECT_NEAR(whole.lens.focal_x, 32, 0.001);
  EXPECT_EQ(whole.parts.size(), 1);
  EXPECT_FALSE(whole.meshes.empty());
  EXPECT_TRUE(whole.closed_areas[2]);
  const scene::LightmapWorld bare = world_of(true);
  EXPECT_TRUE(bare.parts.empty() && bare.meshes.empty() && bare.closed_areas.none());
}

}  // namespace
}  // namespace mesquite::games::quake2
