// Terrain in both renderers.
#include <atomic>
#include <cmath>

#include <gtest/gtest.h>

#include "render/gl/offscreen.hpp"
#include "render/gl/renderer.hpp"
#include "render/software/kernels.hpp"
#include "render/software/renderer.hpp"
#include "support/made_up_terrain.hpp"
#include "support/test_files.hpp"
#include "terrain/build/builder.hpp"
#include "terrain/page_file.hpp"

namespace mesquite::render {
namespace {

using namespace terrain;
using Picture = std::vector<std::uint32_t>;

constexpr scene::Viewport viewport{243, 135};
constexpr int everything = Budget::greatest_window;

Surface surface_of(Picture& picture) {
  picture.resize(std::size_t{viewport.width} * viewport.height);
  return {viewport, PixelFormat::Xrgb32, reinterpret_cast<std::uint8_t*>(picture.data()),
          viewport.width * sizeof(std::uint32_t)};
}

scene::TerrainView view_from(Landscape& landscape, const Viewpoint& eye) {
  landscape.settle(eye);
  scene::TerrainView view;
  view.look(landscape, eye, viewport);
  return view;
}

Picture drawn(const scene::TerrainView& view, const software::Tuning& tuning = {}) {
  Picture picture;
  software::Renderer(tuning).draw({.passes = {scene::TerrainWorld{&view}}}, surface_of(picture));
  return picture;
}

int channel(std::uint32_t pixel, int shift) { return static_cast<int>(pixel >> shift & 0xFF); }

double decibels(const Picture& a, const Picture& b) {
  double squares = 1e-9;
  for (std::size_t i = 0; i < a.size(); ++i) {
    for (const int shift : {0, 8, 16}) squares += std::pow(channel(a[i], shift) - channel(b[i], shift), 2);
  }
  return 10 * std::log10(255.0 * 255 * 3 * static_cast<double>(a.size()) / squares);
}

// Level ground, with a pattern of black, red and green that repeats every 4096 texels and is grey on coarse levels.
Page chequered(PageId id) {
  if (id.layer == Layer::Heights) return Page(page_area);
  return test::page_of(id, [&](int x, int y) {
    return id.level > 0 ? 0x808080U : (x % 4096 % 3 == 0 ? 0xFF0000U : 0) | (y % 4096 % 5 == 0 ? 0xFF00U : 0);
  });
}

class Mountains : public testing::Test {
 protected:
  Mountains() {
    build({.generated_side = 2200, .cell_metres = 16}, folder.path() / "t");
    file.emplace(folder.path() / "t", ignore_warning);
  }

  Landscape landscape(int window) const {
    return {file->header(), [this](PageId id) { return file->read(id); }, {.window = window}};
  }

  static Viewpoint above(Landscape& landscape, Viewpoint eye) {
    for (int round = 0; round < 2; ++round) landscape.settle({eye.place, landscape.ground()});
    eye.altitude += landscape.ground();
    return eye;
  }

  test::ScratchFolder folder;
  std::optional<PageFile> file;
  const std::vector<Viewpoint> eyes{{{700, 2200}, 250, 90, 14},
                                    {{4390, 4390}, 4, 315, 0},
                                    {{2571, 1805}, 500, 200, 90},
                                    {{1300, 3100}, 60, 295, -25}};
};

TEST_F(Mountains, LookTheSameFromWindowsAsFromTheWholePyramid) {
  Landscape clipped = landscape(768);
  Landscape whole = landscape(everything);
  ASSERT_EQ(whole.clipmap(Layer::Colours).levels()[0].window, (Cell{9, 9}));
  for (const Viewpoint& place : eyes) {
    const Viewpoint eye = above(whole, place);
    const scene::TerrainView view = view_from(clipped, eye);
    const Picture picture = drawn(view);
    EXPECT_GT(decibels(picture, drawn(view_from(whole, eye))), 40);
    for (const software::Kernels* kernels : software::supported_kernels())
      EXPECT_TRUE(drawn(view, {.threads = 3, .kernels = kernels}) == picture) << kernels->name;
  }
}

TEST_F(Mountains, LookTheSameInOpenGl) {
  std::optional<gl::Offscreen> offscreen;
  if (const std::string lack = test::data_error_from([&] { offscreen.emplace(viewport); }); !lack.empty())
    GTEST_SKIP() << lack;
  gl::Renderer renderer;
  Landscape clipped = landscape(768);
  for (const Viewpoint& place : eyes) {
    scene::TerrainView view = view_from(clipped, above(clipped, place));
    view.tints_levels = place.pitch == 90;
    renderer.draw({.passes = {scene::TerrainWorld{&view}}}, viewport);
    Picture picture;
    renderer.read(surface_of(picture));
    EXPECT_GT(decibels(picture, drawn(view)), 40) << place.bearing;
  }
}

TEST(TerrainPictures, ShowEachTexelWhereItLiesAndAreAsExactAtTheFarCorner) {
  Landscape landscape(test::terrain_header({128000, 128000}, 128), chequered, {.window = 512});
  const Viewpoint near{{1024.01, 1280.02}, 6, 20, 80};
  const scene::TerrainView view = view_from(landscape, near);
  const Picture picture = drawn(view);
  for (int i = 0; i < viewport.width * viewport.height; ++i) {
    const int row = i / viewport.width;
    const Vec3 ray = view.lens.ray(static_cast<float>(i % viewport.width) + 0.5F, static_cast<float>(row) + 0.5F);
    const auto stripe = [](double metres, int period) {
      return 255 * std::max(1 - std::abs(std::remainder(metres - 0.5, period)), 0.0);
    };
    ASSERT_NEAR(channel(picture[i], 16), stripe(near.place.x - ray.x * 6 / ray.z, 3), 3) << i;
    ASSERT_NEAR(channel(picture[i], 8), stripe(near.place.y - ray.y * 6 / ray.z, 5), 3) << i;
  }
  const Viewpoint far{{near.place.x + 30 * 4096, near.place.y + 30 * 4096}, 6, 20, 80};
  EXPECT_GT(decibels(drawn(view_from(landscape, far)), picture), 60);
}

TEST(TerrainPictures, ShowNoSkyThroughTheGround) {
  Landscape landscape(test::terrain_header({40000, 40000}),
                      [](PageId id) { return id.layer == Layer::Heights ? test::rough_hills(id) : Page(page_area); },
                      {.window = 512});
  for (int turn = 0; turn < 12; ++turn) {
    Viewpoint eye{{20000.0 + 37.3 * turn, 20000}, 0, 31.0 * turn, 34.0 + turn};
    landscape.settle({eye.place, 100});
    eye.altitude = turn % 2 == 0 ? landscape.ground() + 3 : 200;
    for (const std::uint32_t pixel : drawn(view_from(landscape, eye))) ASSERT_LT(channel(pixel, 0), 120) << turn;
  }
}

TEST(TerrainPictures, ShowTheCoarserLevelUntilALatePageFadesIn) {
  std::atomic<bool> is_stalled = true;
  const auto read = [&](PageId id) {
    if (id.level == 0 && id.layer == Layer::Colours) is_stalled.wait(true);
    return id.layer == Layer::Heights ? Page(page_area) : Page(page_area, id.level == 0 ? 0xFF0000 : 0xFF00);
  };
  Landscape landscape(test::terrain_header({2000, 2000}), read, {.window = 512});
  const Viewpoint eye{{1000, 1000}, 70, 0, 90};
  const auto red_share = [&](double seconds) {
    landscape.follow(eye, seconds);
    scene::TerrainView view;
    view.look(landscape, eye, viewport);
    const Picture picture = drawn(view);
    const auto red = std::ranges::count_if(picture, [](std::uint32_t pixel) { return channel(pixel, 16) > 128; });
    return static_cast<double>(red) / static_cast<double>(picture.size());
  };
  while (landscape.clipmap(Layer::Colours).levels()[1].reach < 100) landscape.follow(eye, 1);
  EXPECT_EQ(red_share(1), 0);
  is_stalled = false;
  is_stalled.notify_all();
  for (double share = 0; share < 1;) {
    const double before = std::exchange(share, red_share(1.0 / 60));
    ASSERT_LT(share - before, 0.25);
  }
}

TEST(TerrainPictures, HaveTheSunInTheSkyAndFillsOnTop) {
  Landscape landscape(test::terrain_header({100, 100}), chequered, {});
  const scene::TerrainView view = view_from(landscape, {{50, 50}, 10, 90, -53.13});
  formats::Palette palette{};
  palette[1] = {1, 2, 3};
  Picture picture;
  const scene::Overlay box{{scene::Fill{{-100, 0, 0, 20}, 1}}};
  software::Renderer().draw({.passes = {scene::TerrainWorld{&view}, box}, .palette = &palette}, surface_of(picture));
  EXPECT_EQ(picture[picture.size() / 2], 0xFFFF'F8E2);
  EXPECT_EQ(picture.front(), 0xFF01'0203);
  EXPECT_GT(channel(picture.back(), 0), channel(picture.back(), 16) + 50);
}

}  // namespace
}  // namespace mesquite::render
