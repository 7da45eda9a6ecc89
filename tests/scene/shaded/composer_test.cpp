#include "scene/shaded/composer.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "scene/shaded/draw_list.hpp"
#include "support/quake3_art.hpp"
#include "support/quake3_videos.hpp"

namespace mesquite::scene::shaded {
namespace {

class Composing : public testing::Test {
 protected:
  Composing() {
    test::add_file(files, "scripts/sample.shader", bytes_of(test::sample_shaders));
    for (const char* name : {"a.tga", "b.tga"}) test::add_file(files, name, test::plain_tga({9, 9, 9, 9}));
    test::add_file(files, "square.md3", test::square_md3("a"));
  }

  Composer& start(const std::vector<test::Panel>& panels = {}) { return start(test::panel_map(panels)); }
  Composer& start(std::shared_ptr<const formats::quake3::Map> map) {
    composer =
        std::make_unique<Composer>(files, Settings{}, [this](const std::string& text) { warnings.push_back(text); });
    composer->load_world(std::move(map));
    composer->begin_frame({64, 64}, 0);
    return *composer;
  }
  const DrawList& list() const { return *composer->pass().list; }
  std::vector<float> layers_drawn() const {
    std::vector<float> drawn;
    for (const Batch& batch : list().batches) drawn.push_back(batch.material->shader.layer);
    return drawn;
  }

  vfs::FileTree files;
  std::vector<std::string> warnings;
  std::unique_ptr<Composer> composer;
  Camera camera{.width = 64, .height = 64};
};

TEST_F(Composing, ANameHasOneHandleAndWarnsOnce) {
  test::add_file(files, "broken.md3", bytes_of("IDP2...."));
  Composer& art = start();
  EXPECT_NE(art.register_shader("wall"), 0);
  EXPECT_EQ(art.register_shader("WALL.tga"), art.register_shader("wall"));
  EXPECT_NE(art.register_shader_without_mipmaps("/a"), 0);
  EXPECT_EQ(art.register_model("/Square.MD3"), art.register_model("square.md3"));
  for (int time = 0; time < 2; ++time) {
    EXPECT_EQ(art.register_shader("absent"), 0);
    EXPECT_EQ(art.register_model("broken.md3"), 0);
    EXPECT_EQ(art.register_skin("absent.skin"), 0);
  }
  EXPECT_EQ(warnings, (std::vector<std::string>{"broken.md3: it is not an MD3 model. Export the model again."}));
}

TEST_F(Composing, ALaterScriptHidesAnEarlierOne) {
  test::add_file(files, "scripts/z.shader", bytes_of("wall { sort 11 { map a } } wall { sort 12 { map a } }"));
  start({{"wall"}}).render_scene(camera);
  EXPECT_EQ(layers_drawn(), std::vector<float>{11});
}

TEST_F(Composing, AShaderEndsAtAMissingPicture) {
  test::add_file(files, "scripts/z.shader", bytes_of("wall { { map *white } { map absent } { map a } }"));
  start({{"wall"}}).render_scene(camera);
  EXPECT_EQ(warnings, std::vector<std::string>{"scripts/z.shader: wall: there is no picture absent"});
  EXPECT_EQ(list().batches.at(0).material->shader.stages.at(0).source, Stage::Source::White);
  EXPECT_EQ(list().batches.at(0).material->shader.stages.size(), 1);
}

TEST_F(Composing, AnswersAboutModels) {
  Composer& art = start();
  const Handle square = art.register_model("square.md3");
  EXPECT_EQ(art.model_bounds(square), (Box{{0, -16, -16}, {0, 16, 16}}));
  EXPECT_EQ(art.model_bounds(art.register_model("*0")).high, all_axes(1024));
  EXPECT_EQ(art.model_bounds(-7), Box{});
  EXPECT_EQ(art.tag(square, "tag_hand", -5, 99, 0.25F).value_or(Orientation{}).origin, (Vec3{0, 8, 0}));
  EXPECT_FALSE(art.tag(square, "tag_foot", 0, 0, 0));
}

TEST_F(Composing, AFarModelIsCoarser) {
  test::add_file(files, "square_1.md3", test::square_md3("glass"));
  Composer& art = start();
  for (const float distance : {64.0F, 640.0F})
    art.add_entity({.model = art.register_model("square"), .origin = {distance, 0, 0}});
  art.render_scene(camera);
  EXPECT_EQ(layers_drawn(), (std::vector{layers::opaque, layers::banner}));
}

TEST_F(Composing, GivesAFontsGlyphsTheirShaders) {
  Bytes font(sizeof(formats::quake3::Font));
  font[48] = 'a';
  test::add_file(files, "fonts/fontImage_12.dat", font);
  Composer& art = start();
  ASSERT_NE(art.register_font(0), nullptr);
  EXPECT_EQ(art.register_font(12)->glyphs[0].shader, art.register_shader("a"));
  EXPECT_EQ(art.register_font(13), nullptr);
}

TEST_F(Composing, ListsTheEntityTextOverAndOver) {
  Composer& art = start();
  for (int time = 0; time < 2; ++time) {
    for (const char* word : {"{", "classname", "worldspawn", "}"}) EXPECT_EQ(art.next_entity_token(), word);
    EXPECT_FALSE(art.next_entity_token());
  }
}

TEST_F(Composing, BlendsTheLightGridAndIgnoresWalls) {
  const auto map = test::panel_map({});
  const Bytes grid{10, 10, 10, 0, 0, 0, 0, 0, 30, 30, 30, 50, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
  map->light_grid = grid;
  map->models[0].bounds = {{}, {128, 0, 0}};
  const Composer& art = start(map);
  const auto light = [&](float x) { return art.light_at({x, 0, 0}).value_or(LightSample{}); };
  EXPECT_FLOAT_EQ(light(32).ambient.x, 80 * 0.6F);
  EXPECT_FLOAT_EQ(light(32).directed.x, 100);
  EXPECT_FLOAT_EQ(light(96).directed.x, 200);
  EXPECT_EQ(light(96).direction, (Vec3{0, 0, 1}));
}

TEST_F(Composing, AMarkIsCutToWhatTakesIt) {
  Composer& art = start({{"a", {128, 0, 0}, 8}, {"fog", {128, 0, 0}, 8}, {"a", {200, 0, 0}, 8}});
  const std::vector<Vec3> square{{127, 0, 0}, {127, 20, 0}, {127, 20, 20}, {127, 0, 20}};
  const Mark mark = art.mark(square, {20, 0, 0}, 99, 99);
  EXPECT_EQ(mark.fragments.size(), 2);
  for (const Vec3 point : mark.points) EXPECT_TRUE((Box{point, point}.touches({{128, 0, 0}, {128, 8, 8}})));
  EXPECT_EQ(art.mark(square, {20, 0, 0}, 99, 1).fragments.size(), 1);
  EXPECT_EQ(art.mark(square, {20, 0, 0}, 2, 99).fragments.size(), 0);
}

TEST_F(Composing, JoinsSurfacesAndDrawsTheSkyAfterWhatHidesIt) {
  start({{"glass"}, {"sky", {512, 0, 0}, 16}, {"wall"}, {"wall", {256, 0, 0}}, {"wall", {-64, 0, 0}}})
      .render_scene(camera);
  EXPECT_EQ(layers_drawn(), (std::vector{layers::opaque, layers::sky, layers::banner}));
  EXPECT_EQ(list().batches[0].indices.count, 12);
  EXPECT_EQ(list().batches[0].material->passes.size(), 1);
}

TEST_F(Composing, HiddenAreasAreNotDrawn) {
  camera.hidden_areas[0] = 3;
  start({{"wall"}}).render_scene(camera);
  EXPECT_TRUE(list().batches.empty());
}

TEST_F(Composing, PicturesAndScenesKeepTheirOrder) {
  Composer& art = start({{"wall"}});
  for (int i = 0; i < 3; ++i) art.draw_picture({0, 0, 8, 8}, {}, art.register_shader("a"));
  art.render_scene(camera);
  art.draw_picture({0, 0, 8, 8}, {}, art.register_shader("a"));
  ASSERT_EQ(list().views.size(), 3);
  EXPECT_TRUE(list().views[1].lens);
  EXPECT_EQ(list().batches.size(), 3);
}

TEST_F(Composing, AShadersVideoPlaysAndLoops) {
  test::add_file(files, "video/news.roq", test::RoqWriter(16, 16).grey_frame(50).grey_frame(150).bytes());
  test::add_file(files, "scripts/z.shader", bytes_of("screen { { videoMap News.RoQ } }"));
  Composer& art = start({{"screen"}});
  const auto grey_at = [&](std::int32_t milliseconds) {
    art.begin_frame({64, 64}, milliseconds);
    art.render_scene(camera);
    return list().batches.at(0).material->frames[0][0]->image.pixels.at(0);
  };
  EXPECT_NEAR(grey_at(0), 50, 2);
  EXPECT_NEAR(grey_at(40), 150, 2);
  EXPECT_NEAR(grey_at(70), 50, 2);
}

TEST_F(Composing, TheViewersOwnBodyCastsAFlatShadow) {
  Composer& art = start();
  art.adjust({.has_flat_shadows = true});
  art.add_entity({.effects = {Entity::Effect::HasShadowPlane, Entity::Effect::OnlyInPortals},
                  .model = art.register_model("square.md3"),
                  .shadow_plane = -24,
                  .origin = {64, 0, 8}});
  art.render_scene(camera);
  ASSERT_EQ(list().triangles.vertices.size(), 4);
  for (const Vertex& vertex : list().triangles.vertices) EXPECT_NEAR(vertex.position.z, -32, 1e-3);
}

// Any bits at all, or a number that is likely to mean something.
template <class Record>
Record wild(std::mt19937& random) {
  std::array<std::uint32_t, sizeof(Record) / 4> words{};
  for (std::uint32_t& word : words) {
    const auto small = static_cast<std::uint32_t>(random() % 12);
    const std::array choices{small, small / 4, static_cast<std::uint32_t>(random()),
                             std::bit_cast<std::uint32_t>(static_cast<float>(small * 20)),
                             std::bit_cast<std::uint32_t>(std::numeric_limits<float>::quiet_NaN())};
    word = choices[random() % 40 == 0 ? 4 : random() % 4];
  }
  return std::bit_cast<Record>(words);
}

TEST_F(Composing, NonsenseGivesASoundList) {
  Composer& art =
      start({{"wall"}, {"mirror"}, {"sky"}, {"flame"}, {"sign"}, {"spark"}, {"glass", {96, 0, 0}, 9, true}});
  art.register_model("square.md3");
  art.adjust({.has_flat_shadows = true});
  std::mt19937 random(4);
  for (int round = 0; round < 200; ++round) {
    art.begin_frame({64, 64}, wild<std::int32_t>(random));
    for (int i = 0; i < 40; ++i) art.add_entity(wild<Entity>(random));
    art.add_polygon(wild<Handle>(random), wild<std::array<PolygonVertex, 5>>(random));
    art.add_light(wild<Vec3>(random), wild<float>(random), wild<Vec3>(random));
    art.render_scene(round % 2 == 0 ? camera : wild<Camera>(random));
    art.set_colour(wild<std::array<float, 4>>(random));
    art.draw_picture(wild<Rectangle>(random), {}, wild<Handle>(random));
    EXPECT_LE(art.mark(wild<std::array<Vec3, 4>>(random), wild<Vec3>(random), 8, 2).points.size(), 8);
    for (const Batch& batch : list().batches) {
      const std::size_t vertices = batch.is_of_world ? list().world_vertices.size() : list().triangles.vertices.size();
      ASSERT_LE(batch.indices.first + batch.indices.count, list().triangles.indices.size());
      ASSERT_LT(std::ranges::max(batch.indices.of(list().triangles.indices)), vertices);
      ASSERT_LT(batch.instance, list().instances.size());
    }
  }
}

}  // namespace
}  // namespace mesquite::scene::shaded
