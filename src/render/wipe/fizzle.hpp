// The fizzle: the next picture appears a dot at a time, in no order.
#pragma once

#include <cstdint>
#include <vector>

#include "render/wipe/transition.hpp"

namespace mesquite::render::wipe {

class Fizzle final : public Transition {
 public:
  static constexpr Seconds duration{0.6};

  explicit Fizzle(const Surface& from);

  bool finished() const override { return elapsed() >= duration; }

 private:
  void draw_remains(const Surface& surface) const override;

  // The dots are about the size of the classic screen's pixels.
  int columns_;
  int rows_;
  std::vector<std::uint8_t> moments_;  // When each changes, out of 256.
};

}  // namespace mesquite::render::wipe
