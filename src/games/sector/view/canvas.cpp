#include "games/sector/view/canvas.hpp"

#include <algorithm>
#include <cstdlib>

namespace mesquite::games::sector::inline view {

float left_of_wide_art(const Picture* picture) {
  const int overhang = (width_of(picture) - scene::canvas_width) / 2;
  return overhang > 0 ? picture->origin_x - overhang : 0;
}

void Canvas::stamp_shadowed(const scene::Stamp& stamp, const scene::BlendTable* table) {
  static constexpr formats::ColourMap all_black{};
  if (table != nullptr) {
    scene::Stamp shadow = stamp;
    shadow.x += 2 * stamp.scale;
    shadow.y += 2 * stamp.scale;
    shadow.recolour = &all_black;
    shadow.blend = table;
    this->stamp(shadow);
  }
  this->stamp(stamp);
}

void Canvas::tile(const scene::Area& area, const Picture* flat) {
  if (flat != nullptr) {
    add(scene::Tiling{area, flat});
  } else {
    add(scene::Fill{area, black});
  }
}

void Canvas::backdrop(const Picture* page) {
  add(scene::Fill{visible_, black});
  stamp(page, left_of_wide_art(page), 0);
}

void Canvas::crosshair(const scene::Area& world, std::uint8_t colour) {
  constexpr float reach = 2.5F;
  const float half = std::max(pixel_, 0.5F) / 2;
  // Centred on a pixel, so that the arms are equal.
  const float x = (world.left + world.right + pixel_) / 2;
  const float y = (world.top + world.bottom + pixel_) / 2;
  add(scene::Fill{{x - reach, y - half, x + reach, y + half}, colour});
  add(scene::Fill{{x - half, y - reach, x + half, y + reach}, colour});
}

float Numerals::write(Canvas& canvas, int number, float right, float y, int least_digits) const {
  const float minus_width = pitch != 0 ? pitch : 8;
  float x = right;
  for (int rest = number; rest != 0 || least_digits > 0; rest /= 10, --least_digits) {
    x -= width();
    canvas.stamp(digits[std::abs(rest % 10)], x, y);
  }
  if (number < 0) {
    x -= minus_width;
    canvas.stamp(minus, x, y);
  }
  return x;
}

}  // namespace mesquite::games::sector::inline view
