// Quake II's files of art. Each takes its place in a small game, whose map is then drawn with all of them in view.
#include "support/quake2_files.hpp"

#include <vector>

#include "formats/quake2/cinematic.hpp"
#include "fuzz/target.hpp"
#include "games/quake2/scenery.hpp"
#include "render/software/renderer.hpp"
#include "scene/face_light.hpp"

namespace mesquite::fuzz {
namespace {

namespace quake2 = games::quake2;

constexpr const char* map_path = "maps/hall.bsp";
constexpr const char* texture_path = "textures/red.wal";
constexpr const char* picture_path = "models/skin.pcx";
constexpr const char* mesh_path = "models/square.md2";
constexpr const char* sprite_path = "sprites/spot.sp2";

const test::NamedFiles& hall() {
  static const test::NamedFiles files = [] {
    test::NamedFiles made = test::quake2_art();
    made[map_path] =
        test::quake2_map({.rooms = {{{{-16, -32, -32}, {32, 32, 32}}}, {{{32, -32, -32}, {64, 32, 32}}, 2}},
                          .brushes = {{{{32, -32, -32}, {64, 32, -16}}, 32, "red", 8 | 16 | 64, "blue"},
                                      {{{32, -32, 16}, {64, 32, 32}}, 1, "wall", 4}},
                          .models = {{{{32, 16, -16}, {40, 32, 16}}, 1, "red", 64}},
                          .portals = {{}}});
    return made;
  }();
  return files;
}

void sound_out(const formats::quake2::Bsp& bsp) {
  formats::quake2::ClusterSet heard;
  for (std::size_t leaf = 0; leaf < bsp.map.leaves.size(); ++leaf) {
    bsp.add_audible_from(bsp.map.leaves[leaf].cluster, heard);
    for (const auto& portal : bsp.portals_of(bsp.map.leaves[leaf].area))
      require(portal.other_area < bsp.areas.size(), "a portal leads to an area");
    for (const std::uint32_t brush : bsp.brushes_in(leaf)) {
      for (const auto& side : bsp.sides_of(bsp.brushes.at(brush)))
        require(side.surface < std::ssize(bsp.surfaces), "a side has a surface or none");
    }
  }
}

void draw_with(const char* path, ByteSpan input) {
  constexpr scene::Viewport viewport{64, 48};
  vfs::FileTree files = test::tree_of(hall());
  files.add(path, [file = File::holding(path, copy_of(input))] { return file; });
  const quake2::Art art(files, "fuzz", ignore_warning);
  const quake2::Scenery scenery(art, map_path, {"unit1_", "1", "0 0 1"});
  sound_out(*art.bsp(map_path));
  art.picture(std::string("/") + picture_path);

  scene::LightmapWorld world = scenery.world_at(1.3, {}, {32, 32, 32, 24}, {});
  world.lights.push_back({{20, 0, 0}, 200, 64, {1, -1, 0.5F}});
  if (const quake2::Model door = art.model("*1", scenery.map())) world.parts.push_back({door.map, door.part});
  for (const char* name : {mesh_path, sprite_path}) {
    const quake2::Model model = art.model(name);
    if (model.sprite) world.sprites.push_back({model.sprite, 0, {20, 0, 0}, {0, -1, 0}, {0, 0, 1}});
    if (!model.mesh) continue;
    world.meshes.push_back({.mesh = model.mesh,
                            .placement = {{24, -16, 0}},
                            .poses = {0, static_cast<std::uint32_t>(model.mesh->poses.size() - 1)},
                            .blend = 0.5F,
                            .light = scene::light_at(world, {}),
                            .separate_skin = model.skin(1)});
  }
  std::vector<std::uint32_t> pixels(viewport.width * viewport.height);
  render::software::Renderer(1).draw(
      {.passes = {world}},
      {viewport, render::PixelFormat::Xrgb32, reinterpret_cast<std::uint8_t*>(pixels.data()), 4 * viewport.width});
}

template <const char* const& path>
Target file_target(std::string_view name) {
  return {name, [](ByteSpan input) { draw_with(path, input); }, [] { return Seeds{hall().at(path)}; }};
}

void run_cinematic(ByteSpan input) {
  const formats::quake2::Cinematic video(File::holding("fuzz.cin", copy_of(input)));
  for (const std::size_t frame : {std::size_t{0}, video.frame_count() - 1}) {
    require(std::ssize(video.picture(frame)) == video.width() * video.height(), "a frame has all its pixels");
    video.palette(frame);
  }
  require(video.sound().size() % std::max(video.channels(), 1) == 0, "each channel has as many samples");
}

}  // namespace

std::vector<Target> quake2_file_targets() {
  return {file_target<map_path>("quake2-map"),
          file_target<texture_path>("quake2-wal"),
          file_target<picture_path>("quake2-pcx"),
          file_target<mesh_path>("quake2-md2"),
          file_target<sprite_path>("quake2-sp2"),
          {"quake2-cinematic", run_cinematic, [] { return Seeds{test::quake2_cinematic()}; }}};
}

}  // namespace mesquite::fuzz
