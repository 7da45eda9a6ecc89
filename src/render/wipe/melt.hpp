// The melt: one picture runs down in narrow columns and uncovers the next.
#pragma once

#include <array>
#include <chrono>

#include "base/bytes.hpp"
#include "render/surface.hpp"

namespace mesquite::render::wipe {

class Melt {
 public:
  using Seconds = std::chrono::duration<double>;

  // Keeps a copy of the picture that is to melt away. `seed` chooses the ragged edge.
  Melt(const Surface& from, unsigned seed);

  void advance(Seconds elapsed);
  bool finished() const;

  // Lays what is left of the old picture over the new one. A surface of another size or format is left alone.
  void draw(const Surface& surface) const;

 private:
  static constexpr int columns = 160;

  // In canvas units.
  double fall_of(int column) const;

  scene::Viewport viewport_;
  PixelFormat format_;
  Bytes pixels_;
  std::array<int, columns> delays_{};  // In tics.
  double tics_ = 0;
};

}  // namespace mesquite::render::wipe
