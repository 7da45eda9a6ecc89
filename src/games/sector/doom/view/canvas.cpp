#include "games/sector/doom/view/canvas.hpp"

#include <cstdlib>

namespace mesquite::games::sector::doom::view {

const Picture* find_picture(const Content& content, std::string_view name) {
  return content.art().find_picture(content.tables().texts.renamed(name));
}

const Picture* find_flat_picture(const Content& content, std::string_view name) {
  return content.art().flat_picture(content.art().find_flat(content.tables().texts.renamed(name)));
}

float left_of_wide_art(const Picture* picture) {
  const int overhang = (width_of(picture) - scene::canvas_width) / 2;
  return overhang > 0 ? picture->origin_x - overhang : 0;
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

float Numerals::write(Canvas& canvas, int number, float right, float y, int least_digits) const {
  constexpr float minus_width = 8;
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

}  // namespace mesquite::games::sector::doom::view
