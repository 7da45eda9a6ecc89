#include "library/painter.hpp"

#include <stdexcept>

#include <fmt/format.h>

#include "render/software/automap.hpp"

namespace mesquite::library {
namespace {

// With each span's name, and its values for each pixel.
void for_each_layer(auto& canvas, auto&& visit) {
  visit(canvas.colour, "colour", 3);
  visit(canvas.grey, "grey", 1);
  visit(canvas.depth, "depth", 1);
  visit(canvas.labels, "labels", 1);
  visit(canvas.automap, "automap", 3);
}

std::size_t pixels_of(const Canvas& canvas) { return std::size_t{1} * canvas.width * canvas.height; }

auto* null_if_empty(auto span) { return span.empty() ? nullptr : span.data(); }

}  // namespace

void check_canvas(const Canvas& canvas, std::size_t pictures) {
  if (std::min(canvas.width, canvas.height) < 1 || std::max(canvas.width, canvas.height) > scene::max_viewport_side) {
    throw std::invalid_argument(fmt::format("A picture cannot be {} by {}: each side must be from 1 to {}.",
                                            canvas.width, canvas.height, scene::max_viewport_side));
  }
  for_each_layer(canvas, [&](auto span, std::string_view name, std::size_t channels) {
    if (const std::size_t needed = pictures * pixels_of(canvas) * channels; !span.empty() && span.size() != needed)
      throw std::invalid_argument(fmt::format("{} holds {} values, and must hold {}.", name, span.size(), needed));
  });
}

Canvas part_of(Canvas canvas, std::size_t number) {
  for_each_layer(canvas, [&](auto& span, std::string_view /*name*/, std::size_t channels) {
    const std::size_t size = pixels_of(canvas) * channels;
    if (!span.empty()) span = span.subspan(number * size, size);
  });
  return canvas;
}

bool is_blank(const Canvas& canvas) {
  std::size_t values = 0;
  for_each_layer(canvas,
                 [&](auto span, std::string_view /*name*/, std::size_t /*channels*/) { values += span.size(); });
  return values == 0;
}

void Painter::paint(game::View& view, const Canvas& canvas) {
  using render::PixelFormat;
  const scene::Viewport viewport{canvas.width, canvas.height};
  const auto surface = [&](std::span<std::uint8_t> pixels, PixelFormat format) {
    return render::Surface{viewport, format, null_if_empty(pixels), canvas.width * render::pixel_size(format)};
  };
  frame_.clear();
  view.describe({}, viewport,
                {.hud = canvas.has_status_bar ? game::Hud::StatusBar : game::Hud::None, .messages = false}, frame_);

  const render::Surface grey = surface(canvas.grey, PixelFormat::Grey8);
  const render::Surface first = canvas.colour.empty() ? grey : surface(canvas.colour, PixelFormat::Rgb24);
  renderer_.draw(frame_, first, {null_if_empty(canvas.depth), null_if_empty(canvas.labels)});
  if (!canvas.colour.empty() && !canvas.grey.empty()) renderer_.draw(frame_, grey);
  if (!canvas.automap.empty()) render::software::draw_automap(frame_, surface(canvas.automap, PixelFormat::Rgb24));
}

}  // namespace mesquite::library
