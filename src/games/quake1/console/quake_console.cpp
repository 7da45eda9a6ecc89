#include "games/quake1/console/quake_console.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "games/quake1/console/key_names.hpp"
#include "games/quake1/server/server.hpp"
#include "games/quake1/view/preferences.hpp"

namespace mesquite::games::quake1 {

using game::Author;

QuakeConsole::QuakeConsole(std::shared_ptr<const Assets> assets, std::filesystem::path user_folder)
    : assets_(std::move(assets)),
      user_folder_(std::move(user_folder)),
      variables_(server_variables()),
      kept_(user_folder_ / "config.cfg") {
  for (const auto& [name, value] : view_variables()) variables_.set(name, value);
  variables_.set("_cl_name", "player");
  variables_.set("_cl_color", "0");
  // The game's own script may run only what it names, but the user's files among those are still the user's.
  queue({assets_->files().contains("quake.rc") ? "exec quake.rc"
                                               : "exec default.cfg; exec config.cfg; exec autoexec.cfg"},
        false);
  run_waiting();
}

void QuakeConsole::queue(Script script, bool is_urgent) {
  if (script.text.empty() || waiting_size_ + script.text.size() > max_waiting_text) return;
  waiting_size_ += script.text.size();
  waiting_.insert(is_urgent ? waiting_.begin() : waiting_.end(), std::move(script));
}

void QuakeConsole::execute(std::string_view text, Author author) { queue({std::string(text), {author}}, false); }

void QuakeConsole::run_waiting() {
  // Running a script or an alias counts by its length too.
  for (std::size_t work = 0; !waiting_.empty() && !waited_; ++work) {
    if (work >= max_commands_at_once) {
      print("A script ran on without end, and was stopped\n");
      waiting_.clear();
      waiting_size_ = 0;
      return;
    }
    Script& script = waiting_.front();
    if (script.done == 0) work += script.text.size() / 64;
    std::string_view rest = std::string_view(script.text).substr(script.done);
    const brush::CommandLine line(brush::take_command(rest));
    const Origin origin = script.origin;
    script.done = script.text.size() - rest.size();
    if (rest.empty()) {
      waiting_size_ -= script.text.size();
      waiting_.pop_front();
    }
    if (line.size() > 0) obey(line, origin);
  }
}

void QuakeConsole::advance(game::Seconds elapsed, std::optional<game::Source> playing) {
  constexpr game::Seconds longest_wait{0.05};
  constexpr double lowerings_per_second = 6;
  clock_ += elapsed;
  skips_typing_ = false;
  lowered_ =
      std::clamp(lowered_ + static_cast<float>(elapsed.count() * lowerings_per_second) * (mode_ == Mode::Open ? 1 : -1),
                 0.0F, 1.0F);
  playing_ = playing;
  if (waited_) *waited_ += elapsed;
  if (!playing || waited_ > longest_wait) waited_.reset();
  run_waiting();
}

void QuakeConsole::steer(game::Controls& controls) {
  run_waiting();
  waited_.reset();
  controls.orders += std::exchange(orders_, {});
  if (controls.stands_still) return;
  buttons_.steer(controls);
  if (std::exchange(levels_view_, false)) controls.levels_view = true;
  if (impulses_.empty()) return;
  controls.impulse = impulses_.front();
  impulses_.pop_front();
}

void QuakeConsole::prepare(game::Setup& setup) const {
  const int colours = truncated(variables_.number("_cl_color"));
  setup.orders = fmt::format("name {}\ncolor {} {}\n", brush::in_quotes(variables_.text("_cl_name")), colours >> 4 & 15,
                             colours & 15);
  for (const auto& [name, value] : variables_.all())
    setup.orders += fmt::format("set {} {}\n", brush::in_quotes(name), brush::in_quotes(value));
}

void QuakeConsole::print(std::string_view text) {
  constexpr std::size_t most_untaken = 64 << 10;
  terminal_.print(text);
  if (mode_ != Mode::Open && printed_.size() < most_untaken) printed_ += text;
}

void QuakeConsole::set_mode(Mode mode) {
  if (mode_ != Mode::Open && mode_ != Mode::Closed) terminal_.discard_input();
  mode_ = mode;
  skips_typing_ = true;
}

bool QuakeConsole::press(const game::KeyPress& press) {
  const std::string key = key_name(press.input);
  skips_typing_ = key == "`";
  if (key == "`" || (is_open() && key == "ESCAPE")) {
    if (!press.is_repeat) set_mode(is_open() ? Mode::Closed : Mode::Open);
    return true;
  }
  if (is_open()) {
    edit(key);
    return true;
  }

  const auto binding = bindings_.find(key);
  if (binding == bindings_.end() || key == "ESCAPE" || (binding->second.origin.is_default && press.is_in_use))
    return false;
  if (press.is_repeat) return true;
  Script script{binding->second.text, {binding->second.origin.author}};
  if (std::string_view rest = script.text; rest.starts_with('+')) {
    const std::string held =
        fmt::format("{} {}", brush::CommandLine(brush::take_command(rest)).name().substr(1), brush::in_quotes(key));
    on_release_[std::string(press.input)] = {'-' + held, script.origin};
    script.text = fmt::format("+{};{}", held, rest);
  }
  queue(std::move(script), false);
  return true;
}

void QuakeConsole::release(std::string_view input) {
  if (const auto script = on_release_.find(input); script != on_release_.end())
    queue(std::move(on_release_.extract(script).mapped()), false);
}

void QuakeConsole::type(std::string_view utf8) {
  if (!std::exchange(skips_typing_, false) && is_open()) terminal_.type(utf8);
}

void QuakeConsole::edit(const std::string& key) {
  if (key == "TAB" && mode_ == Mode::Open) return terminal_.complete(completions());
  const std::optional<std::string> line = terminal_.press(key);
  if (!line) return;
  if (mode_ == Mode::Open) {
    print(fmt::format("]{}\n", *line));
    queue({*line, {.is_typed = true}}, false);
    return;
  }
  if (!line->empty())
    execute(fmt::format("{} {}", mode_ == Mode::Chat ? "say" : "say_team", brush::in_quotes(*line)), Author::User);
  set_mode(Mode::Closed);
}

void QuakeConsole::describe(const scene::Viewport& viewport, scene::Frame& frame) const {
  const scene::Area all = scene::CanvasPlacement(viewport).visible;
  const bool shows_cursor = truncated(clock_.count() * 4) % 2 == 0;
  if (lowered_ > 0)
    terminal_.describe(*assets_, viewport, std::lerp(all.top, all.bottom, lowered_ / 2), shows_cursor, frame);
  if (mode_ == Mode::Chat || mode_ == Mode::TeamChat) {
    terminal_.describe_input({*assets_, frame, all.left, all.top, small_scale(viewport)}, 5 * letter_size,
                             mode_ == Mode::Chat ? "say: " : "say_team: ", 38, shows_cursor);
  }
}

}  // namespace mesquite::games::quake1
