#include "terrain/mesh.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace mesquite::terrain {
namespace {

// A grid moves in steps of two cells, so its border is never nearer than this.
constexpr double grid_reach = Mesh::grid_side / 2.0 - 2;
// The outer share of the reach, over which a grid blends into the next.
constexpr double blending_share = 0.35;

CellRange moved(CellRange range, Cell by) {
  return {{range.first.x - by.x, range.first.y - by.y}, {range.end.x - by.x, range.end.y - by.y}};
}

CellRange within(CellRange range, int side) {
  return {{std::max(range.first.x, 0), std::max(range.first.y, 0)},
          {std::min(range.end.x, side), std::min(range.end.y, side)}};
}

bool may_be_seen(const Box& box, const Lens& lens) {
  const Vec3 ahead_x = lens.forward * (lens.centre.x / lens.focal_length);
  const Vec3 ahead_y = lens.forward * (lens.centre.y / lens.focal_length);
  return std::ranges::all_of(
      std::array{ahead_x + lens.right, ahead_x - lens.right, ahead_y + lens.down, ahead_y - lens.down, lens.forward},
      [&](Vec3 inwards) { return dot(box.corner_towards(inwards), inwards) >= 0; });
}

}  // namespace

int Mesh::finest_level(double clearance) const {
  const double cells = clearance / std::max(spacing_.x, spacing_.y);
  return cells < grid_reach ? 0 : std::ilogb(cells / grid_reach) + 1;
}

Place Mesh::in_cells(int level) const {
  return {std::ldexp(place_.x / spacing_.x, -level), std::ldexp(place_.y / spacing_.y, -level)};
}

void Mesh::shape(const Clipmap& heights, Place place, double clearance) {
  place_ = place;
  const int top = static_cast<int>(heights.levels().size()) - 1;
  grids_.resize(top + 1);
  count_ = 0;
  for (int level = top; level >= std::min(finest_level(clearance), top); --level) {
    const auto first = [](double cell) { return static_cast<int>(cell) / 2 * 2 - grid_side / 2; };
    // An even number, so that the last vertex is also one of the coarser grid's.
    const auto cells = [&](int samples) { return (((samples - 2) >> level) + 2) / 2 * 2; };
    Grid& grid = grids_[count_++];
    grid.level = level;
    grid.first = {first(in_cells(level).x), first(in_cells(level).y)};
    grid.cells = within(moved({{}, {cells(samples_.x), cells(samples_.y)}}, grid.first), grid_side);
    sample(heights.levels()[level], grid);
    if (level < top)
      blend(grids_[count_ - 2], std::min(heights.levels()[level].reach - 2, grid_reach), clearance, grid);
  }
}

// Every vertex stands on a sample of the finest level, which lies between two texels of a coarser one.
void Mesh::sample(const Clipmap::Level& source, Grid& grid) const {
  const float part = 0.5F + std::ldexp(0.5F, -grid.level);
  std::array<int, stride + 1> columns{};
  for (int x = 0; x <= stride; ++x)
    columns[x] = std::clamp(grid.first.x + x - 1, 0, source.size.x - 1) % source.wrap().x;
  std::array<float, stride + 1> texels{};
  std::array<float, stride> above{};
  for (int y = -1; y < stride; ++y) {
    const int row = std::clamp(grid.first.y + y, 0, source.size.y - 1) % source.wrap().y;
    const std::uint32_t* const line = &source.texels[row * source.stride()];
    for (int x = 0; x <= stride; ++x) texels[x] = std::bit_cast<float>(line[columns[x]]);
    float* const heights = &grid.heights[std::max(y, 0) * stride];
    for (int x = 0; x < stride; ++x) {
      const float here = texels[x] + (texels[x + 1] - texels[x]) * part;
      heights[x] = above[x] + (here - above[x]) * part;
      above[x] = here;
    }
  }
}

void Mesh::blend(const Grid& coarser, double reach, double clearance, Grid& grid) const {
  const auto weight_at = [&](double distance) {
    return reach > 0 ? static_cast<float>(std::clamp((1 - std::abs(distance) / reach) / blending_share, 0.0, 1.0)) : 0;
  };
  const Place eye = in_cells(grid.level);
  const float most = weight_at(std::ldexp(std::max(clearance, 0.0) / std::max(spacing_.x, spacing_.y), -grid.level));
  std::array<float, stride> column_weights{};
  for (int x = 0; x < stride; ++x) column_weights[x] = weight_at(grid.first.x + x - eye.x);

  const Cell corner{grid.first.x / 2 - coarser.first.x, grid.first.y / 2 - coarser.first.y};
  std::array<float, stride + 1> surface{};
  for (int y = 0; y < stride; ++y) {
    // An odd vertex is halfway along one of the coarser triangles' edges.
    const float* const before = &coarser.heights[(corner.y + y / 2) * stride + corner.x];
    const float* const after = before + y % 2 * stride;
    for (int x = 0; x <= grid_side / 2; ++x) {
      surface[2 * x] = (before[x] + after[x]) / 2;
      surface[2 * x + 1] = (before[x] + after[x + 1]) / 2;
    }
    const float row_weight = std::min(weight_at(grid.first.y + y - eye.y), most);
    float* const heights = &grid.heights[y * stride];
    for (int x = 0; x < stride; ++x) {
      const float weight = column_weights[x] < row_weight ? column_weights[x] : row_weight;
      heights[x] = surface[x] + (heights[x] - surface[x]) * weight;
    }
  }
}

double Mesh::ground() const {
  const Grid& grid = grids_[count_ - 1];
  const Place eye = in_cells(grid.level);
  const Cell cell{static_cast<int>(eye.x), static_cast<int>(eye.y)};
  const Place part{eye.x - cell.x, eye.y - cell.y};
  const float* const corner = &grid.heights[(cell.y - grid.first.y) * stride + cell.x - grid.first.x];
  const double middle = part.x > part.y ? corner[1] : corner[stride];
  return corner[0] + (middle - corner[0]) * std::max(part.x, part.y) +
         (corner[stride + 1] - middle) * std::min(part.x, part.y);
}

// From the eye. A vertex that two grids share comes out the same in both, to the last bit.
Pair<float> Mesh::offset_of(const Grid& grid, Cell vertex) const {
  const auto along = [&](int number, int samples, double spacing, double eye) {
    return static_cast<float>(std::clamp(number * (1 << grid.level), 0, samples - 1) * spacing - eye);
  };
  return {along(grid.first.x + vertex.x, samples_.x, spacing_.x, place_.x),
          along(grid.first.y + vertex.y, samples_.y, spacing_.y, place_.y)};
}

Box Mesh::bounds(const Grid& grid, Cell corner, double altitude) const {
  std::array<float, Patch::stride> lows{};
  std::copy_n(&grid.heights[corner.y * stride + corner.x], lows.size(), lows.begin());
  std::array highs = lows;
  for (int y = 1; y < Patch::stride; ++y) {
    const float* const heights = &grid.heights[(corner.y + y) * stride + corner.x];
    for (int x = 0; x < Patch::stride; ++x) {
      lows[x] = heights[x] < lows[x] ? heights[x] : lows[x];
      highs[x] = heights[x] > highs[x] ? heights[x] : highs[x];
    }
  }
  const Pair<float> first = offset_of(grid, corner);
  const Pair<float> last = offset_of(grid, {corner.x + Patch::side, corner.y + Patch::side});
  return Box{{first.x, first.y, std::ranges::min(lows)}, {last.x, last.y, std::ranges::max(highs)}} +
         Vec3{0, 0, static_cast<float>(-altitude)};
}

void Mesh::place_vertices(const Grid& grid, Cell corner, double altitude, Patch& patch) const {
  std::array<Pair<float>, Patch::stride> diagonal{};
  for (int i = 0; i < Patch::stride; ++i) diagonal[i] = offset_of(grid, {corner.x + i, corner.y + i});
  for (int y = 0; y < Patch::stride; ++y) {
    const float* const heights = &grid.heights[(corner.y + y) * stride + corner.x];
    for (int x = 0; x < Patch::stride; ++x)
      patch.vertices[y * Patch::stride + x] = {diagonal[x].x, diagonal[y].y, heights[x] - static_cast<float>(altitude)};
  }
  const auto join = [&](int start, int step) {
    for (int i = 1; i < Patch::side; i += 2) patch.vertices[start + i * step] = patch.vertices[start + (i - 1) * step];
  };
  for (const int edge : {0, Patch::side}) {
    if ((corner.y + edge) % grid_side == 0) join(edge * Patch::stride, 1);
    if ((corner.x + edge) % grid_side == 0) join(edge, Patch::stride);
  }
}

void Mesh::cut_patches(double altitude, const Lens& lens, std::vector<Patch>& patches) const {
  patches.clear();
  Patch patch;
  for (std::size_t number = count_; number-- > 0;) {
    const Grid& grid = grids_[number];
    CellRange hole;
    if (number + 1 < count_) {
      const Cell inner{grids_[number + 1].first.x / 2, grids_[number + 1].first.y / 2};
      hole = moved({inner, {inner.x + grid_side / 2, inner.y + grid_side / 2}}, grid.first);
    }
    for (int index = 0; index < grid_side * grid_side / (Patch::side * Patch::side); ++index) {
      const Cell corner{index * Patch::side % grid_side, index * Patch::side / grid_side * Patch::side};
      patch.cells = within(moved(grid.cells, corner), Patch::side);
      patch.hole = moved(hole, corner);
      const bool is_all_hole = patch.hole.contains({}) && patch.hole.contains({Patch::side - 1, Patch::side - 1});
      if (!patch.cells.contains(patch.cells.first) || is_all_hole || !may_be_seen(bounds(grid, corner, altitude), lens))
        continue;
      place_vertices(grid, corner, altitude, patch);
      patches.push_back(patch);
    }
  }
}

}  // namespace mesquite::terrain
