#include "games/quake2/view/pen.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

namespace mesquite::games::quake2 {
namespace {

// Its foot is at that height, and it is in the middle from side to side.
void describe_standing(const formats::Picture& picture, float foot, float scale, scene::Frame& frame) {
  frame.overlay().marks.emplace_back(
      scene::Stamp{.picture = &picture,
                   .x = (scene::canvas_width - static_cast<float>(picture.width) * scale) / 2,
                   .y = foot - static_cast<float>(picture.height) * scale * scene::square_height,
                   .scale = scale,
                   .has_square_pixels = true});
}

// The scales at which it would span the area's width, and its height.
std::pair<float, float> scales_to_span(const formats::Picture& picture, const scene::Area& area) {
  return {(area.right - area.left) / static_cast<float>(picture.width),
          (area.bottom - area.top) / (static_cast<float>(picture.height) * scene::square_height)};
}

}  // namespace

std::string in_green(std::string_view text) {
  std::string green(text);
  for (char& letter : green) letter = letter > ' ' ? static_cast<char>(letter | '\x80') : letter;
  return green;
}

Pen::Pen(const Art& art, const scene::Viewport& viewport, Size size, scene::Frame& frame)
    : art_(art),
      frame_(frame),
      all_(scene::CanvasPlacement(viewport).visible),
      scale_(size == Size::Large ? 1 : console::small_scale(viewport)),
      width_(rounded((all_.right - all_.left) / scale_)),
      height_(rounded((all_.bottom - all_.top) / (scale_ * scene::square_height))) {}

scene::Area Pen::area(int x, int y, int width, int height) const {
  const auto across = [&](int pixels) { return all_.left + static_cast<float>(pixels) * scale_; };
  const auto down = [&](int pixels) { return all_.top + static_cast<float>(pixels) * scale_ * scene::square_height; };
  return {across(x), down(y), across(x + width), down(y + height)};
}

void Pen::stamp(int x, int y, const formats::Picture& picture) const {
  if (x >= width_ || y >= height_) return;
  const scene::Area place = area(x, y, 0, 0);
  frame_.overlay().marks.emplace_back(
      scene::Stamp{.picture = &picture, .x = place.left, .y = place.top, .scale = scale_, .has_square_pixels = true});
}

bool Pen::picture(int x, int y, std::string_view name) const {
  const formats::Picture* const found = art_.picture(name);
  if (found != nullptr) stamp(x, y, *found);
  return found != nullptr;
}

bool Pen::picture_about(int middle_x, int middle_y, std::string_view name) const {
  const formats::Picture* const found = art_.picture(name);
  if (found != nullptr) stamp(middle_x - found->width / 2, middle_y - found->height / 2, *found);
  return found != nullptr;
}

void Pen::text(int x, int y, std::string_view text) const {
  for (const char letter : text) {
    if ((letter & 0x7F) != ' ') stamp(x, y, art_.font()[static_cast<std::uint8_t>(letter)]);
    x += letter_size;
  }
}

void Pen::number(int x, int y, int places, int value, bool is_alarming) const {
  constexpr int figure_width = 16;
  places = std::clamp(places, 0, 5);
  const std::string figures = std::to_string(value).substr(0, places);
  x += 2 + figure_width * (places - static_cast<int>(figures.size()));
  for (const char& figure : figures) {
    picture(std::exchange(x, x + figure_width), y,
            fmt::format("{}num_{}", is_alarming ? "a" : "", figure == '-' ? "minus" : std::string_view(&figure, 1)));
  }
}

void describe_whole(const formats::Picture& picture, const scene::Viewport& viewport, scene::Frame& frame) {
  const scene::Area all = scene::CanvasPlacement(viewport).visible;
  const auto [across, down] = scales_to_span(picture, all);
  const float scale = std::min(across, down);
  describe_standing(picture, (all.top + all.bottom + (all.bottom - all.top) * scale / down) / 2, scale, frame);
}

void describe_backdrop(const Art& art, const scene::Viewport& viewport, float foot, scene::Frame& frame) {
  const scene::Area all = scene::CanvasPlacement(viewport).visible;
  frame.overlay().marks.emplace_back(scene::Fill{{all.left, all.top, all.right, foot}, 0});
  if (const formats::Picture* const picture = art.picture("conback")) {
    const auto [across, down] = scales_to_span(*picture, all);
    describe_standing(*picture, foot, std::max(across, down), frame);
  }
}

}  // namespace mesquite::games::quake2
