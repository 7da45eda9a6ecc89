#include "terrain/build/sources.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "terrain/build/generator.hpp"
#include "terrain/viewpoint.hpp"

namespace mesquite::terrain {
namespace {

namespace raster = formats::raster;
namespace fs = std::filesystem;

constexpr double usual_cell_metres = 10;
// A different one makes drafts of earlier builds useless, as when the generator changes.
constexpr int method = 1;

constexpr std::size_t slot(Layer layer) { return static_cast<std::size_t>(layer); }
Cell size_of(const raster::Shape& shape) { return {shape.width, shape.height}; }

std::string stamp_of(const fs::path& path) {
  return path.empty() ? ""
                      : fmt::format("{} {} {}", fs::canonical(path).native(), fs::file_size(path),
                                    fs::last_write_time(path).time_since_epoch().count());
}

std::uint32_t checksum_of(const Recipe& recipe) {
  return checksum(
      bytes_of(fmt::format("{} {}|{} {} {} {} {} {} {}", method, stamp_of(recipe.image), stamp_of(recipe.heights),
                           recipe.seed, recipe.raw_width, recipe.height_scale.value_or(0), recipe.no_data.value_or(NAN),
                           recipe.is_image_shaded, recipe.quality)));
}

// A gap becomes a slope between its ends. Returns false if all of the row is one.
bool bridge_gaps(std::span<float> row) {
  const auto is_gap = [](float value) { return std::isnan(value); };
  for (auto start = std::ranges::find_if(row, is_gap); start != row.end();) {
    const auto end = std::find_if_not(start, row.end(), is_gap);
    if (start == row.begin() && end == row.end()) return false;
    const float before = start != row.begin() ? start[-1] : *end;
    const float after = end != row.end() ? *end : before;
    for (auto gap = start; gap != end; ++gap)
      *gap = std::lerp(before, after, static_cast<float>(gap - start + 1) / static_cast<float>(end - start + 1));
    start = std::find_if(end, row.end(), is_gap);
  }
  return true;
}

bool read_bridged(raster::Raster& source, const std::optional<double>& no_data, std::span<float> row) {
  source.read_values(row);
  if (no_data) std::ranges::replace(row, static_cast<float>(*no_data), NAN);
  return bridge_gaps(row);
}

}  // namespace

Sources::Sources(Recipe recipe, const Diagnostics& warn) : recipe_(std::move(recipe)) {
  if (!recipe_.heights.empty()) rasters_[slot(Layer::Heights)] = raster::open(recipe_.heights, recipe_.raw_width);
  if (!recipe_.image.empty()) rasters_[slot(Layer::Colours)] = raster::open(recipe_.image, recipe_.raw_width);
  measure(warn);
  if (!recipe_.heights.empty()) find_first_height();

  const auto [width, height] = header_.extent;
  if (!(std::min(width, height) >= least_extent && std::max(width, height) <= greatest_extent)) {
    throw DataError((recipe_.heights.empty() ? recipe_.image : recipe_.heights).native(),
                    fmt::format("it would be {:g} by {:g} metres", width, height), "Give another --cell-size.");
  }
  header_.height_step = static_cast<float>(std::min(header_.metres_per_cell().x / 256, 0.1));
  header_.sun = direction_of(recipe_.sun_bearing, -recipe_.sun_elevation);
  header_.recipe = checksum_of(recipe_);
}

void Sources::measure(const Diagnostics& warn) {
  const auto& [heights, image] = rasters_;
  Cell& cells = header_.heights.size;
  if (!heights && !image) {
    const int side = std::max(recipe_.generated_side / generated_texels_per_cell, 2);
    const double metres = side * recipe_.cell_metres.value_or(generated_cell_metres);
    cells = {side, side};
    header_.colours.size = {recipe_.generated_side, recipe_.generated_side};
    header_.extent = {metres, metres};
    return;
  }

  const raster::Shape& lead = (heights ? heights : image)->shape();
  const bool image_knows = !recipe_.cell_metres && !lead.cell_metres && image && image->shape().cell_metres;
  const raster::Shape& ruler = image_knows ? image->shape() : lead;
  const double given = recipe_.cell_metres.value_or(usual_cell_metres);
  const std::array cell = ruler.cell_metres && !recipe_.cell_metres ? *ruler.cell_metres : std::array{given, given};
  header_.extent = {ruler.width * cell[0], ruler.height * cell[1]};

  cells = heights ? size_of(lead) : Cell{2, 2};
  if (std::min(cells.x, cells.y) < 2)
    throw DataError(recipe_.heights.native(), "it is a single line of heights", "Give at least two by two.");
  const int detail = std::clamp(16384 / std::max(cells.x, cells.y), 1, 8);
  const Cell texels = header_.colours.size = image ? size_of(image->shape()) : Cell{cells.x * detail, cells.y * detail};
  if (!heights) return;

  if (std::abs(std::log(1.0 * texels.x / texels.y * cells.y / cells.x)) > 0.02) {
    warn(fmt::format("{} is {} by {}, and {} is {} by {}. The image is stretched to fit", recipe_.image.native(),
                     texels.x, texels.y, recipe_.heights.native(), cells.x, cells.y));
  }
  // Terrain generators fill the whole range of such samples, and say elsewhere what it stands for.
  const bool is_unscaled =
      !lead.cell_metres && (lead.sample == raster::Sample::U8 || lead.sample == raster::Sample::U16);
  const double range = std::ldexp(1, 8 * static_cast<int>(raster::size_of(lead.sample)));
  height_scale_ = recipe_.height_scale.value_or(lead.scale.value_or(is_unscaled ? header_.extent.x / 4 / range : 1));
}

// Rows with no data repeat the one above, and those at the top repeat the first that has any.
void Sources::find_first_height() {
  const auto source = raster::open(recipe_.heights, recipe_.raw_width);
  last_samples_.resize(source->shape().width);
  samples_.resize(source->shape().width);
  for (int row = 0; row < source->shape().height; ++row) {
    if (read_bridged(*source, recipe_.no_data, last_samples_)) return;
  }
  throw DataError(recipe_.heights.native(), "all of its samples stand for no data", "Check that it is the right file.");
}

void Sources::read_heights(std::span<std::uint32_t> row) {
  raster::Raster& source = *rasters_[slot(Layer::Heights)];
  if (read_bridged(source, recipe_.no_data, samples_)) samples_.swap(last_samples_);
  std::ranges::transform(last_samples_, row.begin(), [&](float sample) {
    const double metres = sample * height_scale_ + source.shape().offset;
    if (!(std::abs(metres) <= std::min<double>(greatest_height, 2e9 * header_.height_step))) {
      throw DataError(recipe_.heights.native(), fmt::format("it has a height of {:g} metres", metres),
                      "Give its --no-data value, or a --height-scale.");
    }
    return std::bit_cast<std::uint32_t>(static_cast<float>(metres));
  });
}

void Sources::move_to_row(Layer layer, int row) {
  if (!rasters_[slot(layer)]) return;
  const Cell size = header_[layer].size;
  std::vector<std::uint32_t> line(size.x);
  pages_.resize(header_[layer].pages_at(0).x);
  for (int& y = rows_read_[slot(layer)]; y < std::min((row + 1) * page_side, size.y); ++y) {
    layer == Layer::Heights ? read_heights(line) : rasters_[slot(layer)]->read_colours(line);
    for (int x = 0; y >= row * page_side && x < size.x; x += page_side) {
      Page& page = pages_[x / page_side];
      page.resize(page_area);
      std::copy_n(&line[x], std::min(page_side, size.x - x), &page[y % page_side * page_side]);
    }
  }
}

Page Sources::take_page(Layer layer, Cell page) {
  if (rasters_[slot(layer)]) return std::move(pages_[page.x]);
  const bool is_generated = layer == Layer::Heights && recipe_.image.empty();
  return is_generated ? generate_heights(page, header_.metres_per_cell(), recipe_.seed) : Page(page_area);
}

}  // namespace mesquite::terrain
