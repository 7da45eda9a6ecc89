// A map at rest, as a scene, and pictures of it.
#pragma once

#include <cstdint>
#include <memory>
#include <random>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "render/software/renderer.hpp"
#include "scene/frame.hpp"

namespace mesquite::test {

// A game's art with a few of its sprites.
struct GameArt {
  static constexpr scene::SpriteId pistol{0};
  static constexpr scene::SpriteId imp{1};
  static constexpr scene::SpriteId barrel{2};
  static constexpr scene::SpriteId cyberdemon{3};

  explicit GameArt(const File& game);
  GameArt(const File& game, const vfs::Wad& mod);
  formats::doom::Map map(Name8 name) const;

  vfs::WadStack wads;
  scene::SectorArt art;
};

class Stage {
 public:
  // The eye is at the first of the map's things, or else at the origin.
  Stage(const GameArt& game, formats::doom::Map shown);

  void stand_at(double x, double y, Angle facing);
  scene::WorldSprite& put(scene::SpriteId sprite, double x, double y);
  // A sprite on each of the map's things, some fuzzy and some recoloured, and a pistol.
  void populate();
  // Near one of the map's things, facing anywhere.
  void stand_somewhere(std::mt19937& random);

  // The world fills the target above `bottom`, or all of it.
  scene::Frame frame(const scene::Viewport& viewport, float bottom = 0);

  formats::doom::Map map;
  std::vector<scene::SectorLook> sectors;
  std::vector<scene::SideLook> sides;
  std::vector<scene::WorldSprite> sprites;
  std::vector<scene::WeaponSprite> weapon;
  Bytes lines_seen;
  scene::SectorWorld world;
};

// Palette indices.
struct Image {
  int width = 0;
  int height = 0;
  Bytes pixels;

  std::uint8_t at(int x, int y) const { return pixels.at(static_cast<std::size_t>(y) * width + x); }
};

Image picture_of(const scene::Frame& frame, const scene::Viewport& viewport, render::software::Renderer& renderer);
Image picture_of(const scene::Frame& frame, const scene::Viewport& viewport);

// A picture with its layers.
struct Sensed {
  Image image;
  std::vector<float> depths;
  std::vector<scene::Label> labels;

  float depth(int x, int y) const { return depths.at(static_cast<std::size_t>(y) * image.width + x); }
  scene::Label label(int x, int y) const { return labels.at(static_cast<std::size_t>(y) * image.width + x); }
  bool has_layers_of(const Sensed& other) const { return depths == other.depths && labels == other.labels; }
};

// What is not drawn stays as a depth of -1, and a label of 0xEEEE.
Sensed sense(const scene::Frame& frame, const scene::Viewport& viewport, render::software::Renderer& renderer,
             bool draws_pixels = true);
Sensed sense(const scene::Frame& frame, const scene::Viewport& viewport);

// Where they first differ, or an empty string.
std::string difference(const Image& a, const Image& b);

struct Region {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  friend bool operator==(Region, Region) = default;
};

// The box around all that differs.
Region changed_region(const Image& a, const Image& b);

}  // namespace mesquite::test
