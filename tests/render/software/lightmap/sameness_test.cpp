// A lightmapped world's pixels depend on the frame alone, whatever is in it.
#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <limits>
#include <random>

#include <gtest/gtest.h>

#include "render/software/lightmap/surface_cache.hpp"
#include "room.hpp"

namespace mesquite::test {
namespace {

using namespace render::software;
using Finish = formats::LitMap::Finish;

class LightmapSameness : public testing::Test, public LitRoom {
 protected:
  int below(int limit) { return static_cast<int>(random_() % limit); }

  float any(float limit) {
    using Limits = std::numeric_limits<float>;
    constexpr std::array extremes{0.0F, 1e-30F, 1e9F, -1e9F, Limits::max(), -Limits::infinity(), Limits::quiet_NaN()};
    if (is_hostile && below(12) == 0) return extremes[below(extremes.size())];
    return limit * static_cast<float>(below(2001) - 1000) / 1000;
  }
  Vec3 any_point(float limit) { return {any(limit), any(limit), any(limit)}; }
  Vec3 finite_point(float limit) {
    const Vec3 point = any_point(limit);
    return is_finite(point) ? point : Vec3{};
  }

  void add_random_face(Finish finish) {
    const int width = 8 + below(60);
    const std::uint32_t shown = texture(noise_, finish, width, 8 + below(60));
    const Vec3 centre = finite_point(150);
    const Axes axes = axes_of(finite_point(180));
    std::vector<Vec3> corners;
    for (int corner = 0; corner < 5; ++corner) {
      const Vec3 way = is_hostile ? finite_point(1) : heading(72.0F * corner);
      corners.push_back(centre + (axes.right * way.x + axes.up * way.y) * 90);
    }
    const Plane plane{axes.forward, dot(axes.forward, centre)};
    const Vec3 s = finite_point(1);
    face(shown, corners, plane.distance < 0 ? plane : plane.flipped(), s, finite_point(1));
  }

  void furnish() {
    std::ranges::generate(light, std::ref(random_));
    for (int i = 0; i < 40; ++i) add_random_face(i < 24 ? Finish::Solid : static_cast<Finish>(i % 4));
    add_random_face(Finish::Solid);
    const scene::PartInstance part = detach();
    world.parts.assign(4, part);
    for (int i = 0; i < 6; ++i) {
      mesh(noise_, 0, i % 2 == 0).is_held = i == 5;
      sprite(noise_, 0);
    }
    world.particles.resize(50);
    world.lights.resize(2);
  }

  void rearrange() {
    const auto anywhere = [&](float limit) { return scene::Placement{any_point(limit), axes_of(finite_point(180))}; };
    const auto opacity = [&] { return below(3) == 0 ? 0.5F + any(0.01F) : 1; };
    world.eye = anywhere(20);
    world.time = any(100);
    if (below(2) == 0) world.styles[0] = below(512);
    world.is_submerged = below(4) == 0;
    world.liquid_opacity = opacity();
    for (auto& each : world.lights) each = {any_point(100), any(200), any(20)};
    for (auto& each : world.parts) each = {each.map, each.part, anywhere(50), false, opacity()};
    for (auto& each : world.meshes)
      each = {each.mesh, anywhere(40), 2 + any(1), {0, 1}, any(1), 0, nullptr, any_point(300), opacity(), each.is_held};
    for (auto& each : world.sprites) each = {each.sprite, 0, any_point(80), any_point(2), any_point(2), opacity()};
    for (auto& each : world.particles) each = {any_point(80), 9};
    if (world.colouring->is_true_colour) rearrange_colours();
  }

  void use_true_colour() {
    scene::Colouring colouring{.is_true_colour = true};
    for (auto& [red, green, blue] : colouring.palette)
      for (std::uint8_t* channel : {&red, &green, &blue}) *channel = random_();
    world.colouring = std::make_shared<scene::Colouring>(colouring);
    scene::SkyBox sky{5};
    while (sky.colours.size() < 150) sky.colours.push_back(random_() | 0xFF00'0000);
    world.sky = std::make_shared<scene::SkyBox>(sky);
    world.beams.resize(3);
  }

  void rearrange_colours() {
    world.sky_axes = axes_of(finite_point(180));
    world.tint = any_point(2);
    world.tint_strength = any(1);
    world.gamma = below(2) == 0 ? 1 : 1 + any(0.9F);
    for (auto& each : world.lights) each.colour = any_point(2);
    for (auto& each : world.beams) each = {any_point(80), any_point(80), any(9), 7, any(2)};
    for (auto& each : world.particles) each.opacity = any(2);
    world.meshes[0].shell = any_point(1);
    world.meshes[1].is_mirrored = true;
  }

  // In true colour, a pixel of it is a byte of a pixel.
  Image picture_by(Renderer& renderer, const scene::Viewport& size) {
    scene::Frame shown = frame(size);
    if (!world.colouring->is_true_colour) return picture_of(shown, size, renderer);
    shown.overlay().marks = {scene::Fill{{11, 50, 93, 120}, 40}, scene::Fill{{150, 70, 201, 90}, 50}};
    Image image{4 * size.width, size.height, Bytes(4 * size.width * size.height)};
    renderer.draw(shown,
                  {size, render::PixelFormat::Xrgb32, image.pixels.data(), static_cast<std::size_t>(image.width)});
    return image;
  }

  // The first renderer has the plain kernels and one thread.
  void expect_all_renderers_to_agree() {
    furnish();
    std::deque<Renderer> renderers;
    renderers.emplace_back(Tuning{.threads = 1, .kernels = &plain_kernels});
    for (const Kernels* kernels : supported_kernels()) renderers.emplace_back(Tuning{.threads = 3, .kernels = kernels});
    constexpr std::array<scene::Viewport, 6> sizes{{{1, 1}, {3, 70}, {64, 64}, {129, 97}, {320, 200}, {1100, 70}}};
    for (int round = 0; round < 48; ++round) {
      rearrange();
      const scene::Viewport size = sizes[round % sizes.size()];
      const Image expected = picture_by(renderers[0], size);
      for (std::size_t i = 1; i < renderers.size(); ++i)
        ASSERT_EQ(difference(picture_by(renderers[i], size), expected), "") << round << ", " << i;
    }
  }

  bool is_hostile = false;

 private:
  std::mt19937 random_{1};
  Texels noise_ = [this](int, int, int) { return std::clamp(below(300) - 20, 0, 255); };
};

TEST_F(LightmapSameness, AllKernelsAndThreadCountsAgree) { expect_all_renderers_to_agree(); }

TEST_F(LightmapSameness, TheyAgreeOnTangledFacesAndOnNumbersThatAreHugeOrNone) {
  is_hostile = true;
  expect_all_renderers_to_agree();
}

TEST_F(LightmapSameness, TheyAgreeInTrueColour) {
  use_true_colour();
  expect_all_renderers_to_agree();
}

TEST_F(LightmapSameness, TheyAgreeInTrueColourOnNumbersThatAreHugeOrNone) {
  use_true_colour();
  is_hostile = true;
  expect_all_renderers_to_agree();
}

TEST_F(LightmapSameness, AUsedRendererDrawsAsANewOneDoes) {
  furnish();
  Renderer used(1);
  for (int round = 0; round < 30; ++round) {
    const scene::Placement eye = world.eye;
    rearrange();
    if (round % 6 != 0) world.eye = eye;
    world.liquid_opacity = 1;  // A new renderer would spend its time on blend tables.
    for (auto& each : world.parts) each.opacity = 1;
    for (auto& each : world.meshes) each.opacity = 1;
    for (auto& each : world.sprites) each.opacity = 1;
    ASSERT_EQ(difference(picture_of(frame(), viewport, used), picture()), "") << round;
  }
}

TEST_F(LightmapSameness, OneRendererDrawsTwoMapsInTurnAndLetsGoOfOneThatIsLeft) {
  wall(texture(all_of_colour(100)), 64);
  LitRoom other;
  other.world.colouring = world.colouring;
  other.wall(other.texture(all_of_colour(50)), 64);
  const auto holders = other.map.use_count();
  Renderer used(1);
  for (int round = 0; round < 2; ++round) {
    EXPECT_EQ(picture_of(other.frame(), viewport, used).at(64, 48), 50);
    EXPECT_EQ(picture_of(frame(), viewport, used).at(64, 48), 100);
  }
  EXPECT_GT(other.map.use_count(), holders);
  for (std::uint64_t i = 0; i < 2 * lightmap::SurfaceCache::frames_remembered; ++i)
    picture_of(frame({2, 2}), {2, 2}, used);
  EXPECT_EQ(other.map.use_count(), holders);
}

TEST_F(LightmapSameness, NewLightTablesAreNoticed) {
  wall(texture(all_of_colour(100)), 64);
  Renderer used(1);
  picture_of(frame(), viewport, used);
  const auto other = std::make_shared<scene::Colouring>(*world.colouring);
  other->light_tables[32][100] = 5;
  world.colouring = other;
  EXPECT_EQ(picture_of(frame(), viewport, used).at(64, 48), 5);
}

TEST_F(LightmapSameness, ColourIsTheIndicesThroughThePaletteAtAnyPitch) {
  furnish();
  rearrange();
  constexpr scene::Viewport size{67, 40};
  constexpr std::size_t pitch = 4 * 69;
  const Image indices = picture_of(frame(size), size);
  for (const Kernels* kernels : supported_kernels()) {
    std::vector<std::uint32_t> pixels(69 * 40, 1);
    Renderer(Tuning{.kernels = kernels})
        .draw(frame(size), {size, render::PixelFormat::Xrgb32, reinterpret_cast<std::uint8_t*>(pixels.data()), pitch});
    for (int i = 0; i < 69 * 40; ++i)
      ASSERT_EQ(pixels[i], i % 69 < 67 ? 0xFF00'0000 | indices.at(i % 69, i / 69) * 0x01'0101 : 1) << i;
  }
}

TEST_F(LightmapSameness, AClosedRoomHasNoCracks) {
  const std::uint32_t plain = texture(all_of_colour(90));
  const auto side = [&](Vec3 a, Vec3 b, Vec3 c) {
    const Vec3 normal = normalised(cross(b - a, c - a));
    const Plane plane{normal, dot(normal, a)};
    face(plain, {a, b, c}, plane.distance < 0 ? plane : plane.flipped(), {1, 0, 0}, {0, 0, 0});
  };
  for (int i = 0; i < 20; ++i)
    for (const float z : {-77.0F, 91.0F})
      side(heading(18.0F * i) * 100, heading(18.0F * ((i + 1) % 20)) * 100, {3, 1, z});
  Renderer renderer(1);
  for (int round = 0; round < 100; ++round) {
    world.eye = {any_point(30), axes_of(any_point(180))};
    ASSERT_EQ(std::ranges::count(picture_of(frame(), viewport, renderer).pixels, 90), 128 * 96) << round;
  }
}

TEST_F(LightmapSameness, TheCacheKeepsToItsBudgetAndMakesRoom) {
  constexpr std::size_t budget = 20'000;
  for (int i = 0; i < 12; ++i) wall(texture(all_of_colour(i)), 64, 32);
  const scene::PartInstance part{map};
  lightmap::SurfaceCache cache(budget);
  lightmap::SurfaceCache::Workshop workshop(lightmap::plain_run_kernels);
  const auto texels_of = [&](int i) {
    return cache.texels_of({&part, &map->faces[i], &map->textures[i], &world.colouring->light_tables}, workshop);
  };
  cache.begin_frame(world);
  for (int i = 0; i < 12; ++i) EXPECT_EQ(texels_of(i)[64 * 64 - 1], i);
  EXPECT_LE(cache.bytes_held(), budget);
  EXPECT_EQ(texels_of(11), workshop.uncached.data());
  cache.begin_frame(world);
  cache.begin_frame(world);
  EXPECT_NE(texels_of(11), workshop.uncached.data());

  // A surface that is kept does not see its lightmap change.
  std::ranges::fill(light, 255);
  cache.begin_frame(world);
  EXPECT_EQ(texels_of(11)[0], 11);
}

}  // namespace
}  // namespace mesquite::test
