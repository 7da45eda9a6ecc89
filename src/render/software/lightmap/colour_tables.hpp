// Tables that follow from a game's colouring, each made when it is first wanted.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <utility>

#include "render/software/lightmap/colour_kernels.hpp"
#include "scene/lightmap_world.hpp"

namespace mesquite::render::software::lightmap {

// By the colour in front, and then the one behind.
using BlendTable = std::array<formats::ColourMap, 256>;

RgbPalette rgb_palette_of(const formats::Palette& palette);

// The nearest palette index to each colour, by the top six bits of its channels.
class PaletteMatch {
 public:
  explicit PaletteMatch(const formats::Palette& palette);

  std::uint8_t operator()(Rgb colour) const {
    return indices_[(colour >> 6 & 0x3F000) | (colour >> 4 & 0xFC0) | (colour >> 2 & 0x3F)];
  }

 private:
  Bytes indices_;
};

// What it returns is valid until the next frame begins.
class ColourTables {
 public:
  static constexpr int opacity_steps = 8;

  void begin_frame(const std::shared_ptr<const scene::Colouring>& colouring);

  // Null if that is as good as opaque.
  const BlendTable* blend(float opacity);
  // They recolour first, if that is not null. With holes, they give a hole for a hole and for nothing else.
  const LightTables& light(const formats::ColourMap* recolour, bool has_holes);

  const RgbPalette& colours(bool has_holes) const { return has_holes ? holed_colours_ : colours_; }
  const PaletteMatch& match();

 private:
  std::shared_ptr<const scene::Colouring> colouring_;
  RgbPalette colours_{};
  RgbPalette holed_colours_{};
  std::unique_ptr<PaletteMatch> match_;
  std::map<int, BlendTable> blends_;
  std::map<std::pair<formats::ColourMap, bool>, LightTables> recoloured_;
  std::unique_ptr<LightTables> holed_;
};

}  // namespace mesquite::render::software::lightmap
