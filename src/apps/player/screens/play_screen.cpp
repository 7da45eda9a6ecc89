#include "apps/player/screens/play_screen.hpp"

#include <algorithm>
#include <variant>

#include <fmt/core.h>

#include "apps/player/input/gesture.hpp"
#include "apps/player/menus/option_pages.hpp"
#include "base/text.hpp"

namespace mesquite::player {

void PlayScreen::handle(const platform::Event& event) {
  std::visit([this](const auto& each) { on(each); }, event);
}

void PlayScreen::on(const platform::Press& press) {
  if (!menu_.is_open()) return this->press(press);
  if (is_bound(Action::Screenshot, press) && is_free_in_menus(press) && !menu_.is_prompting())
    perform(Action::Screenshot);
  menu_.press(press);
}

void PlayScreen::on(const platform::Release& release) {
  menu_.release(release.input);
  this->release(release.input);
}

void PlayScreen::on(const platform::MouseMotion& motion) {
  if (!menu_.is_open()) return move_mouse(motion);
  if (!menu_.is_prompting()) menu_.point_at(motion.x, motion.y, menu_places());
}

void PlayScreen::on(const platform::ControllerChange& change) {
  notify(fmt::format("{} {}", printable(change.name), change.connected ? "connected" : "disconnected"));
  if (!change.connected && is_playing() && !menu_.is_open()) open_menu();
}

void PlayScreen::on(const platform::Focus& focus) {
  has_focus_ = focus.gained;
  if (!has_focus_) release_all();
}

bool PlayScreen::is_bound(Action action, const platform::Press& press) const {
  return !press.repeat && std::ranges::count(settings_.bindings.inputs(action), press.input) != 0;
}

bool PlayScreen::is_free_in_menus(const platform::Press& press) {
  const bool may_be_typed = press.character != 0 || press.input.size() == 1 || press.input == "Space";
  return !may_be_typed && gesture_of(press.input) == Gesture::None;
}

void PlayScreen::perform(Action action) {
  const auto toggled = [](bool& value) { return (value = !value) ? "on" : "off"; };
  switch (action) {
    case Action::Screenshot: return ask_for(Errand::Kind::TakeScreenshot, game_id());
    case Action::SoundMenu: return menu_.open([this] { return sound_page(settings_); });
    case Action::AlwaysRun: return notify(fmt::format("Always run {}", toggled(settings_.always_run)));
    case Action::Gamma:
      settings_.gamma = (settings_.gamma + 1) % (game::gamma_range.most + 1);
      return notify(fmt::format("Gamma {}", settings_.gamma));
    case Action::Rewind: return notify(cannot_rewind);
    case Action::SaveMenu:
    case Action::QuickSave: return notify("This game cannot be saved");
    case Action::LoadMenu:
    case Action::QuickLoad: return notify("This game has no saves to load");
    case Action::Steps: return notify("This game cannot be shown in steps");
    case Action::Resolution: return notify("This game cannot be shown at 320x200");
    case Action::Messages: return notify("This game's messages cannot be turned off");
    default: return;
  }
}

void PlayScreen::notify(std::string_view text, Seconds duration) {
  notice_ = text;
  notice_ends_ = clock_ + duration;
}

void PlayScreen::pass_time(Seconds elapsed) {
  clock_ += elapsed;
  menu_.advance(elapsed);
}

std::string window_title(std::string_view activity, std::string_view game, bool is_demo, bool is_recording) {
  if (activity.empty()) return std::string(game);
  return fmt::format("{}{}{} - {}", is_recording ? "Recording " : "", is_demo ? "Demo of " : "", activity, game);
}

}  // namespace mesquite::player
