#include "apps/player/output/alerts.hpp"

#include <algorithm>

#include "apps/player/output/colours.hpp"
#include "apps/player/output/panel.hpp"

namespace mesquite::player {

void Alerts::add(const std::string& text) {
  constexpr std::size_t most_alerts = 4;
  constexpr std::size_t longest = 400;
  constexpr double characters_read_per_second = 20;
  const std::string shown = text.size() > longest ? text.substr(0, longest) + "..." : text;

  const std::scoped_lock lock(mutex_);
  std::erase_if(alerts_, [&](const Alert& alert) { return alert.text == shown; });
  if (alerts_.size() == most_alerts) alerts_.pop_front();
  alerts_.push_back({shown, Seconds(3 + static_cast<double>(shown.size()) / characters_read_per_second)});
}

void Alerts::advance(Seconds elapsed) {
  const std::scoped_lock lock(mutex_);
  for (Alert& alert : alerts_) alert.time_left -= elapsed;
  std::erase_if(alerts_, [](const Alert& alert) { return alert.time_left.count() <= 0; });
}

void Alerts::describe(const scene::Viewport& viewport, scene::Frame& frame) const {
  constexpr int margin = 4;
  Panel panel(viewport, frame);
  int y = 0;
  const std::scoped_lock lock(mutex_);
  for (const Alert& alert : alerts_) {
    const std::vector<std::string> lines = wrap(alert.text, (panel.width() - 3 * margin) / Panel::column_width);
    const int height = static_cast<int>(lines.size()) * Panel::line_height + margin;
    panel.fill(0, y, panel.width() + 1, height, ink::night);
    panel.fill(0, y, margin, height - 1, ink::blossom);
    for (const std::string& line : lines) {
      panel.write(2 * margin, y + margin - 1, line, ink::sand);
      y += Panel::line_height;
    }
    y += margin;
  }
}

}  // namespace mesquite::player
