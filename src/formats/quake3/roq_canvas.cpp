#include "formats/quake3/roq_canvas.hpp"

#include <algorithm>
#include <utility>

namespace mesquite::formats::quake3 {
namespace {

using Point = RoqCanvas::Point;

enum class Code : std::uint8_t { Leave, Move, LookUp, Quarter };

constexpr int block_size = 16;

Point quarter_of(Point corner, int size, int number) {
  return {corner.x + number % 2 * (size / 2), corner.y + number / 2 * (size / 2)};
}

// As in JPEG.
std::array<std::uint8_t, 4> colour_of(int luma, int blue, int red) {
  const auto level = [&](int change) {
    return static_cast<std::uint8_t>(std::clamp(luma + ((change + 0x8000) >> 16), 0, 255));
  };
  return {level(91'881 * red), level(-22'554 * blue - 46'802 * red), level(116'130 * blue), 255};
}

}  // namespace

// Codes come eight to a word, among the bytes that they call for.
class RoqCanvas::Codes {
 public:
  explicit Codes(ByteSpan data) : data_(data) {}

  bool has_ended() const { return position_ >= data_.size(); }

  std::uint8_t byte() { return has_ended() ? 0 : data_[position_++]; }

  Code next() {
    if (bits_left_ == 0) {
      word_ = byte();
      word_ |= byte() << 8;
      bits_left_ = 16;
    }
    bits_left_ -= 2;
    return static_cast<Code>(word_ >> bits_left_ & 3);
  }

 private:
  ByteSpan data_;
  std::size_t position_ = 0;
  int word_ = 0;
  int bits_left_ = 0;
};

RoqCanvas::RoqCanvas(int width, int height) : width_(width), height_(height) {
  cells_.fill({colour_of(0, 0, 0), colour_of(0, 0, 0), colour_of(0, 0, 0), colour_of(0, 0, 0)});
}

void RoqCanvas::read_codebook(ByteSpan data, std::size_t cell_count, std::size_t tile_count) {
  for (std::size_t i = 0; i < (cell_count == 0 ? cells_.size() : cell_count) && data.size() >= 6; ++i) {
    for (std::size_t pixel = 0; pixel < 4; ++pixel)
      cells_[i][pixel] = colour_of(data[pixel], data[4] - 128, data[5] - 128);
    data = data.subspan(6);
  }
  for (std::size_t i = 0; i < (tile_count == 0 ? tiles_.size() : tile_count) && data.size() >= 4; ++i) {
    std::ranges::copy(data.first(4), tiles_[i].begin());
    data = data.subspan(4);
  }
}

void RoqCanvas::paint(ByteSpan data, Point drift) {
  const bool is_first = current_.empty();
  if (is_first) {
    current_.assign(static_cast<std::size_t>(width_) * height_, colour_of(0, 0, 0));
    previous_ = current_;
  }
  std::swap(current_, previous_);
  drift_ = drift;
  Codes codes(data);
  const int columns = (width_ + block_size - 1) / block_size;
  for (int block = 0; block / columns * block_size < height_ && !codes.has_ended(); ++block) {
    for (int quarter = 0; quarter < 4; ++quarter) {
      const Point corner =
          quarter_of({block % columns * block_size, block / columns * block_size}, block_size, quarter);
      if (corner.x < width_ && corner.y < height_) paint_square(codes, corner, block_size / 2);
    }
  }
  if (is_first) previous_ = current_;
}

void RoqCanvas::paint_square(Codes& codes, Point corner, int size) {
  if (size == 2) return put_cell(cells_[codes.byte()], corner, 1);
  switch (codes.next()) {
    case Code::Leave: return;
    case Code::Move: return move_square(codes.byte(), corner, size);
    case Code::LookUp: {
      const Tile& tile = tiles_[codes.byte()];
      for (int i = 0; i < 4; ++i) put_cell(cells_[tile[i]], quarter_of(corner, size, i), size / 4);
      return;
    }
    case Code::Quarter:
      for (int i = 0; i < 4; ++i) paint_square(codes, quarter_of(corner, size, i), size / 2);
      return;
  }
}

void RoqCanvas::put_cell(const Cell& cell, Point corner, int scale) {
  for (int y = 0; y < 2 * scale; ++y) {
    Pixel* const row = &current_[(corner.y + y) * width_ + corner.x];
    for (int x = 0; x < 2 * scale; ++x) row[x] = cell[(y < scale ? 0 : 2) + (x < scale ? 0 : 1)];
  }
}

void RoqCanvas::move_square(std::uint8_t move, Point corner, int size) {
  // The original doubles the moves of a picture of this shape, and videos made for it count on that.
  const int scale = width_ == 4 * height_ ? 2 : 1;
  const Point from{corner.x - scale * (move / 16 - 8 + drift_.x), corner.y - scale * (move % 16 - 8 + drift_.y)};
  if (from.x < 0 || from.y < 0 || from.x + size > width_ || from.y + size > height_) return;
  for (int y = 0; y < size; ++y)
    std::copy_n(&previous_[(from.y + y) * width_ + from.x], size, &current_[(corner.y + y) * width_ + corner.x]);
}

ByteSpan RoqCanvas::picture() const {
  return {reinterpret_cast<const std::uint8_t*>(current_.data()), current_.size() * sizeof(Pixel)};
}

}  // namespace mesquite::formats::quake3
