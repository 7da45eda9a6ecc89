#include "apps/player/screens/sign_on.hpp"

#include <algorithm>
#include <vector>

#include "apps/player/input/gesture.hpp"
#include "apps/player/machine.hpp"
#include "apps/player/output/colours.hpp"
#include "apps/player/output/panel.hpp"
#include "platform/window.hpp"

namespace mesquite::player {
namespace {

constexpr int margin = 12;
constexpr int title_size = 3;

struct Line {
  std::string heading;
  std::string text;
};

std::vector<Line> lines_of(const Machine& machine, int columns) {
  std::vector<Line> lines;
  for (const MachineRow& row : machine_rows(machine)) {
    std::string heading = row.heading;
    for (std::string& text : wrap(row.text, columns)) lines.push_back({std::exchange(heading, ""), std::move(text)});
  }
  return lines;
}

}  // namespace

SignOn::SignOn(Machine machine, std::function<std::string()> sound)
    : machine_(std::move(machine)), sound_(std::move(sound)) {}

void SignOn::handle(const platform::Event& event) {
  if (std::holds_alternative<platform::ControllerChange>(event)) knows_controllers_ = false;
  const auto* const press = std::get_if<platform::Press>(&event);
  if (press == nullptr) return;
  const Gesture gesture = gesture_of(press->input);
  if (gesture == Gesture::Up) --first_line_;
  if (gesture == Gesture::Down) ++first_line_;
  if (press->repeat) return;
  if (press->input == "Escape" && machine_.games.empty()) return ask_for(Errand::Kind::Quit);
  const bool leaves = gesture == Gesture::Choose || gesture == Gesture::Back || gesture == Gesture::Toggle;
  if (leaves || press->input == "Tab") ask_for(Errand::Kind::ShowChooser);
}

void SignOn::advance(Seconds /*elapsed*/) {
  machine_.sound = sound_();
  if (was_shown_ && !std::exchange(knows_controllers_, true)) machine_.controllers = platform::controller_names();
}

game::Wipe SignOn::describe(const scene::Viewport& viewport, scene::Frame& frame) {
  was_shown_ = true;
  frame.palette = &builtin_palette();
  Panel panel(viewport, frame);
  panel.cover(ink::night);
  const int width = panel.width() - 2 * margin;
  const int columns = width / Panel::column_width;
  panel.write(margin, margin, "MESQUITE", ink::blossom, title_size);
  int y = margin + title_size * Panel::line_height;
  const auto rule = [&] {
    panel.fill(margin, y, width, 1, ink::bark);
    y += Panel::line_height;
  };
  rule();

  // The advice comes first, where a small window cannot hide it.
  if (machine_.games.empty()) {
    for (const std::string& line : wrap(how_to_get_a_game(), columns)) {
      panel.write(margin, std::exchange(y, y + Panel::line_height), line, ink::blossom);
    }
    rule();
  }

  const int footer_y = panel.height() - margin - glyph_height;
  const std::vector<Line> lines = lines_of(machine_, columns - machine_heading_width);
  const int count = static_cast<int>(lines.size());
  const int shown = std::clamp((footer_y - y) / Panel::line_height - 1, 1, count);
  first_line_ = std::clamp(first_line_, 0, count - shown);
  for (const Line& line : std::span(lines).subspan(first_line_, shown)) {
    panel.write(margin, y, line.heading, ink::dust);
    panel.write(margin + machine_heading_width * Panel::column_width, y, line.text, ink::sand);
    y += Panel::line_height;
  }

  std::string footer = machine_.games.empty() ? "Enter looks again   Escape quits" : "Enter goes back";
  if (shown < count) footer += "   Arrows scroll";
  panel.write(margin, footer_y, footer, ink::dust);
  return game::Wipe::None;
}

}  // namespace mesquite::player
