#include "games/console/held_buttons.hpp"

#include <algorithm>
#include <array>

namespace mesquite::games::console {
namespace {

using namespace std::string_view_literals;

// The mouse always looks, so the last three do nothing.
constexpr std::array names{"forward"sv, "back"sv,   "moveleft"sv,   "moveright"sv, "moveup"sv, "movedown"sv,
                           "left"sv,    "right"sv,  "lookup"sv,     "lookdown"sv,  "attack"sv, "jump"sv,
                           "speed"sv,   "strafe"sv, "showscores"sv, "use"sv,       "mlook"sv,  "klook"sv};

}  // namespace

std::vector<std::string> HeldButtons::command_names() {
  std::vector<std::string> all;
  for (const std::string_view name : names) all.insert(all.end(), {'+' + std::string(name), '-' + std::string(name)});
  return all;
}

bool HeldButtons::obey(const brush::CommandLine& line) {
  constexpr std::size_t most_holders = 16;
  const bool goes_down = line.name().starts_with('+');
  if (!goes_down && !line.name().starts_with('-')) return false;
  const std::string name = line.name().substr(1);
  if (std::ranges::count(names, name) == 0) return false;
  std::set<std::string>& holders = holders_[name];
  if (goes_down && holders.size() < most_holders) {
    holders.insert(line[1]);
    tapped_.insert(name);
  } else if (!goes_down) {
    line.size() > 1 ? void(holders.erase(line[1])) : holders.clear();
  }
  return true;
}

void HeldButtons::steer(game::Controls& controls, double step_seconds) {
  const auto pitch_per_step = static_cast<float>(150 * step_seconds);
  const auto is_down = [&](const std::string& name) { return tapped_.contains(name) || !holders_[name].empty(); };
  const auto axis = [&](const char* positive, const char* negative) {
    return static_cast<float>(is_down(positive)) - static_cast<float>(is_down(negative));
  };
  controls.forward += axis("forward", "back");
  controls.right += axis("moveright", "moveleft");
  controls.up += axis("moveup", "movedown");
  (is_down("strafe") ? controls.right : controls.turn_left) +=
      is_down("strafe") ? axis("right", "left") : axis("left", "right");
  controls.pitch_degrees += axis("lookdown", "lookup") * pitch_per_step;
  if (is_down("attack")) controls.held.set(game::Button::Fire);
  if (is_down("jump")) controls.held.set(game::Button::Use);
  if (is_down("showscores")) controls.held.set(game::Button::Map);
  if (is_down("speed")) controls.held.set(game::Button::Run, !controls.held.has(game::Button::Run));
  tapped_.clear();
}

}  // namespace mesquite::games::console
