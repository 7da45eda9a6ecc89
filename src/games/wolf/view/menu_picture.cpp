#include "games/wolf/view/menu_picture.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

namespace mesquite::games::wolf::view {
namespace {

using game::MenuRole;

struct Theme {
  std::uint8_t wall;
  std::uint8_t lit_edge;
  std::uint8_t dim;
  std::uint8_t window;
};

Theme theme_of(const Canvas& canvas) {
  return canvas.assets().edition().is_spear() ? Theme{0x99, 0x93, 0x9b, 0x9d} : Theme{0x29, 0x23, 0x2b, 0x2d};
}

struct Layout {
  float left = 16;
  float right = 304;
  float top = 52;
  float row_height = 13;
  std::size_t most_rows = 9;
  float indent = 30;
  Graphic font = Graphic::LargeFont;
};

Layout layout_of(const game::MenuPage& menu) {
  switch (menu.role) {
    case MenuRole::Main:
    case MenuRole::Options: return {.left = 60, .right = 260, .top = 58};
    case MenuRole::Episodes: return {.left = 2, .right = 318, .top = 23, .row_height = 26, .indent = 86};
    case MenuRole::Skills: return {.left = 45, .right = 275, .top = 98};
    case MenuRole::Load:
    case MenuRole::Save: return {.left = 50, .right = 270, .top = 58, .font = Graphic::SmallFont};
    case MenuRole::Scores: return {.left = 32, .right = 288, .top = 76, .row_height = 16, .indent = 0};
    default: return {.row_height = 12, .most_rows = 10, .font = Graphic::SmallFont};
  }
}

void draw_wall(Canvas& canvas) {
  canvas.clear(canvas.assets().edition().is_spear() ? colours::black : theme_of(canvas).wall);
  canvas.draw(Graphic::Backdrop, 0, 0);
}

void draw_heading(Canvas& canvas, const game::MenuPage& menu, const Layout& layout) {
  constexpr Pen heading{Graphic::LargeFont, colours::yellow, Align::Centre};
  const bool is_spear = canvas.assets().edition().is_spear();
  if (menu.role == MenuRole::Episodes) return void(canvas.write("Which episode to play?", canvas_middle, 2, heading));
  if (menu.role == MenuRole::Skills) {
    return is_spear ? canvas.draw(Graphic::HowTough, 70, layout.top - 32)
                    : void(canvas.write("How tough are you?", canvas_middle, layout.top - 30, heading));
  }
  constexpr std::uint8_t stripe = 0x2c;
  const auto [left, top, right, bottom] = canvas.visible();
  canvas.fill({left, 10, right, 34}, colours::black);
  if (!is_spear) canvas.fill({left, 32, right, 33}, stripe);
  switch (menu.role) {
    case MenuRole::Main:
    case MenuRole::Options: return canvas.draw(Graphic::OptionsBanner, 80, 0);
    case MenuRole::Load: return canvas.draw(Graphic::LoadBanner, 56, 0);
    case MenuRole::Save: return canvas.draw(Graphic::SaveBanner, 56, 0);
    case MenuRole::Scores: return canvas.draw(Graphic::ScoresBanner, is_spear ? 0 : 48, 0);
    default: canvas.write(menu.title, canvas_middle, 15, heading);
  }
}

std::string label_of(const game::MenuItem& item, game::Seconds clock) {
  return item.being_typed && std::fmod(clock.count(), 0.8) < 0.4 ? item.label + '_' : item.label;
}

void draw_scores(Canvas& canvas, const game::MenuPage& menu, game::Seconds clock) {
  canvas.draw(Graphic::NameHeading, 32, 68);
  canvas.draw(Graphic::FloorHeading, 160, 68);
  canvas.draw(Graphic::ScoreHeading, 224, 68);
  for (const auto& [index, row, slider] : place_items(menu)) {
    const game::MenuItem& item = menu.items[index];
    const std::string_view value = item.value;
    const std::size_t tab = std::min(value.find('\t'), value.size());
    const std::uint8_t colour = item.being_typed ? colours::yellow : colours::white;
    const std::string name = value.empty() ? "-" : label_of(item, clock);
    canvas.write_with_shadow(fitted(canvas.assets(), name, Graphic::SmallFont, 124), row.left, row.top + 3,
                             {.colour = colour});
    canvas.write_with_shadow(value.substr(0, tab), 164, row.top + 3, {.colour = colour});
    canvas.write_with_shadow(value.substr(std::min(tab + 1, value.size())), 268, row.top + 3,
                             {.colour = colour, .align = Align::Right});
  }
}

void draw_item(Canvas& canvas, const game::MenuPage& menu, const game::MenuItemPlace& place, game::Seconds clock) {
  const Layout layout = layout_of(menu);
  const game::MenuItem& item = menu.items[place.index];
  const bool is_selected = place.index == menu.selected;
  Pen pen{layout.font, !item.enabled ? theme_of(canvas).lit_edge : is_selected ? colours::white : colours::grey};
  const float x = place.row.left + layout.indent;
  float y = place.row.top + (layout.font == Graphic::SmallFont ? 1 : 0);
  float room = place.row.right - x - 6;

  if (is_selected)
    canvas.draw(Graphic::Cursors, place.row.left + 3, place.row.top - 2, std::fmod(clock.count(), 1.1) > 1 ? 1 : 0);
  if (menu.role == MenuRole::Episodes) {
    canvas.draw(Graphic::Episodes, 32, y, static_cast<int>(place.index));
    canvas.write(fmt::format("Episode {}", place.index + 1), x, std::exchange(y, y + 12), pen);
  }
  if (menu.role == MenuRole::Load || menu.role == MenuRole::Save)
    canvas.bevel({x - 3, y - 1, x + room, y + 11}, pen.colour, pen.colour);
  if (item.slider) {
    const auto [left, top, right, bottom] = place.slider;
    const float knob = std::lerp(left, right, *item.slider);
    canvas.fill({left - 3, top, right + 3, bottom}, colours::black);
    canvas.fill({knob - 3, top, knob + 3, bottom}, is_selected ? colours::yellow : colours::grey);
  }
  room -= canvas.write(fitted(canvas.assets(), label_of(item, clock), pen.font, room), x, y, pen) + 8;
  pen.align = Align::Right;
  canvas.write(fitted(canvas.assets(), item.value, pen.font, room), place.row.right - 6, y, pen);
}

}  // namespace

std::vector<game::MenuItemPlace> place_items(const game::MenuPage& menu) {
  const Layout layout = layout_of(menu);
  const std::size_t count = std::min(menu.items.size(), layout.most_rows);
  const std::size_t first = menu.first_shown(count);
  std::vector<game::MenuItemPlace> places;
  for (std::size_t row = 0; row < count; ++row) {
    const float top = layout.top + layout.row_height * static_cast<float>(row);
    places.push_back({first + row,
                      {layout.left, top, layout.right, top + layout.row_height},
                      {layout.right - 130, top + 2, layout.right - 40, top + 10}});
  }
  return places;
}

void draw_menu(Canvas& canvas, const game::MenuPage& menu, game::Seconds clock) {
  const Layout layout = layout_of(menu);
  draw_wall(canvas);
  draw_heading(canvas, menu, layout);
  if (menu.role == MenuRole::Scores) return draw_scores(canvas, menu, clock);

  const std::vector<game::MenuItemPlace> places = place_items(menu);
  const Theme theme = theme_of(canvas);
  const scene::Area window{layout.left, layout.top - 5, layout.right,
                           layout.top + layout.row_height * static_cast<float>(places.size()) + 4};
  canvas.fill(window, theme.window);
  canvas.bevel(window, theme.dim, theme.lit_edge);
  for (const game::MenuItemPlace& place : places) draw_item(canvas, menu, place, clock);
  if (menu.role == MenuRole::Skills)
    canvas.draw(Graphic::SkillFaces, 240, layout.top + 7, static_cast<int>(menu.selected));
  if (menu.footer.empty()) return canvas.draw(Graphic::MenuKeys, 112, 184);
  canvas.write_with_shadow(menu.footer, canvas_middle, 184, {.colour = colours::yellow, .align = Align::Centre});
}

}  // namespace mesquite::games::wolf::view
