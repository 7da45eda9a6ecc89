#include "games/console/console.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/console/key_names.hpp"
#include "games/console/text_layout.hpp"

namespace mesquite::games::console {

using game::Author;

Console::Console(Customs customs, std::filesystem::path user_folder)
    : customs_(std::move(customs)),
      user_folder_(std::move(user_folder)),
      variables_(customs_.server_variables),
      kept_(user_folder_ / "config.cfg") {
  for (const auto& [name, value] : customs_.view_variables) variables_.set(name, value);
  for (const auto& [name, value] : customs_.player_variables) {
    variables_.set(name, value);
    player_variables_.emplace(name);
  }
  queue({std::string(customs_.default_script), {.author = Author::Mod, .is_default = true}}, false);
  // The game's own script may run only what it names, but the user's files among those are still the user's.
  queue({std::string(customs_.first_script)}, false);
  run_waiting();
}

void Console::queue(Script script, bool is_urgent) {
  if (script.text.empty() || waiting_size_ + script.text.size() > max_waiting_text) return;
  waiting_size_ += script.text.size();
  waiting_.insert(is_urgent ? waiting_.begin() : waiting_.end(), std::move(script));
}

void Console::execute(std::string_view text, Author author) { queue({std::string(text), {author}}, false); }

void Console::run_waiting() {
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
    const std::string_view command = brush::take_command(rest);
    const Origin origin = script.origin;
    // A stranger could have a password read out.
    const bool expands = customs_.expands_variables && origin.author != Author::Stranger;
    const brush::CommandLine line(expands ? expanded(command) : std::string(command));
    script.done = script.text.size() - rest.size();
    if (rest.empty()) {
      waiting_size_ -= script.text.size();
      waiting_.pop_front();
    }
    if (line.size() > 0) obey(line, origin);
  }
}

// Outside quotes, a word that starts with '$' gives way to that variable's value.
std::string Console::expanded(std::string_view command) const {
  std::string text;
  bool is_quoted = false;
  for (std::size_t at = 0; at < command.size() && text.size() < max_script_size;) {
    is_quoted ^= command[at] == '"';
    if (is_quoted || command[at] != '$') {
      text += command[at++];
      continue;
    }
    const std::size_t end = std::min(command.find_first_of(" \t\r\"", at), command.size());
    text += variables_.text(command.substr(at + 1, end - at - 1));
    at = end;
  }
  return text;
}

void Console::advance(game::Seconds elapsed, std::optional<game::Source> playing) {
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

void Console::steer(game::Controls& controls) {
  if (const auto binding = bindings_.find(std::to_string(controls.weapon_slot));
      customs_.binds_weapon_keys && controls.weapon_slot != 0 && binding != bindings_.end()) {
    queue({binding->second.text, {binding->second.origin.author}}, false);
    controls.weapon_slot = 0;
  }
  run_waiting();
  waited_.reset();
  controls.orders += std::exchange(orders_, {});
  if (controls.stands_still) return;
  buttons_.steer(controls, customs_.step_seconds);
  if (std::exchange(levels_view_, false)) controls.levels_view = true;
  if (impulses_.empty()) return;
  controls.impulse = impulses_.front();
  impulses_.pop_front();
}

std::string Console::assignment(const std::string& variable) const {
  return fmt::format("set {} {}{}", brush::in_quotes(variable), brush::in_quotes(variables_.text(variable)),
                     player_variables_.contains(variable) ? " u" : "");
}

void Console::prepare(game::Setup& setup) const {
  setup.orders = customs_.introduce != nullptr ? customs_.introduce(variables_) : "";
  for (const brush::Variable& variable : variables_.all()) setup.orders += assignment(variable.name) + '\n';
}

std::string Console::key_for(std::string_view command) const {
  const auto binding =
      std::ranges::find_if(bindings_, [&](const auto& each) { return equal_ignoring_case(each.second.text, command); });
  return binding != bindings_.end() ? binding->first : "";
}

void Console::print(std::string_view text) {
  constexpr std::size_t most_untaken = 64 << 10;
  terminal_.print(text);
  if (mode_ != Mode::Open && printed_.size() < most_untaken) printed_ += text;
}

void Console::set_mode(Mode mode) {
  if (mode_ != Mode::Open && mode_ != Mode::Closed) terminal_.discard_input();
  mode_ = mode;
  skips_typing_ = true;
}

bool Console::press(const game::KeyPress& press) {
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
  const bool is_in_use = press.is_in_use && std::ranges::count(customs_.taken_keys, key) == 0;
  if (binding == bindings_.end() || key == "ESCAPE" || (binding->second.origin.is_default && is_in_use)) return false;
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

void Console::release(std::string_view input) {
  if (const auto script = on_release_.find(input); script != on_release_.end())
    queue(std::move(on_release_.extract(script).mapped()), false);
}

void Console::type(std::string_view utf8) {
  if (!std::exchange(skips_typing_, false) && is_open()) terminal_.type(utf8);
}

void Console::edit(const std::string& key) {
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

void Console::describe(const scene::Viewport& viewport, scene::Frame& frame) const {
  const scene::Area all = scene::CanvasPlacement(viewport).visible;
  const bool shows_cursor = truncated(clock_.count() * 4) % 2 == 0;
  if (lowered_ > 0)
    terminal_.describe(customs_, viewport, std::lerp(all.top, all.bottom, lowered_ / 2), shows_cursor, frame);
  if (mode_ == Mode::Chat || mode_ == Mode::TeamChat) {
    terminal_.describe_input({*customs_.font, frame, all.left, all.top, small_scale(viewport)}, 5 * letter_size,
                             mode_ == Mode::Chat ? "say: " : "say_team: ", 38, shows_cursor);
  }
}

}  // namespace mesquite::games::console
