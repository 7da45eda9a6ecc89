#include "render/wipe/transition.hpp"

#include <cstring>

namespace mesquite::render::wipe {

Transition::Transition(const Surface& from)
    : viewport_(from.viewport), format_(from.format), pixel_size_(pixel_size(format_)) {
  const std::size_t row_size = viewport_.width * pixel_size_;
  pixels_.reserve(row_size * viewport_.height);
  for (int y = 0; y < viewport_.height; ++y) {
    const std::uint8_t* const row = from.pixels + y * from.pitch;
    pixels_.insert(pixels_.end(), row, row + row_size);
  }
}

void Transition::draw(const Surface& surface) const {
  if (surface.viewport == viewport_ && surface.format == format_) draw_remains(surface);
}

void Transition::copy(const Surface& surface, int first, int end, int from_row, int to_row) const {
  std::memcpy(surface.pixels + to_row * surface.pitch + first * pixel_size_,
              pixels_.data() + (static_cast<std::size_t>(from_row) * viewport_.width + first) * pixel_size_,
              (end - first) * pixel_size_);
}

}  // namespace mesquite::render::wipe
