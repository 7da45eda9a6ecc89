// The pictures of a RoQ video. Each square of a frame is left, moved from the frame before, looked up, or quartered.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/bytes.hpp"

namespace mesquite::formats::quake3 {

// Data that ends early leaves the rest as it was.
class RoqCanvas {
 public:
  struct Point {
    int x = 0;
    int y = 0;
  };

  // Multiples of 8.
  RoqCanvas(int width, int height);

  // A count of zero means 256.
  void read_codebook(ByteSpan data, std::size_t cell_count, std::size_t tile_count);
  // `drift` is added to every move.
  void paint(ByteSpan data, Point drift);

  ByteSpan picture() const;

 private:
  using Pixel = std::array<std::uint8_t, 4>;
  using Cell = std::array<Pixel, 4>;         // Two by two.
  using Tile = std::array<std::uint8_t, 4>;  // Two by two cells.

  class Codes;

  void paint_square(Codes& codes, Point corner, int size);
  void put_cell(const Cell& cell, Point corner, int scale);
  void move_square(std::uint8_t move, Point corner, int size);

  int width_;
  int height_;
  std::array<Cell, 256> cells_{};
  std::array<Tile, 256> tiles_{};
  Point drift_;
  // They take turns, so a square that is left shows the frame before last.
  std::vector<Pixel> current_;
  std::vector<Pixel> previous_;
};

}  // namespace mesquite::formats::quake3
