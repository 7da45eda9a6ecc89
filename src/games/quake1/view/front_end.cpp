#include "games/quake1/view/front_end.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "games/console/captions.hpp"
#include "games/quake1/lettering.hpp"
#include "games/quake1/view/pen.hpp"

namespace mesquite::games::quake1 {
namespace {

using console::in_font;
using game::MenuRole;

constexpr int first_row_y = 32;
constexpr int large_row = 20;
constexpr int small_row = 10;
constexpr std::size_t most_small_rows = 14;
constexpr int label_x = 72;
constexpr int slider_x = 208;
constexpr int slider_cells = 9;

// The game draws each of its menus as one picture, from which a row is cut.
struct Lettered {
  MenuRole role;
  std::string_view picture;
  int row = 0;
};

constexpr auto large_items = std::to_array<Lettered>({{MenuRole::NewGame, "gfx/sp_menu.lmp", 0},
                                                      {MenuRole::Load, "gfx/sp_menu.lmp", 1},
                                                      {MenuRole::Save, "gfx/sp_menu.lmp", 2},
                                                      {MenuRole::Options, "gfx/mainmenu.lmp", 2},
                                                      {MenuRole::Help, "gfx/mainmenu.lmp", 3},
                                                      {MenuRole::Quit, "gfx/mainmenu.lmp", 4}});

constexpr auto titles = std::to_array<Lettered>({{MenuRole::Main, "gfx/ttl_main.lmp"},
                                                 {MenuRole::Episodes, "gfx/ttl_sgl.lmp"},
                                                 {MenuRole::Skills, "gfx/ttl_sgl.lmp"},
                                                 {MenuRole::Options, "gfx/p_option.lmp"},
                                                 {MenuRole::Load, "gfx/p_load.lmp"},
                                                 {MenuRole::Save, "gfx/p_save.lmp"}});

void describe_box(const Pen& pen, std::string_view text) {
  const std::vector<std::string_view> lines = wrapped(text, 32);
  const int columns = 34;
  const int rows = static_cast<int>(lines.size()) + 2;
  const int left = 160 - (columns + 2) * letter_size / 2;
  const int top = 92 - rows * letter_size / 2;
  pen.fill(left + 4, top + 4, (columns + 1) * letter_size, (rows + 1) * letter_size, 0);
  for (int row = 0; row < rows + 2; ++row) {
    const char height = row == 0 ? 't' : row == rows + 1 ? 'b' : 'm';
    const int y = top + row * letter_size;
    pen.picture(left, y, fmt::format("gfx/box_{}l.lmp", height));
    for (int column = 1; column <= columns; column += 2)
      pen.picture(left + column * letter_size, y,
                  fmt::format("gfx/box_{}m{}.lmp", height, height == 'm' && row > 1 ? "2" : ""));
    pen.picture(left + (columns + 1) * letter_size, y, fmt::format("gfx/box_{}r.lmp", height));
  }
  for (int y = top + 2 * letter_size; const std::string_view line : lines)
    pen.centred_text(std::exchange(y, y + letter_size), in_font(line, 32));
}

class QuakeFrontEnd final : public game::FrontEnd {
 public:
  QuakeFrontEnd(std::shared_ptr<const Assets> assets, std::vector<std::string> first_maps)
      : assets_(std::move(assets)),
        first_maps_(std::move(first_maps)),
        dimming_(assets_->colouring()->light_tables[48]) {
    // The light tables leave the glowing colours as they are.
    std::fill(dimming_.begin() + assets_->colouring()->first_glowing, dimming_.end(), dimming_[8]);
  }

  std::vector<game::Episode> episodes() const override {
    std::vector<game::Episode> episodes;
    episodes.reserve(first_maps_.size());
    for (const std::string& map : first_maps_) episodes.push_back({map, map});
    return episodes;
  }

  // On the start map, the player chooses by walking down a hall.
  std::vector<game::Skill> skills() const override {
    if (first_maps_.front() == "start") return {{"Normal", 1, true}};
    return {{"Easy", 0}, {"Normal", 1, true}, {"Hard", 2}, {"Nightmare", 3}};
  }

  std::vector<game::Attraction> attractions() const override {
    std::vector<game::Attraction> all{{.page = "title", .duration = game::Seconds(1)}};
    for (const char* const demo : {"demo1", "demo2", "demo3"}) {
      if (assets_->files().contains(fmt::format("{}.dem", demo))) all.push_back({.demo = demo});
    }
    return all;
  }

  std::vector<std::string> help_pages() const override { return assets_->files().paths("gfx/help", ".lmp"); }
  std::string quit_question(unsigned /*variety*/) const override {
    return "Leave this place, and go back to your own dimension?";
  }
  game::Wipe wipe() const override { return game::Wipe::None; }

  std::shared_ptr<const formats::Sound> sound(game::MenuSound sound) const override {
    using enum game::MenuSound;
    if (sound == Quit) return nullptr;
    return assets_->sound(sound == Move                        ? "misc/menu1.wav"
                          : sound == Adjust || sound == Refuse ? "misc/menu3.wav"
                                                               : "misc/menu2.wav");
  }

  std::vector<game::MenuItemPlace> place_menu(const game::MenuPage& menu,
                                              const scene::Viewport& /*viewport*/) const override {
    const int height = menu.role == MenuRole::Main ? large_row : small_row;
    const std::size_t count = std::min(menu.items.size(), most_small_rows);
    const std::size_t first = menu.first_shown(count);
    std::vector<game::MenuItemPlace> places;
    for (std::size_t row = 0; row < count; ++row) {
      const auto top = static_cast<float>(first_row_y + row * height);
      const auto bottom = top + static_cast<float>(height);
      places.push_back({first + row,
                        {label_x - 16, top, 312, bottom},
                        {slider_x + 4, top, slider_x + slider_cells * letter_size - 4, bottom}});
    }
    return places;
  }

  void describe_page(std::string_view page, const scene::Viewport& viewport, scene::Frame& frame) const override {
    const scene::Area all = scene::CanvasPlacement(viewport).visible;
    frame.palette = &assets_->colouring()->palette;
    const formats::Picture* const picture = assets_->picture(page);
    if (picture == nullptr) return describe_backdrop(*assets_, viewport, all.bottom, frame);
    frame.overlay().marks.emplace_back(scene::Fill{all, 0});
    frame.overlay().marks.emplace_back(
        scene::Stamp{.picture = picture, .scale = scene::canvas_width / static_cast<float>(picture->width)});
  }

  void describe_menu(const game::MenuPage& menu, game::Seconds clock, const scene::Viewport& viewport,
                     scene::Frame& frame) const override {
    const Pen pen{*assets_, frame};
    frame.overlay().marks.emplace_back(scene::Shade{scene::CanvasPlacement(viewport).visible, &dimming_});
    if (!menu.question.empty()) return describe_box(pen, menu.question);

    pen.picture(16, 4, "gfx/qplaque.lmp");
    const auto* const title = std::ranges::find(titles, menu.role, &Lettered::role);
    if (title == titles.end() || !pen.centred_picture(4, title->picture)) pen.centred_text(12, in_font(menu.title, 30));
    const int tick = truncated(clock.count() * 10);
    for (const game::MenuItemPlace& place : place_menu(menu, viewport)) {
      const int y = static_cast<int>(place.row.top);
      const game::MenuItem& item = menu.items[place.index];
      if (menu.role != MenuRole::Main || !describe_large_item(pen, item.role, y))
        describe_small_item(pen, item, y, tick);
      if (place.index != menu.selected) continue;
      if (menu.role != MenuRole::Main || !pen.picture(label_x - 18, y, fmt::format("gfx/menudot{}.lmp", tick % 6 + 1)))
        pen.text(label_x - 14, y, tick % 5 < 3 ? "\r" : "");
    }
    for (int y = 178; const std::string_view line : wrapped(menu.footer, 38))
      pen.centred_text(std::exchange(y, y + small_row), in_font(line, 38));
  }

  void describe_notice(std::string_view text, const scene::Viewport& viewport, scene::Frame& frame) const override {
    Pen::centred(*assets_, frame, 36, small_scale(viewport)).centred_text(0, in_font(text, 40));
  }

  void describe_pause(scene::Frame& frame) const override { Pen{*assets_, frame}.centred_picture(64, "gfx/pause.lmp"); }

 private:
  static bool describe_large_item(const Pen& pen, MenuRole role, int y) {
    const auto* const item = std::ranges::find(large_items, role, &Lettered::role);
    if (item == large_items.end() || !pen.picture(label_x, y - item->row * large_row, item->picture)) return false;
    std::get<scene::Stamp>(pen.frame.overlay().marks.back()).clip = pen.area(0, y, 320, large_row);
    return true;
  }

  static void describe_small_item(const Pen& pen, const game::MenuItem& item, int y, int tick) {
    constexpr std::size_t columns = 30;
    const std::string label = in_font(item.label, columns) + (item.being_typed && tick % 5 < 3 ? "\v" : "");
    pen.text(label_x, y, item.enabled ? label : in_other_colour(label));
    const std::string value = in_font(item.value, columns - std::min(label.size(), columns));
    pen.text(312 - static_cast<int>(value.size()) * letter_size, y, in_other_colour(value));
    if (!item.slider) return;
    pen.text(slider_x - letter_size, y, "\x80" + std::string(slider_cells, '\x81') + "\x82");
    pen.text(slider_x + rounded(*item.slider * (slider_cells - 1) * letter_size), y, "\x83");
  }

  std::shared_ptr<const Assets> assets_;
  std::vector<std::string> first_maps_;
  formats::ColourMap dimming_;
};

}  // namespace

std::unique_ptr<game::FrontEnd> open_front_end(std::shared_ptr<const Assets> assets,
                                               std::vector<std::string> first_maps) {
  return std::make_unique<QuakeFrontEnd>(std::move(assets), std::move(first_maps));
}

}  // namespace mesquite::games::quake1
