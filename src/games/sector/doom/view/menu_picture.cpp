#include "games/sector/doom/view/menu_picture.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

namespace mesquite::games::sector::doom::view {
namespace {

using game::MenuItem;
using game::MenuItemPlace;
using game::MenuPage;
using game::MenuRole;

enum class Look : std::uint8_t { Banners, Slots, List };

struct Arrangement {
  Look look;
  float left;
  float right;
  float top;
  float row_height;
  std::size_t rows;
};

constexpr int text_room = 304;
constexpr float footer_top = 182;
constexpr std::size_t footer_lines = 2;

constexpr int cell_width = 8;
constexpr int slot_cells = 30;
constexpr int slider_cells = 10;
constexpr float slider_left = 180;

constexpr Arrangement arrangement_of(MenuRole role) {
  switch (role) {
    case MenuRole::Main: return {Look::Banners, 97, 312, 64, 16, 8};
    case MenuRole::Episodes:
    case MenuRole::Skills: return {Look::Banners, 48, 316, 63, 16, 7};
    case MenuRole::Load:
    case MenuRole::Save: return {Look::Slots, 48, 48 + slot_cells * cell_width, 36, 16, 9};
    default: return {Look::List, 36, 304, 36, 13, 11};
  }
}

// Empty if no game has one.
std::string banner_lump(MenuRole page, MenuRole item, std::size_t index) {
  constexpr std::array skills{"M_JKILL", "M_ROUGH", "M_HURT", "M_ULTRA", "M_NMARE"};
  if (page == MenuRole::Episodes) return fmt::format("M_EPI{}", index + 1);
  if (page == MenuRole::Skills) return index < skills.size() ? skills[index] : "";
  switch (item) {
    case MenuRole::NewGame: return "M_NGAME";
    case MenuRole::Options: return "M_OPTION";
    case MenuRole::Load: return "M_LOADG";
    case MenuRole::Save: return "M_SAVEG";
    case MenuRole::Help: return "M_RDTHIS";
    case MenuRole::Quit: return "M_QUITG";
    default: return "";
  }
}

class MenuPicture {
 public:
  MenuPicture(Canvas& canvas, const Content& content, const Font& font, const MenuPage& menu, game::Seconds clock)
      : canvas_(canvas),
        content_(content),
        font_(font),
        menu_(menu),
        arrangement_(arrangement_of(menu.role)),
        blink_(std::fmod(clock.count() * tics_per_second, 16) >= 8) {}

  void draw_question() {
    const auto lines = font_.wrap(menu_.question, text_room);
    const float height = Font::line_height * lines.size();
    write_lines(lines, std::max(std::floor((scene::canvas_height - height) / 2), 0.0F), Ink::Own);
  }

  void draw_page() {
    draw_title();
    for (const MenuItemPlace& place : place_items(menu_)) {
      switch (arrangement_.look) {
        case Look::Banners: draw_banner(place); break;
        case Look::Slots: draw_slot(place); break;
        case Look::List: draw_setting(place); break;
      }
      if (place.index == menu_.selected) draw_cursor(place.row);
    }
    if (menu_.items.size() > arrangement_.rows) {
      const auto page_of = [this](std::size_t index) { return index / arrangement_.rows + 1; };
      font_.write(canvas_, fmt::format("{}/{}", page_of(menu_.selected), page_of(menu_.items.size() - 1)),
                  arrangement_.right, arrangement_.top - 12, {.align = Align::Right, .ink = Ink::Grey});
    }
    auto footer = font_.wrap(menu_.footer, text_room);
    footer.resize(std::min(footer.size(), footer_lines));
    write_lines(footer, footer_top, Ink::Grey);
  }

 private:
  const Picture* picture(std::string_view name) const { return name.empty() ? nullptr : find_picture(content_, name); }

  void write_lines(const std::vector<std::string_view>& lines, float y, Ink ink) {
    for (const std::string_view line : lines) {
      font_.write(canvas_, line, canvas_centre, y, {.align = Align::Centre, .ink = ink});
      y += Font::line_height;
    }
  }

  void draw_title() {
    constexpr float top = 12;
    const auto stamp_or_write = [this](const Picture* art, float x, float y) {
      if (art != nullptr) return canvas_.stamp(art, x, y);
      font_.write(canvas_, menu_.title, canvas_centre, y, {.align = Align::Centre, .scale = 2, .room = text_room});
    };
    const auto centred = [&](const Picture* art) {
      stamp_or_write(art, (scene::canvas_width - width_of(art)) >> 1, top);
    };
    switch (menu_.role) {
      case MenuRole::Main: return stamp_or_write(picture("M_DOOM"), 94, 2);
      case MenuRole::Episodes: return stamp_or_write(picture("M_EPISOD"), 54, 38);
      case MenuRole::Skills:
        canvas_.stamp(picture("M_NEWG"), 96, 14);
        return stamp_or_write(picture("M_SKILL"), 54, 38);
      case MenuRole::Options: return centred(picture("M_OPTTTL"));
      case MenuRole::Load: return centred(picture("M_LOADG"));
      case MenuRole::Save: return centred(picture("M_SAVEG"));
      default: return centred(nullptr);
    }
  }

  void draw_cursor(const scene::Area& row) {
    const float middle = std::floor((row.top + row.bottom) / 2);
    if (const Picture* skull = picture(blink_ ? "M_SKULL2" : "M_SKULL1")) {
      canvas_.stamp(skull, row.left - 32, middle - (arrangement_.look == Look::Banners ? 13 : 11));
    } else {
      font_.write(canvas_, ">", row.left - 16, middle - 4, {.ink = Ink::Gold});
    }
  }

  Ink ink_of(std::size_t index) const {
    return !menu_.items[index].enabled ? Ink::Grey : index == menu_.selected ? Ink::Gold : Ink::Own;
  }

  void draw_banner(const MenuItemPlace& place) {
    const MenuItem& item = menu_.items[place.index];
    const scene::Area& row = place.row;
    const Ink ink = item.enabled ? Ink::Own : Ink::Grey;
    if (const Picture* art = picture(banner_lump(menu_.role, item.role, place.index))) {
      canvas_.stamp({.picture = art, .x = row.left, .y = row.top, .recolour = font_.recolouring(ink)});
    } else {
      // As near to the banners' size as stays crisp.
      const float scale = canvas_.pixel() > 0.5F ? 2 : 1.5F;
      font_.write(canvas_, item.label, row.left, row.bottom - 1 - 7 * scale,
                  {.ink = ink, .scale = scale, .room = row.right - row.left});
    }
  }

  // Two end pieces, with `cells` of the middle one between them, starting at `left`.
  void draw_trough(const std::array<const char*, 3>& lumps, float left, float y, int cells) {
    const Picture* middle = picture(lumps[1]);
    canvas_.stamp(picture(lumps[0]), left - cell_width, y);
    for (int cell = 0; cell < cells; ++cell) canvas_.stamp(middle, left + cell * cell_width, y);
    canvas_.stamp(picture(lumps[2]), left + cells * cell_width, y);
  }

  // The label at the left, and the value at the right in the room that remains.
  void write_item(std::size_t index, float left, float right, float y) {
    constexpr float gap = 8;
    const MenuItem& item = menu_.items[index];
    const std::string label = item.being_typed && blink_ ? item.label + "_" : item.label;
    const float value_room = std::max(right - left - font_.width(item.label) - gap, (right - left) / 4);
    const float value_width = item.being_typed ? 0 : std::min<float>(font_.width(item.value), value_room);
    const float label_end = item.slider ? slider_left - cell_width : right - value_width;
    font_.write(canvas_, label, left, y, {.ink = ink_of(index), .room = label_end - left});
    if (value_width > 0) {
      font_.write(canvas_, item.value, right, y, {.align = Align::Right, .ink = ink_of(index), .room = value_room});
    }
  }

  void draw_slot(const MenuItemPlace& place) {
    const float y = place.row.top + 4;
    draw_trough({"M_LSLEFT", "M_LSCNTR", "M_LSRGHT"}, place.row.left, y + 7, slot_cells);
    write_item(place.index, place.row.left, place.row.right - 4, y);
  }

  void draw_setting(const MenuItemPlace& place) {
    write_item(place.index, place.row.left, place.row.right, place.row.top + 3);
    if (const auto position = menu_.items[place.index].slider) {
      draw_trough({"M_THERML", "M_THERMM", "M_THERMR"}, slider_left, place.row.top, slider_cells);
      const float travel = std::clamp(*position, 0.0F, 1.0F) * (place.slider.right - place.slider.left);
      canvas_.stamp(picture("M_THERMO"), slider_left + std::round(travel), place.row.top);
    }
  }

  Canvas& canvas_;
  const Content& content_;
  const Font& font_;
  const MenuPage& menu_;
  Arrangement arrangement_;
  bool blink_;
};

}  // namespace

std::vector<MenuItemPlace> place_items(const MenuPage& menu) {
  std::vector<MenuItemPlace> places;
  if (!menu.question.empty()) return places;
  const auto [look, left, right, top, row_height, rows] = arrangement_of(menu.role);
  const std::size_t first = menu.selected / rows * rows;
  for (std::size_t index = first; index < std::min(first + rows, menu.items.size()); ++index) {
    const float y = top + row_height * (index - first);
    const float knob = slider_left + cell_width / 2.0F;
    places.push_back({.index = index,
                      .row = {left, y, right, y + row_height},
                      .slider = {knob, y, knob + (slider_cells - 1) * cell_width, y + row_height}});
  }
  return places;
}

void draw_menu(Canvas& canvas, const Content& content, const Font& font, const MenuPage& menu, game::Seconds clock) {
  // Red letters cannot be read over a red title page.
  constexpr int dusk = 22;
  canvas.add(scene::Shade{canvas.visible(), &content.art().colour_map(dusk)});
  MenuPicture picture(canvas, content, font, menu, clock);
  if (menu.question.empty()) {
    picture.draw_page();
  } else {
    picture.draw_question();
  }
}

void draw_pause(scene::Frame& frame, const Content& content) {
  Canvas(frame, scene::CanvasPlacement(scene::classic_viewport))
      .stamp_centred(find_picture(content, "M_PAUSE"), canvas_centre, 12);
}

}  // namespace mesquite::games::sector::doom::view
