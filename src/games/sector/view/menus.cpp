#include "games/sector/view/menus.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

namespace mesquite::games::sector::inline view {
namespace {

using game::MenuItem;
using game::MenuItemPlace;
using game::MenuPage;
using Look = MenuArrangement::Look;

constexpr float footer_top = 182;
constexpr std::size_t footer_lines = 2;

std::vector<MenuItemPlace> place_items(const MenuPage& menu, const MenuArrangement& arrangement) {
  std::vector<MenuItemPlace> places;
  if (!menu.question.empty()) return places;
  const std::size_t first = menu.selected / arrangement.rows * arrangement.rows;
  for (std::size_t index = first; index < std::min(first + arrangement.rows, menu.items.size()); ++index) {
    const float top = arrangement.top + arrangement.row_height * (index - first);
    const float bottom = top + arrangement.row_height;
    places.push_back({.index = index,
                      .row = {arrangement.left, top, arrangement.right, bottom},
                      .slider = {arrangement.knob_left, top, arrangement.knob_right, bottom}});
  }
  return places;
}

class MenuPicture {
 public:
  MenuPicture(Canvas& canvas, const MenuDress& dress, const MenuPage& menu, game::Seconds clock)
      : canvas_(canvas),
        dress_(dress),
        font_(dress.font()),
        menu_(menu),
        arrangement_(dress.arrangement(menu)),
        tics_(static_cast<int>(std::fmod(clock.count() * tics_per_second, 1 << 24))) {}

  void draw_question() {
    const auto lines = font_.wrap(menu_.question, menu_text_room);
    const float height = font_.line_height() * lines.size();
    write_lines(lines, std::max(std::floor((scene::canvas_height - height) / 2), 0.0F), Ink::Own);
  }

  void draw_page() {
    dress_.draw_title(canvas_, menu_, tics_);
    for (const MenuItemPlace& place : place_items(menu_, arrangement_)) {
      switch (arrangement_.look) {
        case Look::Banners: dress_.draw_banner(canvas_, menu_, place); break;
        case Look::Slots: draw_slot(place); break;
        case Look::List: draw_setting(place); break;
      }
      if (place.index == menu_.selected) dress_.draw_cursor(canvas_, arrangement_.look, place.row, tics_);
    }
    if (menu_.items.size() > arrangement_.rows) {
      const auto page_of = [this](std::size_t index) { return index / arrangement_.rows + 1; };
      font_.write(canvas_, fmt::format("{}/{}", page_of(menu_.selected), page_of(menu_.items.size() - 1)),
                  arrangement_.right, arrangement_.top - 12, {.align = Align::Right, .ink = Ink::Grey});
    }
    auto footer = font_.wrap(menu_.footer, menu_text_room);
    footer.resize(std::min(footer.size(), footer_lines));
    write_lines(footer, footer_top, Ink::Grey);
  }

 private:
  void write_lines(const std::vector<std::string_view>& lines, float y, Ink ink) {
    for (const std::string_view line : lines) {
      font_.write(canvas_, line, canvas_centre, y, {.align = Align::Centre, .ink = ink});
      y += font_.line_height();
    }
  }

  Ink ink_of(std::size_t index) const {
    return !menu_.items[index].enabled ? Ink::Grey : index == menu_.selected ? Ink::Gold : Ink::Own;
  }

  // The label at the left, and the value at the right in the room that remains.
  void write_item(std::size_t index, float left, float right, float y) {
    constexpr float gap = 8;
    const MenuItem& item = menu_.items[index];
    const std::string label = item.being_typed && tics_ % 16 >= 8 ? item.label + "_" : item.label;
    const float value_room = std::max(right - left - font_.width(item.label) - gap, (right - left) / 4);
    const float value_width = item.being_typed ? 0 : std::min<float>(font_.width(item.value), value_room);
    const float label_end = item.slider ? arrangement_.knob_left - gap * 1.5F : right - value_width;
    font_.write(canvas_, label, left, y, {.ink = ink_of(index), .room = label_end - left});
    if (value_width > 0) {
      font_.write(canvas_, item.value, right, y, {.align = Align::Right, .ink = ink_of(index), .room = value_room});
    }
  }

  void draw_slot(const MenuItemPlace& place) {
    dress_.draw_slot(canvas_, place.row);
    write_item(place.index, place.row.left, place.row.right - 4, place.row.top + 4);
  }

  void draw_setting(const MenuItemPlace& place) {
    write_item(place.index, place.row.left, place.row.right, place.row.top + 3);
    if (const auto position = menu_.items[place.index].slider) {
      const float travel = std::clamp(*position, 0.0F, 1.0F) * (place.slider.right - place.slider.left);
      dress_.draw_slider(canvas_, place.slider, place.slider.left + std::round(travel));
    }
  }

  Canvas& canvas_;
  const MenuDress& dress_;
  const Font& font_;
  const MenuPage& menu_;
  MenuArrangement arrangement_;
  int tics_;
};

}  // namespace

std::vector<MenuItemPlace> DressedFrontEnd::place_menu(const MenuPage& menu,
                                                       const scene::Viewport& /*viewport*/) const {
  return place_items(menu, dress().arrangement(menu));
}

void DressedFrontEnd::describe_menu(const MenuPage& menu, game::Seconds clock, const scene::Viewport& viewport,
                                    scene::Frame& frame) const {
  Canvas canvas(frame, scene::CanvasPlacement(viewport));
  canvas.add(scene::Shade{canvas.visible(), &dress().dusk()});
  MenuPicture picture(canvas, dress(), menu, clock);
  if (menu.question.empty()) {
    picture.draw_page();
  } else {
    picture.draw_question();
  }
}

// Below the line that the game's own messages take.
void DressedFrontEnd::describe_notice(std::string_view text, const scene::Viewport& viewport,
                                      scene::Frame& frame) const {
  Canvas canvas(frame, scene::CanvasPlacement(viewport));
  const Font& font = dress().font();
  const scene::Area& visible = canvas.visible();
  float y = visible.top;
  for (const std::string_view line : font.wrap(text, visible.right - visible.left)) {
    y += font.line_height();
    font.write(canvas, line, visible.left, y, {.ink = Ink::Gold});
  }
}

void DressedFrontEnd::describe_pause(scene::Frame& frame) const {
  Canvas canvas(frame, scene::CanvasPlacement(scene::classic_viewport));
  dress().draw_pause(canvas);
}

}  // namespace mesquite::games::sector::inline view
