#include "apps/player/screens/shell_screen.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <utility>

#include "apps/player/launch.hpp"
#include "apps/player/output/colours.hpp"
#include "catalog/catalog.hpp"

namespace mesquite::player {

std::unique_ptr<ShellScreen> ShellScreen::open(const catalog::Opened& opened, const Options& options,
                                               Settings& settings, const std::filesystem::path& data_folder,
                                               Services services) {
  const game::Identity& identity = opened.content->identity();
  std::vector<File> demos = demos_to_watch(*opened.content, options, opened.demos);
  game::Setup setup = options.setup;
  if (!demos.empty()) setup.messages = demos.front();
  if (options.time_demo) setup.options["timedemo"];
  if (!options.record.empty()) setup.purpose = game::Purpose::Record;

  std::unique_ptr<ShellScreen> screen(new ShellScreen(settings, std::move(services)));
  screen->user_folder_ = data_folder / "saves" / identity.id;
  screen->shell_ = opened.content->open_shell(screen->user_folder_, setup);
  if (!screen->shell_) return nullptr;
  if (!options.load.empty())
    throw DataError(options.load.string(), identity.name + " has no saved games", "Leave it out.");
  screen->lasting_setup_.options = options.setup.options;
  screen->is_timing_ = options.time_demo;
  screen->content_ = opened.content;
  screen->demos_ = DemoList(std::move(demos));
  if (options.record.empty()) return screen;
  if (setup.messages) throw DataError(setup.messages->name, "it can only be watched", "Record a game of your own.");
  screen->recorder_.emplace([self = screen.get()] { return self->shell_->recording(); }, options.record,
                            data_folder / "demos", screen->services_.warn);
  return screen;
}

void ShellScreen::move_mouse(const platform::MouseMotion& motion) {
  if (presentation().captures_mouse) return shell_->move_mouse(motion.right, motion.down);
  replay_controls_.point_at(motion.x, motion.y);
}

void ShellScreen::move_sticks(const platform::Sticks& sticks) {
  shell_->move_sticks({sticks.forward, sticks.right, sticks.turn_right, sticks.look_down});
}

// Only the shell knows whether a key was typed into its chat or console, so keys come back from it.
void ShellScreen::take_spare(const game::SpareInput& spare) {
  using enum game::SpareInput::Kind;
  const platform::Press press{.input = spare.input, .repeat = spare.kind == Repeat};
  if (spare.kind == Release) return replay_controls_.release(spare.input);
  if (menu().is_open()) return handle(press);
  if (spare.kind == PressInMenus) return press_in_its_menus(press);
  if ((is_watching() && press_while_watching(press)) || press.repeat) return;
  for (const Action action : settings().bindings.actions(press.input)) perform(action);
}

// They stand for the title pages of other games too, where these keys work.
void ShellScreen::press_in_its_menus(const platform::Press& press) {
  if (!is_free_in_menus(press)) return;
  for (const Action action : {Action::Screenshot, Action::SoundMenu, Action::Gamma, Action::Quit}) {
    if (is_bound(action, press)) perform(action);
  }
}

bool ShellScreen::press_while_watching(const platform::Press& press) {
  using enum ReplayControls::Result;
  const ReplayControls::Result result = replay_controls_.press(press, transport_);
  if (result == NextDemo || result == PreviousDemo) turn_to_demo(result == NextDemo ? 1 : -1);
  if (result == TakeOver) notify(cannot_take_over);
  return result != NotMine;
}

void ShellScreen::perform(Action action) {
  switch (action) {
    case Action::Pause: return transport_.can_wait() ? transport_.toggle_pause() : notify(cannot_wait);
    case Action::EndGame:
      return menu().ask(is_watching() ? "Stop watching?" : "End this game?", [this] { shell_->execute("disconnect"); });
    case Action::SoundMenu:
      // Escape opens the game's own menu, so this is also the way to the other options.
      open_menu();
      return PlainScreen::perform(action);
    case Action::Rewind:
      if (is_watching()) return transport_.seek_by(-std::lround(Seconds(1) / transport_.step_length()));
      [[fallthrough]];
    default: return PlainScreen::perform(action);
  }
}

bool ShellScreen::is_watching() const {
  const game::ShellState state = shell_->state();
  return state.demo && !state.is_timed;
}

// A demo goes on behind other windows, as a video does.
bool ShellScreen::is_held() const {
  return menu().is_open() || transport_.is_paused() || replay_controls_.is_dragging() || (!has_focus() && is_playing());
}

game::Surroundings ShellScreen::surroundings() {
  return {.viewport = services_.viewport(),
          .is_fullscreen = settings().fullscreen,
          .preferences = &settings(),
          .is_held = is_held(),
          .demo_speed = transport_.speed(),
          .calendar_seconds = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now()),
          .clipboard = platform::clipboard_text,
          .interlude = [this] { show_progress(); }};
}

// A slow display must not take more than a tenth of the time that loading does.
void ShellScreen::show_progress() {
  constexpr std::chrono::milliseconds least_interval{100};
  const Clock::time_point start = Clock::now();
  if (start < next_progress_) return;
  services_.show_frame();
  next_progress_ = start + std::max<Clock::duration>(least_interval, 10 * (Clock::now() - start));
}

// A server elsewhere does not wait for a slow frame, so the shell is given real time, which is never cut short.
void ShellScreen::advance(Seconds elapsed) {
  pass_time(elapsed);
  const Clock::time_point now = Clock::now();
  shell_->advance(std::max<Seconds>(elapsed, now - std::exchange(last_advance_, now).value_or(now)), surroundings());
  echo_printed();
  transport_.follow(*shell_);
  follow_demo(elapsed);
  follow_recording(elapsed);
  for (const game::SpareInput& spare : shell_->take_spare_inputs()) take_spare(spare);
  for (const game::ShellWish& wish : shell_->take_wishes()) grant(wish);
}

void ShellScreen::follow_demo(Seconds elapsed) {
  if (!is_watching()) return replay_controls_.show();
  // Its own menus or console may have begun another.
  if (const std::string file = shell_->state().demo->file; demos_.is_empty() || demos_.shown().name != file)
    demos_ = DemoList({File{.name = file}});
  replay_controls_.advance(elapsed, transport_);
  if (transport_.is_over() && !is_held()) turn_to_demo(1);
}

void ShellScreen::turn_to_demo(int direction) {
  const auto show = [this](const File& demo) {
    shell_->watch(demo);
    replay_controls_.show();
  };
  demos_.turn(direction, show, services_.warn);
}

bool ShellScreen::take_dropped(const std::vector<std::filesystem::path>& paths) {
  std::vector<File> demos = demos_for(*content_, paths);
  if (demos.empty()) return false;
  shell_->watch(demos.front());
  demos_ = DemoList(std::move(demos));
  menu().close();
  return true;
}

void ShellScreen::follow_recording(Seconds elapsed) {
  if (!recorder_) return;
  const std::optional<std::size_t> size = shell_->state().bytes_recorded;
  size ? recorder_->advance(elapsed, *size) : or_warn([this] { finish_recording(); });
}

void ShellScreen::finish_recording() {
  if (std::optional<Recorder> recorder = std::exchange(recorder_, std::nullopt))
    shell_->recording().empty() ? recorder->abandon() : recorder->finish();
}

void ShellScreen::grant(const game::ShellWish& wish) {
  using enum game::ShellWish::Kind;
  switch (wish.kind) {
    case Quit: return ask_for(Errand::Kind::Quit);
    case Screenshot: return perform(Action::Screenshot);
    case FillScreen: settings().fullscreen = true; return;
    case UseWindow:
      settings().fullscreen = false;
      if (wish.width > 0) services_.resize({wish.width, wish.height});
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

// The old shell goes before the new one starts, since a native library can be loaded only once at a time.
void ShellScreen::restart(std::shared_ptr<const game::Content> content, game::Setup setup) {
  const bool is_yet_to_record = recorder_ && shell_->recording().empty();
  setup.purpose = is_yet_to_record ? game::Purpose::Record : game::Purpose::Play;
  std::unique_ptr<game::Shell> next = content->open_shell(user_folder_, setup);
  if (!next) throw DataError(content->identity().name, "it is another kind of game", "Start it by itself.");
  if (!is_yet_to_record) or_warn([this] { finish_recording(); });
  or_warn([this] { shell_->finish(); });
  echo_printed();
  content_ = std::move(content);
  shell_ = std::move(next);
  shell_->advance({}, surroundings());
  transport_.follow(*shell_);
}

// As in other games, settings that cannot be stored are a warning, and a recording is an error.
void ShellScreen::finish() {
  or_warn([this] { shell_->finish(); });
  echo_printed();
  finish_recording();
}

void ShellScreen::report(Outcome& outcome) const {
  if (const std::optional<game::Timing> timing = shell_->timing(); timing && is_timing_)
    outcome = {.steps = timing->frames, .frames = timing->frames, .seconds = timing->seconds};
}

void ShellScreen::or_warn(const std::function<void()>& action) const {
  try {
    action();
  } catch (const DataError& error) {
    services_.warn(error.what());
  }
}

void ShellScreen::echo_printed() {
  for (const char letter : shell_->take_printed()) {
    if (letter != '\n') unfinished_line_ += letter;
    if (letter == '\n' || unfinished_line_.size() > 4096) services_.echo(std::exchange(unfinished_line_, {}));
  }
}

Presentation ShellScreen::presentation() const {
  const game::ShellState state = shell_->state();
  const bool is_distracted = !has_focus() || menu().is_open() || (transport_.is_paused() && !state.takes_text);
  return {
      .title = window_title(state.activity, content_->identity().name, state.demo.has_value(), recorder_.has_value()),
      .captures_mouse = state.captures_mouse && !is_distracted,
      .takes_text = state.takes_text,
      .is_timed = state.is_timed,
      .applies_levels = true,
      .frame_limit = state.frame_limit};
}

game::Wipe ShellScreen::describe(const scene::Viewport& viewport, scene::Frame& frame) {
  shell_->describe(frame);
  frame.palette = &builtin_palette();
  const game::ShellState state = shell_->state();
  const bool is_in_game = state.can_wait && !state.takes_text && !menu().is_open();
  if (is_in_game && is_watching() && !demos_.is_empty())
    replay_controls_.describe(transport_, demos_.label(), viewport, frame);
  describe_menu_and_notice(is_in_game && state.is_playing && is_held(), viewport, frame);
  return game::Wipe::None;
}

}  // namespace mesquite::player
