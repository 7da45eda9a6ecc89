// The palettes of a sector game, and its tables for light and for blending.
#pragma once

#include <algorithm>
#include <span>
#include <unordered_map>
#include <vector>

#include "base/error.hpp"
#include "formats/picture.hpp"
#include "scene/blending.hpp"
#include "vfs/wad_stack.hpp"

namespace mesquite::scene {

// Its functions are those of SectorArt.
class ColourTables {
 public:
  // Throws DataError.
  ColourTables(const vfs::WadStack& wads, std::span<const Name8> fade_tables);

  const formats::Palette& palette(std::size_t index) const { return palettes_[std::min(index, palettes_.size() - 1)]; }
  const formats::ColourMap& colour_map(std::size_t index) const { return maps_[std::min(index, maps_.size() - 1)]; }
  std::span<const formats::ColourMap> colour_maps() const { return maps_; }
  int first_colour_map(Name8 fade_table) const;

 private:
  std::vector<formats::Palette> palettes_;
  std::vector<formats::ColourMap> maps_;
  std::unordered_map<Name8, int> first_maps_{{"COLORMAP", 0}};
};

// In the order of Blend, from its second. Empty if the game has none.
std::vector<BlendTable> read_blend_tables(const vfs::WadStack& wads, const Diagnostics& warn);

}  // namespace mesquite::scene
