#include "games/quake1/view/pen.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace mesquite::games::quake1 {

scene::Area Pen::area(int x, int y, int width, int height) const {
  const auto along = [&](float start, int pixels) { return start + static_cast<float>(pixels) * scale; };
  return {along(left, x), along(top, y), along(left, x + width), along(top, y + height)};
}

bool Pen::picture(int x, int y, std::string_view name) const {
  const formats::Picture* const found = assets.picture(name);
  const scene::Area place = area(x, y, 0, 0);
  if (found != nullptr) frame.overlay().marks.emplace_back(scene::Stamp{found, place.left, place.top, scale});
  return found != nullptr;
}

bool Pen::centred_picture(int y, std::string_view name) const {
  const formats::Picture* const found = assets.picture(name);
  return found != nullptr && picture(160 - found->width / 2, y, name);
}

void Pen::text(int x, int y, std::string_view text) const {
  for (const char letter : text) {
    const scene::Area place = area(std::exchange(x, x + letter_size), y, 0, 0);
    if (letter != ' ')
      frame.overlay().marks.emplace_back(
          scene::Stamp{&assets.font()[static_cast<std::uint8_t>(letter)], place.left, place.top, scale});
  }
}

void Pen::number(int right, int y, std::string_view figures, bool is_alarming) const {
  constexpr int figure_width = 24;
  for (int x = right - figure_width * static_cast<int>(figures.size()); const char figure : figures) {
    picture(std::exchange(x, x + figure_width), y,
            fmt::format("{}num_{}", is_alarming ? "a" : "",
                        figure == '-' ? std::string_view("minus") : std::string_view(&figure, 1)));
  }
}

void Pen::fill(int x, int y, int width, int height, std::uint8_t colour) const {
  frame.overlay().marks.emplace_back(scene::Fill{area(x, y, width, height), colour});
}

void describe_backdrop(const Assets& assets, const scene::Viewport& viewport, float bottom, scene::Frame& frame) {
  const scene::Area all = scene::CanvasPlacement(viewport).visible;
  frame.overlay().marks.emplace_back(scene::Fill{{all.left, all.top, all.right, bottom}, 0});
  const formats::Picture* const picture = assets.picture("gfx/conback.lmp");
  if (picture == nullptr) return;
  const auto width = static_cast<float>(picture->width);
  const auto height = static_cast<float>(picture->height);
  const float scale = std::max((all.right - all.left) / width, (all.bottom - all.top) / height);
  frame.overlay().marks.emplace_back(
      scene::Stamp{picture, (all.left + all.right - width * scale) / 2, bottom - height * scale, scale});
}

}  // namespace mesquite::games::quake1
