#include "apps/player/menus/plain_look.hpp"

#include <algorithm>
#include <string>

#include "apps/player/output/colours.hpp"

namespace mesquite::player {
namespace {

constexpr int box_padding = 8;
constexpr int menu_columns = 44;
constexpr int menu_row_height = Panel::line_height + 4;
constexpr int slider_width = 90;

// In the middle of the window. Returns the top of the room inside.
int draw_box(int width, int height, Panel& panel) {
  const int left = (panel.width() - width) / 2 - box_padding;
  const int top = (panel.height() - height) / 2 - box_padding;
  panel.fill(left - 1, top - 1, width + 2 * box_padding + 2, height + 2 * box_padding + 2, ink::bark);
  panel.fill(left, top, width + 2 * box_padding, height + 2 * box_padding, ink::night);
  return top + box_padding;
}

void draw_question(const std::string& question, Panel& panel) {
  const std::vector<std::string> lines = wrap(question, menu_columns);
  int y = draw_box(menu_columns * Panel::column_width, static_cast<int>(lines.size()) * Panel::line_height, panel);
  for (const std::string& line : lines) {
    panel.write_centred(y, line, ink::sand);
    y += Panel::line_height;
  }
}

}  // namespace

std::vector<game::MenuItemPlace> describe_plain_menu(const game::MenuPage& page, Panel& panel) {
  if (!page.question.empty()) {
    draw_question(page.question, panel);
    return {};
  }
  constexpr int width = menu_columns * Panel::column_width;
  constexpr int other_rows = 4;  // For the title and the footer.
  const int count = static_cast<int>(page.items.size());
  const int shown = std::min(count, std::max(panel.height() / menu_row_height - other_rows - 2, 1));
  const int first = static_cast<int>(page.selected) / std::max(shown, 1) * shown;
  const int left = (panel.width() - width) / 2;
  const int slider_left = left + width - slider_width - 5 * Panel::column_width;
  const int top = draw_box(width, (shown + other_rows) * menu_row_height, panel);
  panel.write_centred(top, page.title, ink::blossom, 2);
  panel.write_centred(top + (shown + other_rows - 1) * menu_row_height, shortened(page.footer, menu_columns),
                      ink::dust);

  std::vector<game::MenuItemPlace> places;
  for (int index = first; index < std::min(first + shown, count); ++index) {
    const game::MenuItem& item = page.items[index];
    const int y = top + (index - first + 2) * menu_row_height;
    const formats::Colour usual = item.enabled ? ink::sand : ink::dust;
    const formats::Colour colour = index == static_cast<int>(page.selected) ? ink::blossom : usual;
    panel.write(left, y, item.label, colour);
    panel.write(left + width - Panel::width_of(item.value), y, item.value, colour);
    if (item.slider) {
      panel.fill(slider_left, y + glyph_height / 2, slider_width, 1, ink::dust);
      panel.fill(slider_left + static_cast<int>(*item.slider * slider_width) - 1, y, 3, glyph_height, colour);
    }
    places.push_back({static_cast<std::size_t>(index), panel.to_canvas(left, y - 2, width, menu_row_height),
                      panel.to_canvas(slider_left, y, slider_width, glyph_height)});
  }
  return places;
}

void describe_plain_notice(std::string_view text, Panel& panel) {
  const int y = panel.height() / 5;
  const int width = Panel::width_of(text) + box_padding;
  panel.fill((panel.width() - width) / 2, y - box_padding / 2, width, glyph_height + box_padding, ink::night);
  panel.write_centred(y, text, ink::sand);
}

}  // namespace mesquite::player
