// A small world to draw with OpenGL: one wall that fills the view, at one texel and one unit to the pixel.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include <gtest/gtest.h>

#include "render/gl/offscreen.hpp"
#include "render/gl/renderer.hpp"

namespace mesquite::render::gl {

// Of the stage's palette. Below `red`, an index is a grey of twice its own value.
enum Index : std::uint8_t { black = 0, grey = 50, red = 128, green, blue, lamp = 240, clear = 255 };

// Equal to another that is as near as drivers agree.
struct Seen {
  int red = 0;
  int green = 0;
  int blue = 0;

  bool operator==(const Seen& other) const;
  friend std::ostream& operator<<(std::ostream& out, const Seen& seen);
};

inline constexpr Seen seen_black{0, 0, 0};
inline constexpr Seen seen_grey{100, 100, 100};
inline constexpr Seen seen_red{200, 0, 0};
inline constexpr Seen seen_green{0, 200, 0};
inline constexpr Seen seen_blue{0, 0, 200};
inline constexpr Seen seen_lamp{200, 160, 40};

struct Shot {
  int width = 0;
  std::vector<std::uint32_t> pixels;

  Seen at(int x, int y) const;
  Seen centre() const { return at(128, 128); }
  int pixels_unlike(const Shot& other) const;
};

using Pattern = std::function<std::uint8_t(int x, int y)>;

inline Pattern all(std::uint8_t index) {
  return [index](int /*x*/, int /*y*/) { return index; };
}

// The eye is at the origin and looks along x.
class Stage : public testing::Test {
 protected:
  static constexpr float wall_distance = 128;

  Stage();
  // Skips the test if there is no OpenGL.
  void SetUp() override;

  ByteSpan paint(int width, int height, const Pattern& pattern);
  std::uint32_t add_texture(const Pattern& pattern, formats::LitMap::Finish finish = formats::LitMap::Finish::Solid,
                            int width = 64, int height = 64);
  // A square that faces the eye, under normal light, as a part of its own. It is a quarter as wide as the view.
  scene::PartInstance& add_panel(std::uint32_t texture, float distance = 64);
  // A square of that size too, under normal light. Its second pose is further right by its own width.
  scene::MeshInstance& add_mesh(const Pattern& skin, Vec3 normal = {-1, 0, 0});
  // And one of 8 by 8 texels.
  scene::SpriteInstance& add_sprite(const Pattern& pattern, float distance = 64);
  formats::LitMap::Face& wall() { return map->faces[0]; }
  void colour_light(formats::Colour colour);

  scene::Frame frame() const;
  Shot shoot(Renderer& with, float gamma = 1) const;
  Shot shoot(float gamma = 1) { return shoot(*renderer, gamma); }

  scene::Viewport viewport{256, 256};
  // What a renderer has seen of these must not change.
  std::shared_ptr<formats::LitMap> map = std::make_shared<formats::LitMap>();
  std::shared_ptr<formats::Mesh> last_mesh;
  formats::Palette palette;
  scene::LightmapWorld world;
  scene::Overlay overlay;
  std::optional<Offscreen> offscreen;
  std::optional<Renderer> renderer;

 private:
  void add_face(std::uint32_t texture, float distance, float half_side);

  std::deque<Bytes> paintings_;
};

}  // namespace mesquite::render::gl
