#include <random>

#include <gtest/gtest.h>

#include "../stage.hpp"
#include "formats/quake/art.hpp"
#include "formats/quake/bsp.hpp"
#include "render/software/kernels.hpp"
#include "support/quake_data.hpp"
#include "vfs/file_tree.hpp"

namespace mesquite::test {
namespace {

using namespace render::software;

TEST(LightmapWholeMap, TheFastestRendererDrawsAsThePlainOneDoes) {
  REQUIRE_UNPACKED_DATA(pak, "quake/id1/pak0.pak");
  vfs::FileTree files;
  files.add_pak(map_file(pak));
  const auto map = std::make_shared<formats::LitMap>(
      formats::quake::read_bsp(*files.find("maps/e1m1.bsp"), std::nullopt, [](const auto&) {}).map);
  scene::LightmapWorld world{.map = map, .lens = {250, 250, 250, 150}};
  world.colouring = std::make_shared<scene::Colouring>(
      scene::Colouring{.light_tables = formats::quake::read_light_tables(*files.find("gfx/colormap.lmp"))});
  world.styles.fill(264);
  for (std::uint32_t part = 1; part < map->parts.size(); ++part) world.parts.push_back({map, part});

  constexpr scene::Viewport size{500, 300};
  Renderer fastest(2);
  std::mt19937 random(1);
  for (int round = 0; round < 20; ++round) {
    const formats::LitMap::Face& face = map->faces[random() % map->faces.size()];
    world.eye = {map->corners_of(face)[0] + face.plane.normal * 20, axes_of({10, 47.0F * round, 3})};
    world.lights = {{world.eye.origin, 200, 0}};
    const scene::Frame frame{{world}};
    Renderer plain(Tuning{.threads = 1, .kernels = &plain_kernels});
    ASSERT_EQ(difference(picture_of(frame, size, fastest), picture_of(frame, size, plain)), "") << round;
  }
}

}  // namespace
}  // namespace mesquite::test
