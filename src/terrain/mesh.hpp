// The ground's triangles: square grids around the viewer, each with cells twice the size of those within it.
//
// Towards its border, and as its level becomes too far or too late, a grid's heights blend into the surface of the
// next. At the border they equal it, and every other vertex joins its neighbour, so the two share their edges exactly.
#pragma once

#include <array>
#include <vector>

#include "terrain/clipmap.hpp"
#include "terrain/viewpoint.hpp"

namespace mesquite::terrain {

struct CellRange {
  Cell first;
  Cell end;

  bool contains(Cell cell) const { return cell.x >= first.x && cell.x < end.x && cell.y >= first.y && cell.y < end.y; }
};

// A piece of a grid that may be in view.
struct Patch {
  static constexpr int side = 16;
  static constexpr int stride = side + 1;

  std::array<Vec3, std::size_t{stride} * stride> vertices;  // From the eye.
  CellRange cells;                                          // Those within the terrain.
  CellRange hole;                                           // Those left to the finer grid.

  // As indices. Seen from above, they run clockwise.
  void for_each_triangle(auto&& use) const {
    for (int y = cells.first.y; y < cells.end.y; ++y) {
      for (int x = cells.first.x; x < cells.end.x; ++x) {
        if (hole.contains({x, y})) continue;
        const int corner = y * stride + x;
        use(corner, corner + 1, corner + stride + 1);
        use(corner, corner + stride + 1, corner + stride);
      }
    }
  }
};

class Mesh {
 public:
  static constexpr int grid_side = 128;

  explicit Mesh(const Header& header) : samples_(header.heights.size), spacing_(header.metres_per_cell()) {}

  // The finest level that counts for a viewer that far above the ground.
  int finest_level(double clearance) const;
  void shape(const Clipmap& heights, Place place, double clearance);
  // The height of the surface there.
  double ground() const;

  // Those of the finest grid come first.
  void cut_patches(double altitude, const Lens& lens, std::vector<Patch>& patches) const;

 private:
  static constexpr int stride = grid_side + 1;

  struct Grid {
    int level = 0;
    Cell first;       // In its own cells.
    CellRange cells;  // From the first: those within the terrain.
    std::array<float, std::size_t{stride} * stride> heights;
  };

  Place in_cells(int level) const;
  void sample(const Clipmap::Level& source, Grid& grid) const;
  void blend(const Grid& coarser, double reach, double clearance, Grid& grid) const;
  Pair<float> offset_of(const Grid& grid, Cell vertex) const;
  Box bounds(const Grid& grid, Cell corner, double altitude) const;
  void place_vertices(const Grid& grid, Cell corner, double altitude, Patch& patch) const;

  Cell samples_;
  Place spacing_;
  Place place_;
  std::vector<Grid> grids_;  // From the coarsest. Those past `count_` only keep their memory.
  std::size_t count_ = 0;
};

}  // namespace mesquite::terrain
