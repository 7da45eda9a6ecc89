// One picture giving way to the next, over a second or so.
#pragma once

#include <chrono>

#include "base/bytes.hpp"
#include "render/surface.hpp"

namespace mesquite::render::wipe {

class Transition {
 public:
  using Seconds = std::chrono::duration<double>;

  virtual ~Transition() = default;

  void advance(Seconds elapsed) { elapsed_ += elapsed; }
  virtual bool finished() const = 0;
  // Lays what is left of the old picture over the new one. A surface of another size or format is left alone.
  void draw(const Surface& surface) const;

 protected:
  // Keeps a copy of the old picture.
  explicit Transition(const Surface& from);

  Seconds elapsed() const { return elapsed_; }
  // Copies the old picture's columns from `first` up to `end`, from one of its rows to one of the surface's.
  void copy(const Surface& surface, int first, int end, int from_row, int to_row) const;

 private:
  virtual void draw_remains(const Surface& surface) const = 0;

  scene::Viewport viewport_;
  PixelFormat format_;
  std::size_t pixel_size_;
  Bytes pixels_;
  Seconds elapsed_{};
};

}  // namespace mesquite::render::wipe
