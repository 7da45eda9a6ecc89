// The finest level's pages, as a recipe's files or the generator give them.
#pragma once

#include <memory>
#include <vector>

#include "base/error.hpp"
#include "formats/raster/raster.hpp"
#include "terrain/build/recipe.hpp"
#include "terrain/layout.hpp"

namespace mesquite::terrain {

// Its functions throw DataError.
class Sources {
 public:
  Sources(Recipe recipe, const Diagnostics& warn);

  // Of the file that they make.
  const Header& header() const { return header_; }

  // Rows of pages are asked for from the top down, and any may be left out.
  void move_to_row(Layer layer, int row);
  // Each page of that row, once, from any thread. Where there is no image, its colours are zeros.
  Page take_page(Layer layer, Cell page);

 private:
  void measure(const Diagnostics& warn);
  void find_first_height();
  void read_heights(std::span<std::uint32_t> row);

  Recipe recipe_;
  std::array<std::unique_ptr<formats::raster::Raster>, layers.size()> rasters_;
  std::array<int, layers.size()> rows_read_{};
  Header header_;
  double height_scale_ = 1;
  std::vector<float> samples_;
  std::vector<float> last_samples_;  // With the gaps filled.
  std::vector<Page> pages_;
};

}  // namespace mesquite::terrain
