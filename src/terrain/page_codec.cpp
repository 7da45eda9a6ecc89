#include "terrain/page_codec.hpp"

#include <algorithm>
#include <bit>
#include <new>

#include <zstd.h>

#include "base/error.hpp"
#include "formats/jpeg.hpp"

namespace mesquite::terrain {
namespace {

constexpr int half = page_side / 2;
constexpr int planes = sizeof(std::uint32_t);

// The plane through the three neighbours that come earlier. It wraps, so that any bytes can be decoded.
std::uint32_t predicted(const Page& steps, std::size_t i) {
  const bool has_left = i % page_side != 0;
  const bool has_above = i >= page_side;
  return (has_left ? steps[i - 1] : 0) + (has_above ? steps[i - page_side] : 0) -
         (has_left && has_above ? steps[i - page_side - 1] : 0);
}

std::uint32_t mean_height(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
  const auto real = [](std::uint32_t bits) { return std::bit_cast<float>(bits); };
  return std::bit_cast<std::uint32_t>((real(a) + real(b) + real(c) + real(d)) / 4);
}

std::uint32_t mean_colour(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
  const auto mean = [&](std::uint32_t mask) {
    return ((a & mask) + (b & mask) + (c & mask) + (d & mask) + (0x020202 & mask)) >> 2 & mask;
  };
  return 0xFF00'0000 | mean(0xFF00FF) | mean(0x00FF00);
}

template <auto mean>
void shrink(const std::uint32_t* fine, std::uint32_t* coarse) {
  for (int y = 0; y < half; ++y, fine += 2 * page_side, coarse += page_side) {
    for (int x = 0; x < half; ++x)
      coarse[x] = mean(fine[2 * x], fine[2 * x + 1], fine[page_side + 2 * x], fine[page_side + 2 * x + 1]);
  }
}

}  // namespace

// Errors of prediction are small, so with the sign moved to the lowest bit, the planes of higher bytes are zeros.
Bytes encode_heights(const Page& page, float step) {
  Page steps(page_area);
  Bytes errors(planes * page_area);
  for (std::size_t i = 0; i < page_area; ++i) {
    steps[i] = rounded(std::clamp(double{std::bit_cast<float>(page[i])} / step, -2e9, 2e9));
    const std::uint32_t error = steps[i] - predicted(steps, i);
    const std::uint32_t folded = error << 1 ^ (0 - (error >> 31));
    for (int plane = 0; plane < planes; ++plane) errors[plane * page_area + i] = folded >> (8 * plane);
  }
  Bytes packed(ZSTD_compressBound(errors.size()));
  const std::size_t size = ZSTD_compress(packed.data(), packed.size(), errors.data(), errors.size(), 1);
  if (ZSTD_isError(size) != 0) throw std::bad_alloc();
  return {packed.data(), packed.data() + size};
}

Bytes encode_colours(const Page& page, int quality) { return formats::encode_jpeg(page, page_side, quality); }

Page decode_page(ByteSpan bytes, Layer layer, float height_step, const std::string& name) {
  Page page(page_area);
  if (layer == Layer::Colours) {
    formats::decode_jpeg(bytes, name, page, page_side);
    return page;
  }
  Bytes errors(planes * page_area);
  if (ZSTD_decompress(errors.data(), errors.size(), bytes.data(), bytes.size()) != errors.size())
    throw DataError(name, "a page of heights cannot be unpacked", "Get a fresh copy, or build it again.");
  for (std::size_t i = 0; i < page_area; ++i) {
    std::uint32_t folded = 0;
    for (int plane = 0; plane < planes; ++plane) folded |= std::uint32_t{errors[plane * page_area + i]} << (8 * plane);
    page[i] = predicted(page, i) + (folded >> 1 ^ (0 - (folded & 1)));
  }
  for (std::uint32_t& texel : page)
    texel = std::bit_cast<std::uint32_t>(static_cast<float>(static_cast<std::int32_t>(texel)) * height_step);
  return page;
}

void shrink_into_quarter(const Page& fine, Layer layer, Cell quarter, Page& coarse) {
  (layer == Layer::Heights ? shrink<mean_height>
                           : shrink<mean_colour>)(fine.data(), &coarse[(quarter.y * page_side + quarter.x) * half]);
}

Page enlarge_quarter(const Page& coarse, Layer layer, Cell quarter) {
  const auto mean = layer == Layer::Heights ? mean_height : mean_colour;
  const auto neighbours = [](int fine, int part) {
    const int near = part * half + fine / 2;
    return std::pair(near, std::clamp(near + (fine % 2 == 0 ? -1 : 1), 0, page_side - 1));
  };
  Page page(page_area);
  for (int y = 0; y < page_side; ++y) {
    const auto [near_y, far_y] = neighbours(y, quarter.y);
    for (int x = 0; x < page_side; ++x) {
      const auto [near_x, far_x] = neighbours(x, quarter.x);
      const std::uint32_t nearest = coarse[near_y * page_side + near_x];
      page[y * page_side + x] =
          mean(nearest, nearest, coarse[near_y * page_side + far_x], coarse[far_y * page_side + near_x]);
    }
  }
  return page;
}

void pad(Page& page, Cell used) {
  for (int y = 0; y < page_side; ++y) {
    const auto row = page.begin() + y * page_side;
    if (y >= used.y) {
      std::copy_n(row - page_side, page_side, row);
    } else if (used.x < page_side) {
      std::fill(row + used.x, row + page_side, row[used.x - 1]);
    }
  }
}

}  // namespace mesquite::terrain
