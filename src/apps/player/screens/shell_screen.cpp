#include "apps/player/screens/shell_screen.hpp"

#include <algorithm>
#include <chrono>
#include <utility>
#include <variant>

#include "apps/player/output/colours.hpp"
#include "catalog/catalog.hpp"

namespace mesquite::player {
namespace {

constexpr std::chrono::milliseconds least_progress_interval{100};

game::Setup first_setup(const catalog::Opened& opened, const Options& options) {
  game::Setup setup = options.setup;
  if (!opened.demos.empty()) setup.messages = opened.demos.front();
  if (!options.request.demos.empty()) setup.messages = options.request.demos.front();
  if (!options.builtin_demo.empty()) setup.messages = opened.content->builtin_demo(options.builtin_demo);
  if (options.time_demo) setup.options["timedemo"];
  return setup;
}

void refuse_what_a_shell_lacks(const Options& options, const game::Setup& setup, const std::string& game) {
  if (options.time_demo && !setup.messages) throw DataError("-timedemo", "there is no demo to time", "Name one.");
  if (!options.load.empty()) throw DataError(options.load.string(), game + " has no saved games", "Leave it out.");
  if (!options.record.empty())
    throw DataError("--record", game + " records from its console", "Type `record NAME` there during a game.");
}

}  // namespace

std::unique_ptr<ShellScreen> ShellScreen::open(const catalog::Opened& opened, const Options& options,
                                               Settings& settings, const std::filesystem::path& data_folder,
                                               Services services) {
  const game::Identity& identity = opened.content->identity();
  const game::Setup setup = first_setup(opened, options);
  std::unique_ptr<ShellScreen> screen(new ShellScreen(settings, std::move(services)));
  screen->user_folder_ = data_folder / "saves" / identity.id;
  screen->lasting_setup_.options = options.setup.options;
  screen->content_ = opened.content;
  screen->shell_ = opened.content->open_shell(screen->user_folder_, setup);
  if (!screen->shell_) return nullptr;
  refuse_what_a_shell_lacks(options, setup, identity.name);
  return screen;
}

void ShellScreen::handle(const platform::Event& event) {
  if (const auto* const press = std::get_if<platform::Press>(&event)) {
    shell_->press(press->input);
  } else if (const auto* const release = std::get_if<platform::Release>(&event)) {
    shell_->release(release->input);
  } else if (const auto* const text = std::get_if<platform::Text>(&event)) {
    shell_->type(text->utf8);
  } else if (const auto* const motion = std::get_if<platform::MouseMotion>(&event)) {
    if (presentation().captures_mouse) shell_->move_mouse(motion->right, motion->down);
  } else if (const auto* const sticks = std::get_if<platform::Sticks>(&event)) {
    shell_->move_sticks({sticks->forward, sticks->right, sticks->turn_right, sticks->look_down});
  } else if (const auto* const focus = std::get_if<platform::Focus>(&event)) {
    has_focus_ = focus->gained;
    if (!has_focus_) shell_->release_all();
  }
}

game::Surroundings ShellScreen::surroundings() {
  return {.viewport = services_.window().viewport(),
          .is_fullscreen = settings_.fullscreen,
          .calendar_seconds = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now()),
          .clipboard = platform::clipboard_text,
          .interlude = [this] { show_progress(); }};
}

// A slow display must not take more than a tenth of the time that loading does.
void ShellScreen::show_progress() {
  const Clock::time_point start = Clock::now();
  if (start < next_progress_) return;
  services_.show_frame();
  next_progress_ = start + std::max<Clock::duration>(least_progress_interval, 10 * (Clock::now() - start));
}

// A server elsewhere does not wait for a slow frame, so this keeps its own time, which is never cut short.
void ShellScreen::advance(Seconds /*elapsed*/) {
  const Clock::time_point now = Clock::now();
  shell_->advance(now - std::exchange(last_advance_, now).value_or(now), surroundings());
  echo_printed();
  for (const game::ShellWish& wish : shell_->take_wishes()) grant(wish);
}

void ShellScreen::grant(const game::ShellWish& wish) {
  using enum game::ShellWish::Kind;
  switch (wish.kind) {
    case Quit: return ask_for(Errand::Kind::Quit);
    case Screenshot: return ask_for(Errand::Kind::TakeScreenshot, content_->identity().id);
    case FillScreen: settings_.fullscreen = true; return;
    case UseWindow:
      settings_.fullscreen = false;
      if (wish.width > 0) services_.window().resize({wish.width, wish.height});
      return;
    case ChangeMod: return change_mod(wish);
  }
}

void ShellScreen::change_mod(const game::ShellWish& wish) {
  const std::shared_ptr<const game::Content> before = content_;
  catalog::Request request{.game = before->identity().files.front().name};
  if (!wish.mod.empty()) request.files = {wish.mod};
  game::Setup setup = wish.setup;
  setup.options.insert(lasting_setup_.options.begin(), lasting_setup_.options.end());
  try {
    restart(catalog::open(request, services_.warn_of_data).content, setup);
  } catch (const DataError& error) {
    restart(before, lasting_setup_);
    shell_->complain(error.what());
  }
}

void ShellScreen::watch(File demo) {
  game::Setup setup = lasting_setup_;
  setup.messages = std::move(demo);
  restart(content_, setup);
}

// The old shell goes before the new one starts, since a native library can be loaded only once at a time.
void ShellScreen::restart(std::shared_ptr<const game::Content> content, const game::Setup& setup) {
  std::unique_ptr<game::Shell> next = content->open_shell(user_folder_, setup);
  if (!next) throw DataError(content->identity().name, "it is another kind of game", "Start it by itself.");
  try {
    finish();
  } catch (const DataError& error) {
    services_.warn(error.what());
  }
  content_ = std::move(content);
  shell_ = std::move(next);
  shell_->advance({}, surroundings());
}

void ShellScreen::finish() {
  shell_->finish();
  echo_printed();
}

void ShellScreen::echo_printed() {
  for (const char letter : shell_->take_printed()) {
    if (letter != '\n') unfinished_line_ += letter;
    if (letter == '\n' || unfinished_line_.size() > 4096) services_.echo(std::exchange(unfinished_line_, {}));
  }
}

Presentation ShellScreen::presentation() const {
  const game::ShellState state = shell_->state();
  const std::string& name = content_->identity().name;
  return {.title = state.activity.empty() ? name : state.activity + " - " + name,
          .captures_mouse = has_focus_ && state.captures_mouse,
          .takes_text = state.takes_text,
          .is_timed = state.is_timed,
          .frame_limit = state.frame_limit};
}

game::Wipe ShellScreen::describe(const scene::Viewport& /*viewport*/, scene::Frame& frame) {
  shell_->describe(frame);
  frame.palette = &builtin_palette();  // For the program's own alerts.
  return game::Wipe::None;
}

}  // namespace mesquite::player
