// What only the software renderer promises of a shaded world. Its looks are tested beside OpenGL's, in render/gl.
#include <algorithm>
#include <array>
#include <cstdint>
#include <deque>
#include <limits>
#include <memory>
#include <random>
#include <stdexcept>
#include <vector>

#include <gtest/gtest.h>

#include "render/software/kernels.hpp"
#include "render/software/renderer.hpp"
#include "scene/shaded/draw_list.hpp"

namespace mesquite::render::software {
namespace {

using formats::quake3::Factor;
using scene::shaded::Batch;
using scene::shaded::Deform;
using scene::shaded::Material;
using scene::shaded::Settings;
using scene::shaded::Shader;
using scene::shaded::Stage;
using scene::shaded::Texture;
using scene::shaded::TextureChange;
using scene::shaded::Vertex;
using Pixels = std::vector<std::uint32_t>;

constexpr scene::Viewport size{203, 141};

// The eye is at the origin and looks along x.
class ShadedList : public testing::Test {
 protected:
  ShadedList() { begin(); }

  void begin() {
    list = {.source = std::make_shared<char>(), .instances = {{}}};
    add_view(scene::shaded::Lens{});
  }

  scene::shaded::View& add_view(const std::optional<scene::shaded::Lens>& lens) {
    const scene::shaded::PixelArea all{0, 0, size.width, size.height};
    const auto first = static_cast<std::uint32_t>(list.batches.size());
    return list.views.emplace_back(scene::shaded::View{.lens = lens, .area = all, .scissor = all, .batches = {first}});
  }

  Texture& add_texture(int width, int height, const auto& byte_at) {
    Bytes bytes(std::size_t{4} * width * height);
    for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] = static_cast<std::uint8_t>(byte_at(i));
    return textures.emplace_back(
        Texture{static_cast<std::uint32_t>(textures.size()), {width, height, bytes}, true, true});
  }

  Material& add_material(const std::vector<Stage>& stages, const Texture* texture = nullptr) {
    Material& material = materials.emplace_back(Material{.shader = {.stages = stages, .sides = Shader::Sides::Both},
                                                         .passes = scene::shaded::plan_passes(stages, true)});
    material.frames.resize(stages.size(), std::vector<const Texture*>(texture != nullptr ? 1 : 0, texture));
    return material;
  }

  Batch& add_batch(const Material& material, const std::vector<Vertex>& corners) {
    auto& [vertices, indices] = list.triangles;
    const std::size_t first = indices.size();
    for (const Vertex& corner : corners) {
      indices.push_back(static_cast<std::uint32_t>(vertices.size()));
      vertices.push_back(corner);
    }
    ++list.views.back().batches.count;
    return list.batches.emplace_back(Batch{&material, scene::shaded::range_from(first, indices.size())});
  }

  // It covers the view, with the picture so many times across it.
  static std::vector<Vertex> wall(float repeats = 1) {
    return {{{10, 10, 10}, {}, {0, 0}}, {{10, -30, 10}, {}, {2 * repeats, 0}}, {{10, 10, -30}, {}, {0, 2 * repeats}}};
  }

  Pixels draw(Renderer& renderer) const {
    Pixels pixels(std::size_t{size.width} * size.height);
    renderer.draw(
        {.passes = {scene::ShaderWorld{&list}}},
        {size, PixelFormat::Xrgb32, reinterpret_cast<std::uint8_t*>(pixels.data()), sizeof(pixels[0]) * size.width});
    return pixels;
  }

  Pixels draw(const Tuning& tuning = {}) const {
    Renderer renderer(tuning);
    return draw(renderer);
  }

  int below(int count) { return static_cast<int>(random() % count); }
  template <class Choice>
  Choice up_to(Choice last) {
    return static_cast<Choice>(below(static_cast<int>(last) + 1));
  }

  float number(float reach) {
    using Limits = std::numeric_limits<float>;
    constexpr std::array odd{Limits::quiet_NaN(),
                             Limits::infinity(),
                             -Limits::infinity(),
                             Limits::max(),
                             -1e30F,
                             1e18F,
                             -1e9F,
                             1e-30F,
                             Limits::denorm_min(),
                             0.0F,
                             4.0F};
    if (is_hostile && below(12) == 0) return odd[below(odd.size())];
    return reach * static_cast<float>(below(2001) - 1000) / 1000;
  }

  Vec3 point(float reach) { return {number(reach), number(reach), number(reach)}; }
  scene::shaded::Wave wave() {
    return {up_to(scene::shaded::Wave::Shape::Noise), number(1), number(1), number(1), number(2)};
  }
  scene::shaded::Rgba colour() {
    return {up_to<std::uint8_t>(255), up_to<std::uint8_t>(255), up_to<std::uint8_t>(255), up_to<std::uint8_t>(255)};
  }

  Stage random_stage(bool hides) {
    namespace blends = scene::shaded::blends;
    const std::array choices{
        blends::add, blends::filter, blends::cover,
        scene::shaded::Blend{up_to(Factor::InverseScreenColour), up_to(Factor::InverseScreenColour)}};
    return {.coordinates = up_to(Stage::Coordinates::Vectors),
            .vectors = {point(0.1F), point(0.1F)},
            .changes = {{up_to(TextureChange::Kind::Turbulence),
                         {number(4), 0, 0, number(4)},
                         {number(1), 0},
                         number(90),
                         wave()}},
            .colour = up_to(Stage::Tint::Light),
            .alpha = up_to(Stage::Tint::Distance),
            .constant = {number(1), 1, 0.5F, number(1)},
            .colour_wave = wave(),
            .alpha_wave = wave(),
            .blend = hides ? blends::replace : choices[below(choices.size())],
            .alpha_test = below(2) == 0 ? up_to(Stage::AlphaTest::AtLeastHalf) : Stage::AlphaTest::None,
            .writes_depth = hides || below(4) == 0,
            .needs_equal_depth = !hides && below(4) == 0};
  }

  void add_random_batch(Vec3 middle) {
    std::vector<Stage> stages{random_stage(below(2) == 0)};
    while (stages.size() < 4 && below(2) == 0) stages.push_back(random_stage(false));
    Texture& texture = add_texture(1 + below(40), 1 + below(40), [&](std::size_t /*place*/) { return random(); });
    texture.repeats = below(2) == 0;
    texture.has_mipmaps = below(4) != 0;
    Material& material = add_material(stages, below(6) != 0 ? &texture : nullptr);
    material.shader.sides = up_to(Shader::Sides::Both);
    material.shader.is_decal = below(4) == 0;
    material.shader.deforms = {{up_to(Deform::Kind::Sprite), wave(), number(1), point(1)}};

    std::vector<Vertex> corners(std::size_t{3} * (1 + below(6)));
    const float reach = below(2) == 0 ? 150 : 10;
    for (Vertex& corner : corners)
      corner = {middle + point(reach), point(1), {number(3), number(3)}, {number(1), number(1)}, colour()};
    Batch& batch = add_batch(material, corners);
    batch.fog = below(3) == 0 ? &fog : nullptr;
    batch.lights = below(2) == 0 ? below(4) : 0;
    batch.is_sky = below(12) == 0;
    batch.seconds = number(10);
    batch.instance = static_cast<std::uint32_t>(list.instances.size());
    list.instances.push_back({.placement = {point(5)},
                              .colour = colour(),
                              .ambient = all_axes(0.4F),
                              .directed = point(1),
                              .light_direction = point(1),
                              .is_nearest = below(12) == 0});
  }

  void fill_at_random() {
    begin();
    list.filter = up_to(Settings::Filter::Trilinear);
    list.lights = {{{80, 0, 0}, 300, {1, 0.5F, 0}}, {point(80), number(200), point(1), true}};
    list.views.back().lights = {0, 2};
    for (int i = 0; i < 24; ++i) add_random_batch(Vec3{80} + point(60));
    scene::shaded::View& portal =
        add_view(scene::shaded::Lens{.opening = {{1, 0.2F, 0}, number(60)}, .is_mirrored = true});
    portal.scissor = {below(100), below(70), below(100), below(70)};
    portal.background_grey = 0.5F;
    for (int i = 0; i < 6; ++i) add_random_batch({80});
    add_view(std::nullopt);
    for (int i = 0; i < 3; ++i) add_random_batch({100, 70});
  }

  std::mt19937 random{12};
  bool is_hostile = false;
  const scene::shaded::Fog fog{{}, {0.2F, 0.4F, 1}, 300, {{0, 0, -1}, 5}};
  std::deque<Texture> textures;
  std::deque<Material> materials;
  scene::shaded::DrawList list;
};

TEST_F(ShadedList, PixelsAreThePlainKernelsOnAnyThreadsAndForAnyNumbers) {
  for (int round = 0; round < 12; ++round) {
    is_hostile = round % 2 == 1;
    fill_at_random();
    const Pixels plain = draw({.threads = 1, .kernels = &plain_kernels});
    EXPECT_LT(std::ranges::count(plain, plain[0]), std::ssize(plain)) << "round " << round;
    for (const Kernels* kernels : supported_kernels()) {
      if (kernels == &plain_kernels) continue;
      for (const std::size_t threads : {1, 3})
        EXPECT_TRUE(draw({threads, kernels}) == plain)
            << kernels->name << ", " << threads << " threads, round " << round;
    }
  }
}

TEST_F(ShadedList, TrianglesThatShareEdgesCoverEachPixelOnce) {
  const Material& faint = add_material({{.colour = Stage::Tint::Constant,
                                         .constant = {0, 0, 0.2F, 1},
                                         .blend = scene::shaded::blends::add,
                                         .writes_depth = false}});
  // A closed and bumpy ball around the eye, so that triangles are cut at the near plane and the guard too.
  constexpr int steps = 24;
  std::vector<Vec3> points;
  for (int i = 0; i < steps * (steps + 1); ++i) {
    const int ring = i / steps;
    const float tilt = 3.14159265F * static_cast<float>(ring) / steps;
    const float bearing = 2 * 3.14159265F * static_cast<float>(i % steps) / steps;
    const Vec3 way{std::sin(tilt) * std::cos(bearing), std::sin(tilt) * std::sin(bearing), std::cos(tilt)};
    points.push_back(way * (below(4) == 0 ? 1e6F : 50 + number(30)));
  }
  std::vector<Vertex> corners;
  for (int i = 0; i < steps * steps; ++i) {
    const int next = i / steps * steps + (i + 1) % steps;
    for (const int corner : {i, next, i + steps, next, next + steps, i + steps}) corners.push_back({points[corner]});
  }
  add_batch(faint, corners);
  for (const float half_size : {0.1F, 1.0F, 3.0F}) {
    list.views[0].lens = {.half_width = half_size, .half_height = half_size};
    EXPECT_EQ(std::ranges::count(draw(), 0xFF00'0033), size.width * size.height) << half_size;
  }
}

TEST_F(ShadedList, AFarPictureIsReadFromItsSmallerLevels) {
  const Texture& stripes = add_texture(64, 64, [](std::size_t byte) { return byte / 4 % 2 * 200; });
  add_batch(add_material({{}}, &stripes), wall(13));
  EXPECT_EQ(std::ranges::count(draw(), 0xFF64'6464), size.width * size.height);
  begin();
  list.filter = Settings::Filter::Nearest;
  add_batch(materials.back(), wall(0.1F));
  const Pixels near = draw();
  EXPECT_GT(std::ranges::count(near, 0xFFC8'C8C8), std::ssize(near) / 3);
  EXPECT_EQ(std::ranges::count(near, 0xFFC8'C8C8) + std::ranges::count(near, 0xFF00'0000), std::ssize(near));
}

TEST_F(ShadedList, APictureIsReadAgainWhenItChanges) {
  Texture& picture = add_texture(1, 1, [](std::size_t /*place*/) { return 10; });
  add_batch(add_material({{}}, &picture), wall());
  Renderer renderer;
  EXPECT_EQ(draw(renderer)[0], 0xFF0A'0A0A);
  picture.image = {8192, 1, Bytes(std::size_t{4} * 8192, 32)};
  ++picture.version;
  EXPECT_EQ(draw(renderer)[0], 0xFF20'2020);
}

TEST_F(ShadedList, ATileGivesUpOnEndlessLayers) {
  const Material& white = add_material({{}});
  std::vector<Vertex> corners;
  for (int i = 0; i < 2000; ++i) std::ranges::copy(wall(), std::back_inserter(corners));
  add_batch(white, corners);
  add_batch(add_material({{.colour = Stage::Tint::Constant}}), wall());
  EXPECT_EQ(draw()[0], 0xFFFF'FFFF);
}

TEST_F(ShadedList, ItIsWrittenInAnyFormatButIndices) {
  add_batch(add_material({{.colour = Stage::Tint::Constant, .constant = {1, 0.2F, 0, 1}}}), wall());
  Bytes bytes(std::size_t{3} * size.width * size.height);
  const scene::Frame frame{.passes = {scene::ShaderWorld{&list}}};
  Surface surface{size, PixelFormat::Rgb24, bytes.data(), std::size_t{3} * size.width};
  Renderer renderer;
  renderer.draw(frame, surface, {}, 2);
  EXPECT_EQ(Bytes(bytes.end() - 3, bytes.end()), (Bytes{255, 10, 0}));
  surface.format = PixelFormat::Indexed8;
  EXPECT_THROW(renderer.draw(frame, surface), std::invalid_argument);
}

}  // namespace
}  // namespace mesquite::render::software
