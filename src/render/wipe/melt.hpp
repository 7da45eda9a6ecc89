// The melt: one picture runs down in narrow columns and uncovers the next.
#pragma once

#include <array>

#include "render/wipe/transition.hpp"

namespace mesquite::render::wipe {

class Melt final : public Transition {
 public:
  // `seed` chooses the ragged edge.
  Melt(const Surface& from, unsigned seed);

  bool finished() const override;

 private:
  static constexpr int columns = 160;

  void draw_remains(const Surface& surface) const override;
  // In canvas units.
  double fall_of(int column) const;

  std::array<int, columns> delays_{};  // In tics.
};

}  // namespace mesquite::render::wipe
