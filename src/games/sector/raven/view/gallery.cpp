#include "games/sector/raven/view/gallery.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace mesquite::games::sector::raven::view {
namespace {

// The lumps count from '!'. The one after 'Z' is a cursor.
Font font_of(const scene::SectorArt& art, std::string_view prefix, Font::Metrics metrics) {
  const auto find = [&](char code) -> const Picture* {
    if (code > 'Z' && code != '_') return nullptr;
    return art.find_picture(fmt::format("{}{:02}", prefix, std::min<int>(code, 'Z' + 1) - ' '));
  };
  return {art.palette(0), find, metrics};
}

constexpr Font::Metrics small_metrics{.space = 5, .spacing = -1};

}  // namespace

Gallery::Gallery(const scene::SectorArt& art)
    : art_(art),
      small_(font_of(art, "FONTA", small_metrics)),
      spaced_(font_of(art, "FONTA", {.space = 5})),
      yellow_(font_of(art, art.find_picture("FONTAY33") != nullptr ? "FONTAY" : "FONTA", small_metrics)),
      large_(font_of(art, "FONTB", {.space = 8, .spacing = -1, .letter_height = 16, .line_height = 20})) {}

const Picture* Gallery::numbered(std::string_view prefix, int number) const {
  return art_.find_picture(fmt::format("{}{}", prefix, number));
}

const Picture* Gallery::lettered(std::string_view prefix, char first, int steps) const {
  return art_.find_picture(fmt::format("{}{}", prefix, static_cast<char>(first + steps)));
}

Numerals Gallery::numerals(std::string_view prefix, int pitch) const {
  Numerals numerals{.minus = art_.find_picture("NEGNUM"), .pitch = pitch};
  for (int digit = 0; const Picture*& picture : numerals.digits) picture = numbered(prefix, digit++);
  return numerals;
}

void Gallery::stamp_shadowed(Canvas& canvas, const Picture* picture, float x, float y) const {
  canvas.stamp_shadowed({.picture = picture, .x = x, .y = y}, art_.blend_table(scene::Blend::RowByUnder));
}

void Gallery::stamp_blended(Canvas& canvas, const Picture* picture, float x, float y, scene::Blend blend) const {
  canvas.stamp({.picture = picture, .x = x, .y = y, .blend = art_.blend_table(blend)});
}

void Gallery::write_heading(Canvas& canvas, std::string_view text, float x, float y, Align align) const {
  large_.write(canvas, text, x, y,
               {.align = align, .room = scene::canvas_width, .shadow = art_.blend_table(scene::Blend::RowByUnder)});
}

void Gallery::write_story(Canvas& canvas, std::string_view text, int tics, float x, float y) const {
  constexpr int first_tic = 10;
  constexpr int tics_per_letter = 3;
  text = text.substr(0, std::max((tics - first_tic) / tics_per_letter, 0));
  while (!text.empty() && y < scene::canvas_height) {
    const std::string_view line = text.substr(0, text.find('\n'));
    spaced_.write(canvas, line.substr(0, line.find('\r')), x, y, {.room = scene::canvas_width - x});
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    y += spaced_.line_height();
  }
}

}  // namespace mesquite::games::sector::raven::view
