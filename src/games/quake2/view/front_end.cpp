#include "games/quake2/view/front_end.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "games/console/captions.hpp"
#include "games/quake2/view/pen.hpp"

namespace mesquite::games::quake2 {
namespace {

using console::in_font;
using console::wrapped;
using game::MenuRole;

// These are on the page, in a large pen's pixels.
constexpr int first_row_y = 48;
constexpr int main_row = 26;
constexpr int small_row = 11;
constexpr std::size_t most_rows = 15;
constexpr int label_x = 32;
constexpr int main_label_x = 120;
constexpr int slider_x = 200;  // With room after it for three digits.
constexpr int slider_cells = 9;
constexpr int right_edge = 304;

constexpr auto banners = std::to_array<std::pair<MenuRole, std::string_view>>({{MenuRole::Episodes, "m_banner_game"},
                                                                               {MenuRole::Skills, "m_banner_game"},
                                                                               {MenuRole::Options, "m_banner_options"},
                                                                               {MenuRole::Load, "m_banner_load_game"},
                                                                               {MenuRole::Save, "m_banner_save_game"}});

void describe_question(const Pen& pen, std::string_view text) {
  constexpr int columns = 34;
  const std::vector<std::string_view> lines = wrapped(text, columns - 2);
  const int rows = static_cast<int>(lines.size()) + 2;
  const int left = pen.width() / 2 - (columns + 2) * letter_size / 2;
  const int top = pen.height() / 2 - (rows + 2) * letter_size / 2;
  // The font's first letters are a box's corners, edges and middle, row by row.
  for (int row = 0; row < rows + 2; ++row) {
    const char first = row == 0 ? '\1' : row <= rows ? '\4' : '\7';
    pen.text(left, top + row * letter_size,
             first + std::string(columns, static_cast<char>(first + 1)) + static_cast<char>(first + 2));
  }
  for (int y = top + 2 * letter_size; const std::string_view line : lines)
    pen.centred_text(pen.width() / 2, std::exchange(y, y + letter_size), in_font(line, columns));
}

void describe_item(const Pen& pen, const game::MenuItem& item, int x, int y, bool blinks) {
  constexpr std::size_t columns = (right_edge - label_x) / letter_size;
  const std::string label = in_font(item.label, columns) + (item.being_typed && blinks ? "\v" : "");
  pen.text(pen.page_left() + x, y, item.enabled ? label : in_green(label));
  const std::string value = in_font(item.value, columns - std::min(label.size(), columns));
  pen.text(pen.page_left() + right_edge - static_cast<int>(value.size()) * letter_size, y, in_green(value));
  if (!item.slider) return;
  const int left = pen.page_left() + slider_x;
  pen.text(left - letter_size, y, "\x80" + std::string(slider_cells, '\x81') + "\x82");
  pen.text(left + rounded(*item.slider * (slider_cells - 1) * letter_size), y, "\x83");
}

class Quake2FrontEnd final : public game::FrontEnd {
 public:
  Quake2FrontEnd(std::shared_ptr<const Assets> assets, std::vector<std::string> first_maps)
      : assets_(std::move(assets)), art_(assets_->art()), first_maps_(std::move(first_maps)) {}

  std::vector<game::Episode> episodes() const override {
    std::vector<game::Episode> episodes;
    episodes.reserve(first_maps_.size());
    // It may start with a cinematic: "*ntro.cin+base1".
    for (const std::string& map : first_maps_) episodes.push_back({map.substr(map.rfind('+') + 1), map});
    return episodes;
  }

  std::vector<game::Skill> skills() const override {
    return {{"Easy", 0}, {"Medium", 1, true}, {"Hard", 2}, {"Nightmare", 3}};
  }

  std::vector<game::Attraction> attractions() const override {
    std::vector<game::Attraction> all{{.page = "conback", .duration = game::Seconds(1)}};
    for (const char* const demo : {"demo1", "demo2", "q2demo1"}) {
      if (assets_->files().contains(fmt::format("demos/{}.dm2", demo))) all.push_back({.demo = demo});
    }
    return all;
  }

  std::vector<std::string> help_pages() const override { return {}; }
  std::string quit_question(unsigned /*variety*/) const override { return "Abandon the mission?"; }
  game::Wipe wipe() const override { return game::Wipe::None; }

  std::shared_ptr<const formats::Sound> sound(game::MenuSound sound) const override {
    using enum game::MenuSound;
    if (sound == Quit) return nullptr;
    return assets_->sound(sound == Open || sound == Choose   ? "misc/menu1.wav"
                          : sound == Move || sound == Adjust ? "misc/menu2.wav"
                                                             : "misc/menu3.wav");
  }

  std::vector<game::MenuItemPlace> place_menu(const game::MenuPage& menu,
                                              const scene::Viewport& /*viewport*/) const override {
    const bool is_main = menu.role == MenuRole::Main;
    const int height = is_main ? main_row : small_row;
    const std::size_t count = std::min(menu.items.size(), most_rows);
    const std::size_t first = menu.first_shown(count);
    std::vector<game::MenuItemPlace> places;
    for (std::size_t row = 0; row < count; ++row) {
      const auto top = static_cast<float>(first_row_y + row * height) * scene::square_height;
      const float bottom = top + static_cast<float>(height) * scene::square_height;
      places.push_back({first + row,
                        {static_cast<float>(is_main ? main_label_x : label_x) - 16, top, right_edge, bottom},
                        {slider_x + 4, top, slider_x + slider_cells * letter_size - 4, bottom}});
    }
    return places;
  }

  void describe_page(std::string_view /*page*/, const scene::Viewport& viewport, scene::Frame& frame) const override {
    frame.palette = &art_.colouring()->palette;
    describe_backdrop(art_, viewport, scene::CanvasPlacement(viewport).visible.bottom, frame);
  }

  void describe_menu(const game::MenuPage& menu, game::Seconds clock, const scene::Viewport& viewport,
                     scene::Frame& frame) const override {
    // It could not be read in a film's palette.
    const auto is_world = [](const scene::Pass& pass) { return std::holds_alternative<scene::LightmapWorld>(pass); };
    if (std::ranges::none_of(frame.passes, is_world)) describe_page({}, viewport, frame);
    const Pen pen(art_, viewport, Pen::Size::Large, frame);
    frame.overlay().marks.emplace_back(
        scene::Shade{scene::CanvasPlacement(viewport).visible, &art_.colouring()->light_tables[48]});
    if (!menu.question.empty()) return describe_question(pen, menu.question);

    describe_heading(pen, menu);
    const bool is_main = menu.role == MenuRole::Main;
    const int tick = truncated(clock.count() * 10);
    for (const game::MenuItemPlace& place : place_menu(menu, viewport)) {
      const int x = is_main ? main_label_x : label_x;
      const int y = pen.page_top() + rounded(place.row.top / scene::square_height) + (is_main ? 9 : 1);
      describe_item(pen, menu.items[place.index], x, y, tick % 5 < 3);
      if (place.index != menu.selected) continue;
      if (!is_main || !pen.picture_about(pen.page_left() + x - 20, y + 4, fmt::format("m_cursor{}", tick % 15)))
        pen.text(pen.page_left() + x - 14, y, tick % 5 < 3 ? "\r" : "");
    }
    for (int y = pen.page_top() + 216; const std::string_view line : wrapped(menu.footer, 38))
      pen.centred_text(pen.width() / 2, std::exchange(y, y + small_row), in_font(line, 38));
  }

  void describe_notice(std::string_view text, const scene::Viewport& viewport, scene::Frame& frame) const override {
    const Pen pen(art_, viewport, Pen::Size::Small, frame);
    pen.centred_text(pen.width() / 2, pen.height() / 6, in_font(text, 40));
  }

  void describe_pause(scene::Frame& frame) const override {
    Pen(art_, scene::classic_viewport, Pen::Size::Large, frame).picture_about(page_width / 2, page_height / 3, "pause");
  }

 private:
  static void describe_heading(const Pen& pen, const game::MenuPage& menu) {
    if (menu.role == MenuRole::Main) {
      pen.picture(pen.page_left() + 36, pen.page_top() + 10, "m_main_plaque");
      pen.picture(pen.page_left() + 37, pen.page_top() + 182, "m_main_logo");
      return;
    }
    const auto* const banner = std::ranges::find(banners, menu.role, [](const auto& each) { return each.first; });
    if (banner == banners.end() || !pen.picture_about(pen.width() / 2, pen.page_top() + 24, banner->second))
      pen.centred_text(pen.width() / 2, pen.page_top() + 20, in_green(in_font(menu.title, 38)));
  }

  std::shared_ptr<const Assets> assets_;
  const Art& art_;
  std::vector<std::string> first_maps_;
};

}  // namespace

std::unique_ptr<game::FrontEnd> open_front_end(std::shared_ptr<const Assets> assets,
                                               std::vector<std::string> first_maps) {
  return std::make_unique<Quake2FrontEnd>(std::move(assets), std::move(first_maps));
}

}  // namespace mesquite::games::quake2
