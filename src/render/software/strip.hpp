// A vertical strip of the picture, stored by columns and small enough to stay in cache. Walls, sprites and overlay
// pictures are all columns, so here their pixels are adjacent. Coordinates are the whole target's.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/bytes.hpp"
#include "render/software/kernels.hpp"
#include "render/software/layer_pen.hpp"
#include "render/software/pixel_grid.hpp"
#include "scene/blending.hpp"

namespace mesquite::render::software {

// Storage for Lines, with the slack that kernels need.
class LineBuffer {
 public:
  // What it held is left as garbage.
  Lines<std::uint8_t> reshape(int count, int length);

 private:
  Bytes bytes_;
};

class Strip {
 public:
  explicit Strip(const Kernels& kernels) : kernels_(kernels) {}

  // Its pixels are garbage until they are drawn. Worlds write their depths and labels with the pen.
  void move_to(Rect bounds, LayerPen layers = {});

  const Kernels& kernels() const { return kernels_; }
  Rect bounds() const { return bounds_; }
  const LayerPen& layers() const { return layers_; }
  Lines<std::uint8_t> columns_from(int x, int y) const { return columns_.from(x - bounds_.columns.first, y); }
  std::uint8_t* at(int x, int y) const { return columns_from(x, y).pixels; }

  // Columns are drawn in batches, and nothing else waits for them: flush before drawing over them in another way.
  void queue(const Column& column) {
    if (next_ == queued_.end()) [[unlikely]]
      lengthen_queue();
    *next_++ = column;
  }
  void flush();
  // At once, and over all that was queued.
  void blend(Column column, const scene::BlendTable& table);

  // These clip to the strip.
  void fill(Rect rect, std::uint8_t colour);
  void recolour(Rect rect, const formats::ColourMap& colours);

 private:
  void lengthen_queue();

  const Kernels& kernels_;
  Rect bounds_;
  LayerPen layers_;
  LineBuffer buffer_;
  LineBuffer overlaid_;
  Lines<std::uint8_t> columns_;
  // Not push_back, which the compiler leaves out of line, and which then costs as much as drawing a short column.
  std::vector<Column> queued_;
  std::vector<Column>::iterator next_ = queued_.begin();
};

}  // namespace mesquite::render::software
