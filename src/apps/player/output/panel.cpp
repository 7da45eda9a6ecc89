#include "apps/player/output/panel.hpp"

#include <algorithm>

#include "apps/player/output/colours.hpp"
#include "base/text.hpp"

namespace mesquite::player {

Panel::Panel(const scene::Viewport& viewport, scene::Frame& frame)
    : viewport_(viewport),
      canvas_(viewport),
      dot_(std::max(1, std::min(viewport.width / 480, viewport.height / 360))),
      frame_(frame) {}

int Panel::from_canvas_x(float x) const { return static_cast<int>(canvas_.left + x * canvas_.x_scale) / dot_; }
int Panel::from_canvas_y(float y) const { return static_cast<int>(canvas_.top + y * canvas_.y_scale) / dot_; }

void Panel::fill(int x, int y, int width, int height, formats::Colour colour) {
  fill(x, y, width, height, nearest_index(*frame_.palette, colour));
}

scene::Area Panel::to_canvas(int x, int y, int width, int height) const {
  const auto canvas_x = [&](int dots) { return static_cast<float>((dots * dot_ - canvas_.left) / canvas_.x_scale); };
  const auto canvas_y = [&](int dots) { return static_cast<float>((dots * dot_ - canvas_.top) / canvas_.y_scale); };
  return {canvas_x(x), canvas_y(y), canvas_x(x + width), canvas_y(y + height)};
}

void Panel::fill(int x, int y, int width, int height, std::uint8_t index) {
  frame_.overlay().marks.emplace_back(scene::Fill{to_canvas(x, y, width, height), index});
}

void Panel::write(int x, int y, std::string_view text, formats::Colour colour, int size) {
  const std::uint8_t index = nearest_index(*frame_.palette, colour);
  for_each_stroke(
      text, [&](int left, int row, int length) { fill(x + left * size, y + row * size, length * size, size, index); });
}

void Panel::write_centred(int y, std::string_view text, formats::Colour colour, int size) {
  write((width() - width_of(text, size)) / 2, y, text, colour, size);
}

std::vector<std::string> wrap(std::string_view text, int columns) {
  const auto limit = static_cast<std::size_t>(std::max(columns, 1));
  std::vector<std::string> lines(1);
  for (const char byte : text) {
    if ((byte & 0xC0) == 0x80) continue;
    if (byte == '\n') {
      lines.emplace_back();
      continue;
    }
    std::string& line = lines.back();
    line += (byte & 0x80) != 0 ? '?' : byte;
    if (line.size() <= limit) continue;
    const std::size_t space = line.rfind(' ');
    const bool at_space = space != std::string::npos && space > line.find_first_not_of(' ');
    std::string rest = line.substr(at_space ? space + 1 : limit);
    line.resize(at_space ? space : limit);
    lines.push_back(std::move(rest));
  }
  return lines;
}

std::string shortened(std::string_view text, int columns) {
  constexpr std::string_view dots = "...";
  const std::string line = wrap(printable(text), static_cast<int>(text.size())).front();
  const std::size_t room = std::max(columns, static_cast<int>(dots.size()));
  return line.size() <= room ? line : std::string(dots) + line.substr(line.size() - (room - dots.size()));
}

}  // namespace mesquite::player
