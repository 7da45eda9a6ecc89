#include "formats/doom/nodes/blockmap_builder.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include <fmt/core.h>

namespace mesquite::formats::doom {
namespace {

constexpr int cell_size = 128;
constexpr int margin = 8;  // As id's builder leaves, so that walls drawn on the editor's grid miss the cells' edges.

Blockmap empty_grid_over(const Map& map) {
  Point low{Fixed::highest(), Fixed::highest()};
  Point high{Fixed::lowest(), Fixed::lowest()};
  for (const Line& line : map.lines) {
    for (const Point end : {map.vertices[line.from], map.vertices[line.to]}) {
      low = {std::min(low.x, end.x), std::min(low.y, end.y)};
      high = {std::max(high.x, end.x), std::max(high.y, end.y)};
    }
  }
  const int left = std::max<int>(low.x.to_int() - margin, std::numeric_limits<std::int16_t>::min());
  const int bottom = std::max<int>(low.y.to_int() - margin, std::numeric_limits<std::int16_t>::min());
  Blockmap grid{.origin = {Fixed::from_int(left), Fixed::from_int(bottom)},
                .columns = (high.x.to_int() - left) / cell_size + 1,
                .rows = (high.y.to_int() - bottom) / cell_size + 1};
  grid.cells.resize(static_cast<std::size_t>(grid.columns) * grid.rows);
  return grid;
}

void for_each_cell_touched(Blockmap& grid, const Map& map, const Line& line, auto visit) {
  const auto on_grid = [&](VertexId vertex) {
    const Point point = map.vertices[vertex];
    return std::pair<std::int64_t, std::int64_t>(point.x.to_int() - grid.origin.x.to_int(),
                                                 point.y.to_int() - grid.origin.y.to_int());
  };
  const auto [west_x, west_y] = std::min(on_grid(line.from), on_grid(line.to));
  const auto [east_x, east_y] = std::max(on_grid(line.from), on_grid(line.to));
  const std::int64_t run = east_x - west_x;
  std::int64_t entry_row = west_y / cell_size;
  for (std::int64_t column = west_x / cell_size; column <= east_x / cell_size; ++column) {
    const std::int64_t edge = (column + 1) * cell_size;
    const std::int64_t exit_y = edge > east_x ? east_y : (west_y * run + (east_y - west_y) * (edge - west_x)) / run;
    const std::int64_t exit_row = exit_y / cell_size;
    for (std::int64_t row = std::min(entry_row, exit_row); row <= std::max(entry_row, exit_row); ++row)
      visit(grid.cells[row * grid.columns + column]);
    entry_row = exit_row;
  }
}

}  // namespace

Blockmap build_blockmap(const Map& map) {
  Blockmap blockmap = empty_grid_over(map);
  std::size_t entries = blockmap.cells.size();
  for (const Line& line : map.lines) {
    for_each_cell_touched(blockmap, map, line, [&](Blockmap::Cell& cell) {
      ++cell.count;
      ++entries;
    });
    if (entries > max_blockmap_entries) {
      throw DataError(map.where, fmt::format("its blockmap passes the limit of {} entries", max_blockmap_entries),
                      "Use fewer long lines.");
    }
  }

  std::uint32_t size = 1;  // All empty cells share the first entry.
  for (Blockmap::Cell& cell : blockmap.cells) {
    if (cell.count > 0) cell.first = std::exchange(size, size + 1 + cell.count);
    cell.count = 1;
  }
  blockmap.lines.assign(size, LineId(0));
  for (const Line& line : map.lines) {
    for_each_cell_touched(blockmap, map, line, [&](Blockmap::Cell& cell) {
      blockmap.lines[cell.first + cell.count++] = map.lines.id_of(line);
    });
  }
  return blockmap;
}

}  // namespace mesquite::formats::doom
