#include "apps/player/screens/chooser.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "apps/player/input/gesture.hpp"
#include "apps/player/output/colours.hpp"
#include "apps/player/user_folders.hpp"
#include "render/software/renderer.hpp"

namespace mesquite::player {
namespace {

// In canvas units.
constexpr float covers_middle = 88;
constexpr float large_scale = 0.56F;
constexpr float small_scale = 0.3F;
constexpr float gap = 10;

constexpr std::size_t covers_each_side = 3;

std::size_t distance(std::size_t a, std::size_t b) { return std::max(a, b) - std::min(a, b); }

}  // namespace

Chooser::Chooser(const std::vector<catalog::FoundGame>& games) {
  choices_.reserve(games.size());
  for (const catalog::FoundGame& game : games) choices_.push_back({.game = game});
}

// A game with its own menus has no picture. Nor has one that cannot be opened, which says why when it is chosen.
std::optional<Chooser::Cover> Chooser::cover_of(const catalog::FoundGame& game) {
  constexpr scene::Viewport size = scene::classic_viewport;
  try {
    const auto front_end = catalog::open({.game = game.path.string()}, ignore_warning).content->open_front_end();
    scene::Frame frame;
    front_end->describe_page(front_end->attractions().front().page, size, frame);
    Bytes rows(size.width * size.height);
    render::software::Renderer(1).draw(frame, {size, render::PixelFormat::Indexed8, rows.data(), size.width});
    return Cover{formats::picture_from_rows(rows, size.width, size.height), *frame.palette};
  } catch (const DataError&) {
    return std::nullopt;
  }
}

// One a frame, so that the first frame does not wait for a long shelf.
void Chooser::open_nearest() {
  for (std::size_t away = 0; away <= covers_each_side; ++away) {
    for (const std::size_t index : {selected_ + away, selected_ - away}) {
      if (index >= choices_.size() || std::exchange(choices_[index].was_opened, true)) continue;
      choices_[index].cover = cover_of(choices_[index].game);
      return;
    }
  }
}

void Chooser::handle(const platform::Event& event) {
  if (const auto* const pressed = std::get_if<platform::Press>(&event)) press(*pressed);
  if (const auto* const motion = std::get_if<platform::MouseMotion>(&event)) pointer_x_ = motion->x;
}

void Chooser::press(const platform::Press& press) {
  Gesture gesture = gesture_of(press.input);
  if (press.input == "Mouse Left") {
    if (pointer_x_ < place_of(selected_).left) gesture = Gesture::Left;
    if (pointer_x_ > place_of(selected_).right) gesture = Gesture::Right;
  }
  if ((gesture == Gesture::Left || gesture == Gesture::Up) && selected_ > 0) --selected_;
  if ((gesture == Gesture::Right || gesture == Gesture::Down) && selected_ + 1 < choices_.size()) ++selected_;
  if (press.repeat) return;
  if (gesture == Gesture::Choose || press.input == "Space")
    ask_for(Errand::Kind::PlayGame, choices_[selected_].game.path);
  if (press.input == "Tab" || press.input == "Pad Y") ask_for(Errand::Kind::ShowSignOn);
  if (press.input == "Escape") ask_for(Errand::Kind::Quit);
}

void Chooser::advance(Seconds elapsed) {
  constexpr double glide_rate = 16;
  const float left_to_go =
      (static_cast<float>(selected_) - centred_) * static_cast<float>(std::exp(-glide_rate * elapsed.count()));
  centred_ = static_cast<float>(selected_) - (std::abs(left_to_go) < 0.002F ? 0 : left_to_go);
  open_nearest();
}

scene::Area Chooser::place_of(std::size_t index) const {
  const float offset = static_cast<float>(index) - centred_;
  const float near = std::clamp(offset, -1.0F, 1.0F);
  const float scale = std::lerp(large_scale, small_scale, std::abs(near));
  const float centre = scene::canvas_width / 2.0F + offset * (scene::canvas_width * small_scale + gap) +
                       near * scene::canvas_width * (large_scale - small_scale) / 2;
  const float half_width = scene::canvas_width * scale / 2;
  const float half_height = scene::canvas_height * scale / 2;
  return {centre - half_width, covers_middle - half_height, centre + half_width, covers_middle + half_height};
}

// A frame has one palette, which is the selected game's.
void Chooser::describe_cover(std::size_t index, Panel& panel, scene::Frame& frame) {
  Choice& choice = choices_[index];
  const scene::Area place = place_of(index);
  const bool is_selected = index == selected_;
  const float rim = is_selected ? 1.5F : 0.5F;
  frame.overlay().marks.emplace_back(
      scene::Fill{{place.left - rim, place.top - rim, place.right + rim, place.bottom + rim},
                  nearest_index(*frame.palette, is_selected && choice.cover ? ink::blossom : ink::bark)});
  if (!choice.cover) {
    const int left = panel.from_canvas_x(place.left);
    const int width = panel.from_canvas_x(place.right) - left;
    const int size = Panel::width_of(choice.game.name, 2) < width ? 2 : 1;
    const std::string name = shortened(choice.game.name, width / (size * Panel::column_width));
    if (!choice.was_opened) return;
    return panel.write(left + (width - Panel::width_of(name, size)) / 2,
                       panel.from_canvas_y(covers_middle) - size * glyph_height / 2, name,
                       is_selected ? ink::sand : ink::dust, size);
  }
  if (!is_selected && std::exchange(choice.dimmed_for, selected_) != selected_) {
    choice.dimmed = translation(choice.cover->palette, *frame.palette, 0.6F);
  }
  frame.overlay().marks.emplace_back(scene::Stamp{.picture = &choice.cover->picture,
                                                  .x = place.left,
                                                  .y = place.top,
                                                  .scale = (place.right - place.left) / scene::canvas_width,
                                                  .recolour = is_selected ? nullptr : &choice.dimmed});
}

game::Wipe Chooser::describe(const scene::Viewport& viewport, scene::Frame& frame) {
  const Choice& choice = choices_[selected_];
  frame.palette = choice.cover ? &choice.cover->palette : &builtin_palette();
  Panel panel(viewport, frame);
  panel.cover(ink::night);
  for (std::size_t index = 0; index < choices_.size(); ++index) {
    if (distance(index, selected_) <= covers_each_side) describe_cover(index, panel, frame);
  }

  const int columns = panel.width() / Panel::column_width - 2;
  const int name_size = Panel::width_of(choice.game.name, 2) < panel.width() ? 2 : 1;
  const int name_y = panel.from_canvas_y(152);
  const int path_y = name_y + name_size * Panel::line_height + 2;
  panel.write_centred(panel.from_canvas_y(8), "MESQUITE", ink::blossom, 2);
  panel.write_centred(name_y, shortened(choice.game.name, columns), ink::sand, name_size);
  panel.write_centred(path_y, shortened(abbreviate_home(choice.game.path), columns), ink::dust);
  panel.write_centred(path_y + Panel::line_height + 2, fmt::format("{} of {}", selected_ + 1, choices_.size()),
                      ink::dust);
  panel.write_centred(panel.height() - Panel::line_height - 4,
                      "Arrows choose   Enter plays   Tab shows this machine   Or drop a file here", ink::dust);
  return game::Wipe::None;
}

}  // namespace mesquite::player
