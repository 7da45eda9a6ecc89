// A small lightmapped world, built in code.
#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "../stage.hpp"

namespace mesquite::test {

using Texels = std::function<int(int s, int t, int mip)>;

inline Texels all_of_colour(int colour) {
  return [=](int, int, int) { return colour; };
}

// The eye is at the origin and looks along x. At a depth of 64, a unit is a pixel and a wall's texel. Palette index `i`
// is grey `i`, and light table `n` adds 32 - n to it.
class LitRoom {
 public:
  static constexpr scene::Viewport viewport{128, 96};
  static constexpr std::uint8_t neutral_sample = 125;  // In the middle of table 32.

  LitRoom();

  std::uint32_t texture(const Texels& texels, formats::LitMap::Finish finish = formats::LitMap::Finish::Solid,
                        int width = 32, int height = 32);
  // They are added from front to back. A wall's s runs to the right and its t down, from the middle of the view.
  formats::LitMap::Face& wall(std::uint32_t texture, float depth, float half_side = 128);
  formats::LitMap::Face& face(std::uint32_t texture, const std::vector<Vec3>& corners, const Plane& plane, Vec3 s,
                              Vec3 t);
  // Takes the last face out of the world, and makes a part of it.
  scene::PartInstance& detach();
  // A square of 16 units that faces the eye. Its second pose is 32 units to the right. Its light table is 32.
  scene::MeshInstance& mesh(const Texels& skin, float depth, bool is_holey = false);
  // 16 texels square, about its origin.
  scene::SpriteInstance& sprite(const Texels& texels, float depth);

  scene::Frame frame(const scene::Viewport& size = viewport) const;
  Image picture() const { return picture_of(frame(), viewport); }
  int middle() const { return picture().at(64, 48); }

  std::shared_ptr<formats::LitMap> map = std::make_shared<formats::LitMap>();
  Bytes light;
  scene::LightmapWorld world;

 private:
  ByteSpan keep(const Texels& texels, int width, int height, int mip);

  std::deque<Bytes> kept_;
};

}  // namespace mesquite::test
