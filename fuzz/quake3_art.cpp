// Quake III's pictures, models, skins, shaders and fonts, and what modules give to its renderer.
#include "support/quake3_art.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "formats/jpeg.hpp"
#include "formats/png.hpp"
#include "formats/quake3/image.hpp"
#include "fuzz/target.hpp"
#include "render/software/renderer.hpp"
#include "scene/shaded/animation.hpp"
#include "scene/shaded/composer.hpp"
#include "scene/shaded/draw_list.hpp"
#include "support/quake3_maps.hpp"

namespace mesquite::fuzz {
namespace {

using scene::shaded::Camera;
using scene::shaded::Composer;
using scene::shaded::Entity;

void check_list(const scene::shaded::DrawList& list) {
  for (const scene::shaded::Batch& batch : list.batches) {
    const std::size_t vertices = batch.is_of_world ? list.world_vertices.size() : list.triangles.vertices.size();
    require(batch.indices.first + batch.indices.count <= list.triangles.indices.size(), "a batch's indices exist");
    require(std::ranges::max(batch.indices.of(list.triangles.indices)) < vertices, "its vertices exist");
    for (const scene::shaded::Stage& stage : batch.material->shader.stages) {
      scene::shaded::matrix_at(stage.changes, list.instances.at(batch.instance), batch.seconds);
      const float red = scene::shaded::tint_at(stage, list.instances.at(batch.instance), batch.seconds)[0];
      require(red >= 0 && red <= 1, "a tint is in range");
    }
  }
  alignas(render::cache_line) std::array<std::uint8_t, std::size_t{4} * 64 * 64> pixels{};
  render::software::Renderer(1).draw({.passes = {scene::ShaderWorld{&list}}},
                                     {{64, 64}, render::PixelFormat::Xrgb32, pixels.data(), std::size_t{4} * 64});
}

// The input takes the place of one file.
vfs::FileTree files_with(const std::string& path, ByteSpan input) {
  vfs::FileTree files;
  test::add_file(files, "scripts/all.shader", bytes_of(test::sample_shaders));
  for (const char* name : {"a.tga", "b.tga"}) test::add_file(files, name, test::plain_tga({1, 2, 3, 4}));
  test::add_file(files, "square.md3", test::square_md3("flame"));
  test::add_file(files, path, input);
  return files;
}

void prepare(Composer& composer) {
  std::vector<test::Panel> panels;
  for (const char* name : {"fog", "sky", "wall", "grate", "glass", "flame", "spark", "sign", "mirror"})
    panels.push_back({name, {128, 0, 0}, 64, true});
  composer.load_world(test::panel_map(panels));
  composer.begin_frame({64, 64}, 0);
}

void show(const std::string& path, ByteSpan input) {
  const vfs::FileTree files = files_with(path, input);
  Composer composer(files, {.has_flat_shadows = true}, ignore_warning);
  prepare(composer);
  composer.register_font(12);
  const scene::shaded::Handle model = composer.register_model("square.md3");
  composer.tag(model, "tag_hand", 0, 1, 0.5F);
  composer.add_entity({.effects = Entity::Effect::HasShadowPlane,
                       .model = model,
                       .origin = {64, 0, 0},
                       .frame = 1,
                       .old_part = 0.5F,
                       .skin = composer.register_skin("square.skin")});
  composer.add_entity({.kind = Entity::Kind::PortalSurface, .origin = {120, 0, 0}});
  composer.render_scene({.width = 64, .height = 64, .milliseconds = 1234});
  check_list(*composer.pass().list);
}

template <auto read>
void run_image(ByteSpan input) {
  const formats::quake3::Image image = read({"fuzz", input});
  require(std::ssize(image.pixels) == std::ptrdiff_t{4} * image.width * image.height, "every pixel is there");
}

Seeds png_seeds() {
  const std::array<std::uint8_t, 16> pixels{};
  return {formats::encode_rgb_png({pixels.data(), 2, 2, 8})};
}

void run_map(ByteSpan input) {
  const vfs::FileTree files = files_with("textures/test/wall.tga", test::plain_tga({}));
  Composer composer(files, {}, ignore_warning);
  composer.load_world(std::make_shared<formats::quake3::Map>(formats::quake3::read_map({"fuzz.bsp", input})));
  composer.begin_frame({64, 64}, 0);
  composer.add_entity({.model = composer.register_model("*1")});
  composer.render_scene({.width = 64, .height = 64, .origin = {-400, 0, 64}});
  composer.mark(std::array<Vec3, 3>{{{0, 300, 0}, {0, 340, 0}, {40, 300, 0}}}, {0, 0, -20}, 64, 8);
  check_list(*composer.pass().list);
}

struct Calls {
  Camera camera{.width = 64, .height = 64};
  std::array<Entity, 3> entities{{{.model = 2, .origin = {64, 0, 0}},
                                  {.kind = Entity::Kind::RailRings, .origin = {99, 0, 0}, .shader = 9},
                                  {.kind = Entity::Kind::PortalSurface, .origin = {120, 0, 0}}}};
  std::array<scene::shaded::PolygonVertex, 4> polygon{};
  std::array<Vec3, 4> points{};
};

void run_calls(ByteSpan input) {
  Calls calls;
  std::ranges::copy(input.first(std::min(input.size(), sizeof calls)), reinterpret_cast<std::uint8_t*>(&calls));
  const vfs::FileTree files = files_with("square.skin", {});
  Composer composer(files, {.has_flat_shadows = true}, ignore_warning);
  prepare(composer);
  composer.register_model("square.md3");
  for (const Entity& entity : calls.entities) composer.add_entity(entity);
  composer.add_polygon(calls.entities[1].shader, calls.polygon);
  composer.add_light(calls.points[0], calls.points[1].x, calls.points[2]);
  composer.mark(calls.points, calls.camera.origin, 64, 8);
  composer.render_scene(calls.camera);
  check_list(*composer.pass().list);
}

Seeds call_seeds() {
  const Calls calls;
  return {copy_of({reinterpret_cast<const std::uint8_t*>(&calls), sizeof calls})};
}

}  // namespace

std::vector<Target> quake3_art_targets() {
  return {
      {"quake3-tga", run_image<formats::quake3::read_tga>, [] { return Seeds{test::plain_tga({1, 2, 3, 4})}; }},
      {"quake3-jpeg", run_image<formats::quake3::read_jpeg>,
       [] { return Seeds{formats::encode_jpeg(std::vector<std::uint32_t>(64), 8, 50)}; }},
      {"quake3-png", run_image<formats::quake3::read_png>, png_seeds},
      {"quake3-shaders", [](ByteSpan input) { show("scripts/all.shader", input); },
       [] { return Seeds{copy_of(test::sample_shaders)}; }},
      {"quake3-model", [](ByteSpan input) { show("square.md3", input); },
       [] { return Seeds{test::square_md3("spark")}; }},
      {"quake3-skin", [](ByteSpan input) { show("square.skin", input); },
       [] { return Seeds{copy_of("tag_hand,\nbody,wall\n")}; }},
      {"quake3-font", [](ByteSpan input) { show("fonts/fontImage_12.dat", input); },
       [] { return Seeds{Bytes(sizeof(formats::quake3::Font))}; }},
      {"quake3-drawn-map", run_map, [] { return Seeds{test::quake3_room().bytes()}; }},
      {"quake3-scene", run_calls, call_seeds},
  };
}

}  // namespace mesquite::fuzz
