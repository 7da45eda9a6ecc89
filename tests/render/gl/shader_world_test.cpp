// What Quake III's shaders look like, with OpenGL and in software alike.
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "render/software/renderer.hpp"
#include "scene/shaded/composer.hpp"
#include "stage.hpp"
#include "support/quake3_art.hpp"

namespace mesquite::render::gl {
namespace {

using scene::shaded::Camera;
using scene::shaded::Composer;
using scene::shaded::Entity;
using scene::shaded::Settings;

// The eye is at the origin and looks along x. At a distance of 128, a unit is a pixel.
class ShaderStage : public Stage, public testing::WithParamInterface<Backend> {
 protected:
  ShaderStage() {
    test::add_file(files, "scripts/sample.shader", bytes_of(test::sample_shaders));
    test::add_file(files, "red.tga", test::plain_tga({200, 0, 0, 255}));
    test::add_file(files, "green.tga", test::plain_tga({0, 200, 0, 255}));
    test::add_file(files, "a.tga", test::tga_file(16, 16, [](int x, int y) {
                     return test::Texel{static_cast<std::uint8_t>(16 * x), 200, static_cast<std::uint8_t>(16 * y),
                                        static_cast<std::uint8_t>(x < 8 ? 0 : 200)};
                   }));
    test::add_file(files, "b.tga", test::tga_file(16, 16, [](int x, int y) {
                     return test::Texel{120, static_cast<std::uint8_t>(8 * x), 90, static_cast<std::uint8_t>(16 * y)};
                   }));
    test::add_file(files, "square.md3", test::square_md3("unlit"));
  }

  void SetUp() override {
    if (backend == Backend::OpenGl) Stage::SetUp();
  }

  Composer& start(const std::vector<test::Panel>& panels, const std::string& scripts = "",
                  const Settings& settings = {}) {
    test::add_file(files, "scripts/z.shader", bytes_of("unlit { { map red } } lawn { { map green } } " + scripts));
    composer =
        std::make_unique<Composer>(files, settings, [](const std::string& warning) { ADD_FAILURE() << warning; });
    composer->load_world(test::panel_map(panels));
    composer->begin_frame(viewport, 0);
    return *composer;
  }

  Shot drawn() {
    scene::Frame shown{.passes = {composer->pass(), overlay}, .palette = &palette};
    Shot shot{viewport.width, std::vector<std::uint32_t>(std::size_t{256} * 256)};
    const Surface surface{viewport, PixelFormat::Xrgb32, reinterpret_cast<std::uint8_t*>(shot.pixels.data()),
                          std::size_t{4} * 256};
    if (backend == Backend::OpenGl) {
      renderer->draw(shown, viewport);
      renderer->read(surface);
    } else {
      in_software.draw(shown, surface);
    }
    composer->begin_frame(viewport, 0);
    return shot;
  }
  Shot seen() {
    composer->render_scene(camera);
    return drawn();
  }

  Shot see_every_sample(const Settings& settings) {
    camera.milliseconds = 1300;
    start({{"sky", {600, 0, 0}, 900},
           {"wall", {200, 100, 100}, 90},
           {"wall", {200, -100, 100}, 90, true},
           {"grate", {150, 60, -30}, 60, true},
           {"glass", {100, -20, 0}, 50},
           {"glass", {110, -40, -70}, 30, true},
           {"flame", {90, 40, 40}, 20},
           {"armour", {90, -70, 0}, 15},
           {"spark", {80, 30, -50}, 20}},
          "", settings);
    composer->add_light({180, 80, 80}, 200, {1, 0.5F, 0});
    composer->add_light({150, 90, 0}, 150, {0, 0.4F, 0.5F});
    return seen();
  }

  static int count_unlike(const Shot& a, const Shot& b) {
    int unlike = 0;
    for (int i = 0; i < 256 * 256; ++i) unlike += a.at(i % 256, i / 256) == b.at(i % 256, i / 256) ? 0 : 1;
    return unlike;
  }

  Backend backend = GetParam();
  software::Renderer in_software;
  vfs::FileTree files;
  std::unique_ptr<Composer> composer;
  Camera camera{.width = 256, .height = 256};
};

class TwoShaderStages : public ShaderStage {};

INSTANTIATE_TEST_SUITE_P(OpenGl, ShaderStage, testing::Values(Backend::OpenGl));
INSTANTIATE_TEST_SUITE_P(Software, ShaderStage, testing::Values(Backend::Software));
INSTANTIATE_TEST_SUITE_P(OpenGl, TwoShaderStages, testing::Values(Backend::OpenGl));

// The two work out the vertices' effects separately, so this holds them together.
TEST_P(TwoShaderStages, SoftwareDrawsEverySampleAsOpenGlDoes) {
  for (const auto filter : {Settings::Filter::Bilinear, Settings::Filter::Trilinear}) {
    backend = Backend::OpenGl;
    const Shot wanted = see_every_sample({.filter = filter});
    backend = Backend::Software;
    EXPECT_LT(count_unlike(see_every_sample({.filter = filter}), wanted), 256 * 256 / 100);
  }
}

TEST_P(ShaderStage, APictureIsLitByItsLightmapOrItsVertices) {
  start({{"red"}});
  EXPECT_EQ(seen().centre(), (Seen{50, 0, 0}));
  start({{"red"}}, "", {.has_lightmaps = false});
  EXPECT_EQ(seen().centre(), (Seen{100, 0, 0}));
  composer->adjust({.gamma = 2});
  EXPECT_EQ(seen().centre(), (Seen{160, 0, 0}));
}

TEST_P(ShaderStage, ShortcutsDoNotChangeThePicture) {
  const Shot plain = see_every_sample({.takes_shortcuts = false});
  EXPECT_NE(plain.centre(), seen_black);
  EXPECT_LT(count_unlike(see_every_sample({}), plain), 100);
}

TEST_P(ShaderStage, FogThickensWithTheDistanceWithinIt) {
  start({{"unlit", {128, 0, 0}, 256, true}});
  EXPECT_EQ(seen().centre(), (Seen{100, 0, 128}));
  start({{"glow", {128, 0, 0}, 256, true}}, "glow { { map red blendfunc add } }");
  EXPECT_EQ(seen().centre(), (Seen{100, 0, 0}));
}

TEST_P(ShaderStage, ALightDoublesWhatIsNearIt) {
  start({{"red"}}).add_light({120, 0, 0}, 100, {1, 1, 1});
  const Shot shot = seen();
  EXPECT_EQ(shot.centre(), (Seen{100, 0, 0}));
  EXPECT_EQ(shot.at(190, 128), (Seen{50, 0, 0}));
}

TEST_P(ShaderStage, ASkyBoxHasAPictureForEachWay) {
  for (const std::string side : {"rt", "lf", "bk", "ft", "up", "dn"})
    test::add_file(files, "box_" + side + ".tga",
                   test::plain_tga(side == "rt" ? test::Texel{0, 0, 200} : test::Texel{0, 200, 0}));
  camera.field_across = 120;
  start({{"space", {64, 0, 0}}, {"unlit", {500, 0, -200}, 50}}, "space { skyparms box - - }");
  const Shot shot = seen();
  EXPECT_EQ(shot.centre(), seen_blue);
  EXPECT_EQ(shot.at(4, 128), seen_green);
  EXPECT_EQ(shot.at(128, 180), seen_red);
}

TEST_P(ShaderStage, AModelIsPosedAndDressed) {
  test::add_file(files, "green.skin", bytes_of("body,lawn"));
  Entity entity{.model = start({}).register_model("square.md3"), .origin = {128, 0, 0}, .frame = 1, .old_part = 0.5F};
  composer->add_entity(entity);
  const Shot shot = seen();
  EXPECT_EQ(shot.at(98, 128), seen_red);
  EXPECT_EQ(shot.at(94, 128), seen_black);
  EXPECT_EQ(shot.at(130, 128), seen_black);
  entity.skin = composer->register_skin("green.skin");
  composer->add_entity(entity);
  EXPECT_EQ(seen().at(112, 128), seen_green);
}

TEST_P(ShaderStage, TheWeaponInHandStaysOutOfWalls) {
  Entity entity{.model = start({{"lawn", {32, 0, 0}}}).register_model("square.md3"), .origin = {64, 0, 0}};
  composer->add_entity(entity);
  EXPECT_EQ(seen().centre(), seen_green);
  entity.effects = Entity::Effect::Nearest;
  composer->add_entity(entity);
  EXPECT_EQ(seen().centre(), seen_red);
}

TEST_P(ShaderStage, SpritesAndBeamsFaceTheEye) {
  const auto shader = start({}, "ray { cull none { map red } }").register_shader("ray");
  for (const auto kind : {Entity::Kind::Sprite, Entity::Kind::RailCore, Entity::Kind::Lightning}) {
    composer->add_entity(
        {.kind = kind, .origin = {128, 4, 0}, .old_origin = {128, -50, 0}, .shader = shader, .radius = 8});
    const Shot shot = seen();
    EXPECT_EQ(shot.at(128, 124), seen_red);
    EXPECT_EQ(shot.at(128, 118), seen_black);
  }
}

constexpr const char* pane = "pane { portal { map red blendfunc gl_zero gl_one depthwrite alphagen portal 100 } }";

TEST_P(ShaderStage, AMirrorShowsTheViewerAndNothingBehindIt) {
  Composer& art = start({{"pane", {64, 0, 0}, 32}, {"lawn", {100, 0, 0}}}, pane);
  art.add_entity({.kind = Entity::Kind::PortalSurface, .origin = {60, 0, 0}, .old_origin = {60, 0, 0}});
  for (const Vec3 place : {Vec3{0, 24, 0}, Vec3{70, -16, 0}}) {
    art.add_entity({.effects = Entity::Effect::OnlyInPortals,
                    .model = art.register_model("square.md3"),
                    .axes = {{{-1, 0, 0}, {0, -1, 0}, {0, 0, 1}}},
                    .origin = place});
  }
  const Shot shot = seen();
  EXPECT_EQ(shot.at(104, 128), seen_red);
  EXPECT_EQ(shot.at(152, 128), seen_black);
  EXPECT_EQ(shot.at(20, 128), seen_green);
}

TEST_P(ShaderStage, APortalShowsItsCamerasViewFromWithinItsRange) {
  const Entity portal{
      .kind = Entity::Kind::PortalSurface, .origin = {60, 0, 0}, .old_origin = {0, 800, 0}, .skin_number = 180};
  start({{"pane", {64, 0, 0}, 32}, {"unlit", {64, 824, 0}, 16}}, pane).add_entity(portal);
  const Shot shot = seen();
  EXPECT_EQ(shot.at(104, 128), seen_red);
  EXPECT_EQ(shot.at(152, 128), seen_black);
  camera.origin.x = -64;
  composer->add_entity(portal);
  EXPECT_EQ(seen().at(112, 128), seen_black);
}

TEST_P(ShaderStage, AShaderCanStandInForAnother) {
  start({{"unlit"}}).remap_shader("unlit", "lawn", 0);
  EXPECT_EQ(seen().centre(), seen_green);
  composer->remap_shader("unlit", "unlit", 0);
  EXPECT_EQ(seen().centre(), seen_red);
}

TEST_P(ShaderStage, FlatPicturesGoInOrderUnderTheOverlay) {
  Composer& art = start({});
  art.draw_pixels({0, 0, 256, 128}, 1, 1, Bytes{0, 0, 200, 0});
  art.set_colour({1, 1, 1, 0.5F});
  art.draw_picture({128, 0, 128, 256}, {0, 0, 1, 1}, art.register_shader("red"));
  overlay.marks.emplace_back(scene::Fill{{0, 190, 20, 200}, green});
  const Shot shot = drawn();
  EXPECT_EQ(shot.at(64, 64), seen_blue);
  EXPECT_EQ(shot.at(192, 64), (Seen{100, 0, 100}));
  EXPECT_EQ(shot.at(64, 192), seen_black);
  EXPECT_EQ(shot.at(4, 220), seen_green);
  art.draw_pixels({0, 0, 256, 128}, 1, 1, Bytes{200, 0, 0, 0});
  EXPECT_EQ(drawn().at(64, 64), seen_red);
}

TEST_P(ShaderStage, ASceneKeepsToItsRectangle) {
  camera = {.x = 128, .y = 0, .width = 64, .height = 64};
  start({{"unlit"}});
  const Shot shot = seen();
  EXPECT_EQ(shot.at(160, 32), seen_red);
  EXPECT_EQ(shot.at(160, 70), seen_black);
}

}  // namespace
}  // namespace mesquite::render::gl
