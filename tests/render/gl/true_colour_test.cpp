// What Quake II adds to a lightmapped world. Software and OpenGL must both show it.
#include <gtest/gtest.h>

#include "formats/quake2/bsp.hpp"
#include "formats/quake2/models.hpp"
#include "formats/quake2/pictures.hpp"
#include "render/gl/stage.hpp"
#include "render/software/renderer.hpp"
#include "support/quake2_files.hpp"

namespace mesquite::render::gl {
namespace {

namespace quake2 = formats::quake2;
using Brush = test::Quake2Plan::Brush;

constexpr Seen all_red{255, 0, 0};
constexpr Seen all_green{0, 255, 0};
constexpr Seen all_blue{0, 0, 255};
constexpr Seen wall_grey{109, 109, 85};

// The eye is in the middle of a grey room, 128 from each wall.
class TrueColour : public Stage, public testing::WithParamInterface<Backend> {
 protected:
  void SetUp() override {
    if (GetParam() == Backend::OpenGl) Stage::SetUp();
    palette = test::quake2_palette();
    world.colouring = std::make_shared<scene::Colouring>(scene::Colouring{.palette = palette, .is_true_colour = true});
    compile();
  }

  void compile() {
    test::NamedFiles art = test::quake2_art();
    art["textures/halves.wal"] = test::quake2_wal(7, 192);
    world.map = std::make_shared<formats::LitMap>(quake2::with_pictures(
        quake2::read_bsp(File::holding("room", test::quake2_map(plan))).map, [&](const std::string& name) {
          return quake2::read_wal(File::holding(name, art.at("textures/" + name + ".wal")));
        }));
  }

  // It stands at 64, and covers the middle of the view.
  void add_slab(const std::string& texture, std::uint32_t flags, const std::string& next = {}) {
    plan.brushes = {{{{64, -32, -32}, {80, 32, 32}}, 2, texture, flags, next}};
    compile();
  }

  // It is from 64 to 128 across the picture, and from 96 to 160 down it.
  scene::MeshInstance& add_square() {
    return world.meshes.emplace_back(scene::MeshInstance{
        .mesh = std::make_shared<formats::Mesh>(quake2::read_md2(File::holding("square", test::quake2_mesh())).mesh),
        .placement = {{64, 0, 0}},
        .light = all_axes(128),
        .separate_skin = std::make_shared<formats::Skin>(formats::Skin{4, 1, {7, 7, 63, 63}})});
  }

  Shot look() {
    if (GetParam() == Backend::OpenGl) return shoot();
    Shot shot{viewport.width, std::vector<std::uint32_t>(viewport.width * viewport.height)};
    software_.draw(frame(), {viewport, PixelFormat::Xrgb32, reinterpret_cast<std::uint8_t*>(shot.pixels.data()),
                             sizeof(std::uint32_t) * viewport.width});
    return shot;
  }

  test::Quake2Plan plan{.rooms = {{{all_axes(-128), all_axes(128)}}}};

 private:
  software::Renderer software_{1};
};

TEST_P(TrueColour, LightHasAColourAndAStyleAndKeepsItsHueWhenItIsTooStrong) {
  EXPECT_EQ(look().centre(), wall_grey);
  plan.rooms[0].light = {192, 64, 0};
  plan.rooms[0].style = 3;
  compile();
  EXPECT_EQ(look().centre(), (Seen{163, 54, 0}));
  world.styles[3] = 128;
  EXPECT_EQ(look().centre(), (Seen{82, 27, 0}));
  world.styles[3] = 1024;
  EXPECT_EQ(look().centre(), (Seen{217, 72, 0}));
}

TEST_P(TrueColour, APointLightAddsItsColourOrTakesItAway) {
  world.lights = {{{128, 0, 0}, 128, 64, {0.5F, 0, -2}}};
  EXPECT_EQ(look().centre(), (Seen{163, 109, 0}));
  EXPECT_EQ(look().at(20, 128), wall_grey);
}

TEST_P(TrueColour, GlassShowsWhatIsBehindIt) {
  add_slab("red", 16);
  EXPECT_EQ(look().centre(), (Seen{157, 73, 57}));
  add_slab("red", 32 | 8);
  EXPECT_EQ(look().centre(), (Seen{205, 37, 29}));
}

TEST_P(TrueColour, TexturesFlowWhetherLitOrNot) {
  add_slab("halves", 64);
  EXPECT_EQ(look().at(112, 128), all_red);
  world.time = 0.5 / 1.6;
  EXPECT_EQ(look().at(112, 128), all_blue);
  add_slab("halves", 64 | 32);
  EXPECT_EQ(look().at(112, 128), (Seen{37, 37, 197}));
}

TEST_P(TrueColour, TexturesTakeTurnsByTheTimeOrByTheirPartsFrame) {
  add_slab("red", 0, "green");
  world.time = 0.4;
  EXPECT_EQ(look().centre(), all_red);
  world.time = 0.6;
  EXPECT_EQ(look().centre(), all_green);
  plan.models = std::exchange(plan.brushes, {});
  compile();
  world.parts = {{.map = world.map, .part = 1, .turn = 2}};
  EXPECT_EQ(look().centre(), all_red);
}

TEST_P(TrueColour, EachSideOfTheSkyBoxIsTheRightWayUpAndTheBoxTurns) {
  plan.brushes = {{{all_axes(-64), all_axes(64)}, 2, "wall", 4}};
  compile();
  scene::SkyBox box{16};
  for (int i = 0; i < 6 * 256; ++i)
    box.colours.push_back(0xFF00'0000U | i / 256 * 40 << 16 | i % 16 / 8 * 255 << 8 | i % 256 / 128 * 255);
  world.sky = std::make_shared<scene::SkyBox>(box);
  for (int side = 0; const Vec3 angles : {Vec3{}, {0, 180, 0}, {0, 90, 0}, {0, 270, 0}, {-90, 0, 0}, {90, 0, 0}}) {
    world.eye.axes = axes_of(angles);
    EXPECT_EQ(look().at(200, 50), (Seen{40 * side, 255, 0}));
    EXPECT_EQ(look().at(50, 200), (Seen{40 * side++, 0, 255}));
  }
  world.sky_axes = world.eye.axes;
  EXPECT_EQ(look().at(200, 50), all_green);
}

TEST_P(TrueColour, ClosedAreasAndUnseenClustersAreLeftOut) {
  plan.rooms.push_back({{{128, -128, -128}, {256, 128, 128}}, 2});
  compile();
  EXPECT_EQ(look().centre(), wall_grey);
  world.closed_areas.set(2);
  EXPECT_EQ(look().centre(), seen_black);
  world.closed_areas.reset();
  plan.rooms[0].unseen = {1};
  compile();
  EXPECT_EQ(look().centre(), seen_black);
}

TEST_P(TrueColour, AMeshWearsASkinOfAnySizeInColouredLightAndBlendsPosesOfDifferentSizes) {
  scene::MeshInstance& square = add_square();
  EXPECT_EQ(look().at(72, 90), wall_grey);
  EXPECT_EQ(look().at(72, 128), all_red);
  square.light = {32, 64, 0};
  EXPECT_EQ(look().at(120, 128), (Seen{64, 128, 0}));
  square.poses = {0, 1};
  square.blend = 0.5F;
  EXPECT_EQ(look().at(120, 90), (Seen{64, 128, 0}));
  EXPECT_EQ(look().at(120, 86), wall_grey);
}

TEST_P(TrueColour, AHeldMeshCanBeInTheLeftHandAndWearAShell) {
  scene::MeshInstance& square = add_square();
  square.is_held = square.is_mirrored = true;
  EXPECT_EQ(look().at(72, 128), wall_grey);
  EXPECT_EQ(look().at(184, 128), all_red);
  scene::MeshInstance shell = square;
  shell.shell = Vec3{0, 0, 1};
  shell.opacity = 0.25F;
  world.meshes.push_back(shell);
  EXPECT_EQ(look().at(184, 128), (Seen{191, 0, 64}));
  EXPECT_EQ(look().at(194, 128), (Seen{82, 82, 127}));
}

TEST_P(TrueColour, BeamsSpritesAndParticlesBlend) {
  world.beams = {{{64, -60, 32}, {64, 60, 32}, 4, 7, 0.5F}};
  world.particles = {{{64, 31.75F, -0.25F}, 192, 0.5F}};
  add_sprite(all(56)).opacity = 0.5F;
  EXPECT_EQ(look().at(30, 64), (Seen{182, 54, 42}));
  EXPECT_EQ(look().at(30, 72), wall_grey);
  EXPECT_EQ(look().at(64, 128), (Seen{54, 54, 170}));
  EXPECT_EQ(look().centre(), (Seen{54, 182, 42}));
}

TEST_P(TrueColour, TintAndGammaChangeTheWorldButNotItsOverlay) {
  overlay.marks = {scene::Fill{{0, 0, 160, 200}, 56}};
  world.tint = {1, 0, 0};
  world.tint_strength = 0.5F;
  world.is_submerged = true;
  EXPECT_EQ(look().at(200, 128), (Seen{182, 54, 42}));
  world.gamma = 0.5F;
  EXPECT_EQ(look().at(200, 128), (Seen{215, 117, 103}));
  EXPECT_EQ(look().at(100, 128), all_green);
}

TEST_P(TrueColour, AShadeDarkensIt) {
  const formats::ColourMap to_black{};
  overlay.marks = {scene::Shade{{0, 0, 160, 200}, &to_black}};
  EXPECT_EQ(look().at(100, 128), seen_black);
  EXPECT_EQ(look().at(200, 128), wall_grey);
}

INSTANTIATE_TEST_SUITE_P(, TrueColour, testing::Values(Backend::Software, Backend::OpenGl),
                         [](const auto& each) { return each.param == Backend::Software ? "Software" : "OpenGl"; });

}  // namespace
}  // namespace mesquite::render::gl
