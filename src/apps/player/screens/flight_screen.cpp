#include "apps/player/screens/flight_screen.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "apps/player/input/gesture.hpp"
#include "apps/player/output/colours.hpp"
#include "apps/player/output/panel.hpp"
#include "terrain/tour.hpp"

namespace mesquite::player {
namespace {

constexpr Seconds help_time{8};
constexpr double key_degrees_per_second = 90;
constexpr int readout_margin = 4;

// The built-in colours, and the levels' tints at the end.
const formats::Palette& flight_palette() {
  static const formats::Palette palette = [] {
    formats::Palette colours = builtin_palette();
    std::ranges::transform(scene::level_tints, colours.rbegin(), [](std::uint32_t tint) {
      const auto byte = [&](int shift) { return static_cast<std::uint8_t>(tint >> shift); };
      return formats::Colour{byte(16), byte(8), byte(0)};
    });
    return colours;
  }();
  return palette;
}

// Far enough from the edge for there to be ground all round.
terrain::Viewpoint starting_point(const terrain::PageFile& file) {
  terrain::Tour tour(file);
  tour.skip(tour.frames_across() / 3);
  return tour.next_frame();
}

void write_boxed(Panel& panel, int y, const std::string& text) {
  panel.fill(readout_margin - 2, y - 2, Panel::width_of(text) + 3, Panel::line_height + 1, ink::night);
  panel.write(readout_margin, y, text, ink::sand);
}

// Each window as it lies in memory, with a square for each slot. Those that are waiting for a page are dark.
int show_residency(const terrain::Clipmap& clipmap, bool is_tinted, int top, Panel& panel) {
  constexpr int pitch = 3;
  int left = readout_margin;
  int tallest = 0;
  for (std::size_t number = 0; const terrain::Clipmap::Level& level : clipmap.levels()) {
    const formats::Colour tint = flight_palette().rbegin()[number++ % scene::level_tints.size()];
    panel.fill(left - 1, top - 1, level.window.x * pitch + 1, level.window.y * pitch + 1, ink::night);
    for (int slot = 0; slot < std::ssize(level.slots); ++slot) {
      if (const std::optional<terrain::Cell> page = level.slots[slot].page; page && level.spans(*page)) {
        panel.fill(left + slot % level.window.x * pitch, top + slot / level.window.x * pitch, pitch - 1, pitch - 1,
                   is_tinted ? tint : ink::sand);
      }
    }
    left += level.window.x * pitch + readout_margin;
    tallest = std::max(tallest, level.window.y * pitch);
  }
  return top + tallest + 2 * readout_margin;
}

}  // namespace

FlightScreen::FlightScreen(const std::filesystem::path& path, Settings& settings, const Diagnostics& warn)
    : PlainScreen(settings),
      name_(path.filename()),
      file_(path, warn),
      landscape_(file_.header(), [this](terrain::PageId page) { return file_.read(page); },
                 {settings.terrain_window, settings.terrain_memory}),
      pilot_(file_.header(), starting_point(file_)),
      input_(settings),
      help_time_left_(help_time) {
  landscape_.settle(pilot_.eye());
}

void FlightScreen::press(const platform::Press& press) {
  if (gesture_of(press.input) == Gesture::Toggle && !press.repeat) return open_menu();
  for (const Action action : input_.press(press)) perform(action);
}

void FlightScreen::move_mouse(const platform::MouseMotion& motion) {
  if (has_focus()) input_.move_mouse(motion.right, motion.down);
}

void FlightScreen::perform(Action action) {
  switch (action) {
    case Action::Help: help_time_left_ = help_time; return;
    case Action::Pause: is_paused_ = !is_paused_; return;
    case Action::EndGame: return menu().ask("End this game?", [this] { ask_for(Errand::Kind::ShowChooser); });
    default: return PlainScreen::perform(action);
  }
}

void FlightScreen::advance(Seconds elapsed) {
  pass_time(elapsed);
  help_time_left_ -= elapsed;
  input_.advance(elapsed);
  const game::Controls controls = input_.take_controls();
  if (is_held()) return;
  if (controls.pressed.has(game::Button::Use)) pilot_.toggle_walking();
  if (controls.pressed.has(game::Button::Map)) view_.tints_levels = !view_.tints_levels;
  const double seconds = elapsed.count();
  pilot_.steer(
      {controls.forward, controls.right, -controls.yaw_degrees - controls.turn_left * key_degrees_per_second * seconds,
       controls.pitch_degrees, controls.held.has(game::Button::Run)},
      seconds);
  landscape_.follow(pilot_.eye(), seconds);
  pilot_.meet_ground(landscape_.ground(), seconds);
}

Presentation FlightScreen::presentation() const {
  const char* const gait = pilot_.is_walking() ? " (walking)" : "";
  return {.title = name_ + (is_held() ? " (paused)" : gait), .captures_mouse = has_focus() && !is_held()};
}

game::Wipe FlightScreen::describe(const scene::Viewport& viewport, scene::Frame& frame) {
  view_.look(landscape_, pilot_.eye(), viewport);
  frame.passes.emplace_back(scene::TerrainWorld{&view_});
  frame.palette = &flight_palette();
  describe_readouts(viewport, frame);
  describe_menu_and_notice(is_paused_, viewport, frame);
  return game::Wipe::None;
}

void FlightScreen::describe_readouts(const scene::Viewport& viewport, scene::Frame& frame) const {
  const terrain::Viewpoint& eye = pilot_.eye();
  Panel panel(viewport, frame);
  if (help_time_left_ > Seconds(0)) {
    write_boxed(panel, panel.height() - Panel::line_height - readout_margin,
                "W A S D and mouse: move   Space: walk or fly   Tab: levels   Escape: menu");
  }
  if (!view_.tints_levels) return;
  write_boxed(panel, readout_margin,
              fmt::format("{:.0f} m east, {:.0f} m south, {:.0f} m high. {} MB read", eye.place.x, eye.place.y,
                          eye.altitude, file_.bytes_read() / 1'000'000));
  int top = 2 * readout_margin + Panel::line_height;
  for (const terrain::Layer layer : {terrain::Layer::Colours, terrain::Layer::Heights})
    top = show_residency(landscape_.clipmap(layer), layer == terrain::Layer::Colours, top, panel);
}

}  // namespace mesquite::player
