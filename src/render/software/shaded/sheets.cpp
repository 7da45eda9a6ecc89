#include "render/software/shaded/sheets.hpp"

#include <algorithm>
#include <utility>

#include "scene/shaded/texture_store.hpp"

namespace mesquite::render::software::shaded {
namespace {

using scene::shaded::Image;

// Larger pictures are halved until they fit.
constexpr int longest_sheet_side = 4096;
// Past this, further sheets are only a blur of their pictures.
constexpr std::size_t most_sheet_bytes = std::size_t{1} << 30;
constexpr int blurred_side = 16;

int within(int place, int count, bool repeats) {
  return repeats ? (place + count) % count : std::clamp(place, 0, count - 1);
}

void add_level(const Image& image, Sheet& sheet) {
  const std::size_t width = image.width;
  const std::size_t pitch = width + 2;
  const std::size_t first = sheet.texels.size();
  sheet.levels.push_back({static_cast<float>(256 * image.width), static_cast<float>(256 * image.height),
                          static_cast<std::uint32_t>(first / 2), static_cast<std::uint32_t>(pitch)});
  sheet.texels.resize(first + 2 * pitch * (image.height + 1));
  const auto row = [&](int y) { return &image.pixels[4 * width * within(y, image.height, sheet.repeats)]; };
  for (int y = 0; y <= image.height; ++y) {
    const std::uint8_t* const upper = row(y - 1);
    const std::uint8_t* const lower = row(y);
    Argb* const cells = &sheet.texels[first + 2 * pitch * y + 2];
    for (std::size_t x = 0; x < width; ++x) {
      cells[2 * x] = argb_at(upper + 4 * x);
      cells[2 * x + 1] = argb_at(lower + 4 * x);
    }
    for (const std::ptrdiff_t x : {-1, image.width})
      std::copy_n(cells + 2 * within(static_cast<int>(x), image.width, sheet.repeats), 2, cells + 2 * x);
  }
}

}  // namespace

void Sheets::ask_for(const scene::shaded::Texture& texture) {
  if (entries_.size() <= texture.number) entries_.resize(texture.number + 1);
  Entry& entry = entries_[texture.number];
  if (std::exchange(entry.version, texture.version) == texture.version) return;
  const auto bytes_within = [&](int side) {
    const std::size_t cells =
        std::size_t{1} * (std::min(texture.image.width, side) + 2) * (std::min(texture.image.height, side) + 1);
    return 2 * sizeof(Argb) * (texture.has_mipmaps ? cells + cells / 2 : cells);
  };
  bytes_ -= entry.bytes;
  entry.longest_side =
      bytes_ + bytes_within(longest_sheet_side) <= most_sheet_bytes ? longest_sheet_side : blurred_side;
  entry.bytes = bytes_within(entry.longest_side);
  bytes_ += entry.bytes;
  stale_.push_back(&texture);
}

void Sheets::lay_out(std::size_t stale_number) {
  const scene::shaded::Texture& texture = *stale_[stale_number];
  Entry& entry = entries_[texture.number];
  entry.sheet = {.filter = texture.has_mipmaps ? filter_ : Filter::Bilinear, .repeats = texture.repeats};
  entry.sheet.texels.reserve(entry.bytes / sizeof(Argb));
  Image smaller;
  for (const Image* image = &texture.image;; smaller = scene::shaded::halved(*image), image = &smaller) {
    const int side = std::max(image->width, image->height);
    if (side > entry.longest_side) continue;
    add_level(*image, entry.sheet);
    if (side == 1 || !texture.has_mipmaps) break;
  }
}

}  // namespace mesquite::render::software::shaded
