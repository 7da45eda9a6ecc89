#include "apps/player/screens/game_screen.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "apps/player/output/colours.hpp"
#include "base/text.hpp"
#include "host/verdict.hpp"

namespace mesquite::player {
namespace {

namespace fs = std::filesystem;

// What was typed catches a zip or a folder; what was loaded catches a file that was found by another name.
std::vector<fs::path> files_to_watch(const catalog::Request& request, const game::Identity& identity) {
  std::vector<fs::path> paths = request.files;
  for (const File& file : identity.files) paths.emplace_back(file.name);
  return paths;
}

std::string_view on_or_off(bool value) { return value ? "on" : "off"; }

bool toggle(bool& value) { return value = !value; }

}  // namespace

GameScreen::GameScreen(catalog::Opened opened, const Options& options, Settings& settings, const fs::path& data_folder,
                       Diagnostics warn)
    : settings_(settings),
      warn_(std::move(warn)),
      request_(options.request),
      data_folder_(data_folder),
      timing_(options.time_demo),
      sitting_(std::move(opened.content), options.setup, warn_),
      menus_(menu_, sitting_, settings, data_folder,
             {.notify = [this](std::string text) { notify(std::move(text)); },
              .quit = [this] { quit(); },
              .choose_another_game = [this] { ask_for(Errand::Kind::ShowChooser); }}),
      input_(settings) {
  sitting_.open_console(SaveSlots(data_folder, sitting_.content().identity()).folder());
  begin(std::move(opened.demos), options);
  if (!options.record.empty()) sitting_.record(options.record, data_folder / "demos");
  if (options.watch) file_watch_.emplace(files_to_watch(request_, sitting_.content().identity()));
}

void GameScreen::begin(std::vector<File> demos, const Options& options) {
  const bool records = !options.record.empty();
  demos.insert(demos.begin(), options.request.demos.begin(), options.request.demos.end());
  if (!options.builtin_demo.empty()) demos.insert(demos.begin(), sitting_.content().builtin_demo(options.builtin_demo));
  if (timing_ && demos.empty()) throw DataError("-timedemo", "there is no demo to time", "Name one.");

  if (!options.load.empty()) {
    if (records)
      throw DataError(options.record.string(), "a demo cannot begin at a saved game", "Record from a map's start.");
    sitting_.load(options.load);
  } else if (!demos.empty()) {
    watch(std::move(demos), records ? game::Purpose::Record : game::Purpose::Replay);
  } else if (records || options.start_at_once || options.watch) {
    game::Setup setup = options.setup;
    setup.purpose = records ? game::Purpose::Record : game::Purpose::Play;
    sitting_.play(setup);
  }
}

game::Demo GameScreen::read_demo(const File& file) const {
  game::Demo demo = sitting_.content().read_demo(file);
  for (const std::string& difference : host::compare_with_recording(sitting_.content().identity(), demo)) {
    warn_(fmt::format("{}: {}", file.name, difference));
  }
  return demo;
}

void GameScreen::watch(std::vector<File> demos, game::Purpose purpose) {
  game::Demo demo = read_demo(demos.front());
  demo.setup.purpose = purpose;
  sitting_.watch(std::move(demo));
  if (std::exchange(stopwatch_, std::nullopt)) timing_ = false;
  demos_ = std::move(demos);
  demo_shown_ = 0;
  steps_.reset();
  menu_.close();
  replay_controls_.show();
}

void GameScreen::load(const fs::path& path) {
  sitting_.load(path);
  steps_.reset();
  menu_.close();
}

void GameScreen::turn_to_demo(int direction) {
  if (sitting_.is_recording()) return;
  for (std::size_t index = demo_shown_ + direction; index < demos_.size();) {
    try {
      sitting_.watch(read_demo(demos_[index]));
      demo_shown_ = index;
      return replay_controls_.show();
    } catch (const DataError& error) {
      warn_(error.what());
      demos_.erase(demos_.begin() + static_cast<std::ptrdiff_t>(index));
      if (direction < 0) index = --demo_shown_ - 1;
    }
  }
}

void GameScreen::handle(const platform::Event& event) {
  std::visit([this](const auto& each) { on(each); }, event);
}

void GameScreen::on(const platform::Press& press) {
  if (quits_at_) return;
  if (menu_.is_open()) {
    if (is_bound(Action::Screenshot, press) && !menu_.is_prompting() && press.character == 0)
      perform(Action::Screenshot);
    return menu_.press(press);
  }
  if (steps_) return press_in_steps(press);
  if (is_for_console(press)) return;
  if (gesture_of(press.input) == Gesture::Toggle) {
    if (!press.repeat) menus_.open_main();
    return;
  }
  if (sitting_.is_watching() && press_while_watching(press)) return;

  const std::vector<Action> actions = input_.press(press);
  // Alt is left alone, for changing windows.
  const bool opens_menu = sitting_.match() == nullptr && actions.empty() && !press.repeat && !press.with_alt;
  if (opens_menu) menus_.open_main();
  for (const Action action : actions) perform(action);
}

bool GameScreen::press_while_watching(const platform::Press& press) {
  using enum ReplayControls::Result;
  const ReplayControls::Result result = replay_controls_.press(press, *sitting_.match());
  if (result == NextDemo || result == PreviousDemo) turn_to_demo(result == NextDemo ? 1 : -1);
  if (result == TakeOver && sitting_.match()->game().source() == game::Source::Recording) {
    notify("This demo can only be watched");
  } else if (result == TakeOver && !timing_) {
    sitting_.take_over();
    notify("You have taken over");
  }
  return result != NotMine;
}

void GameScreen::press_in_steps(const platform::Press& press) {
  const Gesture gesture = gesture_of(press.input);
  if (is_bound(Action::Steps, press) || gesture == Gesture::Toggle || gesture == Gesture::Back) return steps_.reset();
  is_bound(Action::Screenshot, press) ? perform(Action::Screenshot) : steps_->press(press);
}

bool GameScreen::is_bound(Action action, const platform::Press& press) const {
  return !press.repeat && std::ranges::count(settings_.bindings.inputs(action), press.input) != 0;
}

void GameScreen::on(const platform::Text& text) {
  menu_.is_open() || !is_console_open() ? menu_.type(text.utf8) : sitting_.console()->type(text.utf8);
}

void GameScreen::on(const platform::Release& release) {
  if (sitting_.console() != nullptr) sitting_.console()->release(release.input);
  menu_.release(release.input);
  replay_controls_.release(release.input);
  input_.release(release.input);
}

void GameScreen::on(const platform::MouseMotion& motion) {
  if (menu_.is_open()) {
    if (!menu_.is_prompting())
      menu_.point_at(motion.x, motion.y, sitting_.front_end().place_menu(menu_.page(), viewport_));
  } else if (sitting_.is_watching()) {
    replay_controls_.point_at(motion.x, motion.y);
  } else if (sitting_.is_playing() && !is_distracted()) {
    input_.move_mouse(motion.right, motion.down);
  }
}

void GameScreen::on(const platform::ControllerChange& change) {
  notify(fmt::format("{} {}", printable(change.name), change.connected ? "connected" : "disconnected"));
  if (!change.connected && sitting_.is_playing() && !menu_.is_open()) menus_.open_main();
}

void GameScreen::perform(Action action) {
  Match* const match = sitting_.match();
  switch (action) {
    case Action::Pause:
      if (match != nullptr) match->toggle_pause();
      return;
    case Action::NextPlayer:
      if (match != nullptr) match->watch_next_seat();
      return;
    case Action::Screenshot: return ask_for(Errand::Kind::TakeScreenshot, sitting_.content().identity().id);
    case Action::Steps: return open_steps();
    case Action::Help: return menus_.open_help();
    case Action::SaveMenu: return menus_.open_save();
    case Action::LoadMenu: return menus_.open_load();
    case Action::SoundMenu: return menus_.open_sound();
    case Action::QuickSave: return menus_.quicksave();
    case Action::QuickLoad: return menus_.quickload();
    case Action::EndGame: return menus_.ask_to_end_game();
    case Action::Quit: return menus_.ask_to_quit();
    case Action::AlwaysRun: return notify(fmt::format("Always run {}", on_or_off(toggle(settings_.always_run))));
    case Action::Messages: return notify(fmt::format("Messages {}", on_or_off(toggle(settings_.messages))));
    case Action::Resolution: return notify(toggle(settings_.classic) ? "320x200" : "Full resolution");
    case Action::Gamma:
      settings_.gamma = (settings_.gamma + 1) % (gamma_range.most + 1);
      return notify(fmt::format("Gamma {}", settings_.gamma));
    default: return;
  }
}

void GameScreen::open_steps() {
  if (sitting_.match() == nullptr || timing_) return;
  if (!sitting_.match()->can_wait()) return notify("A game on a server cannot be held still");
  input_.release_all();
  replay_controls_.release("Mouse Left");
  steps_.emplace();
}

// A demo goes on behind other windows, as a video does.
bool GameScreen::is_distracted() const {
  const Match* const match = sitting_.match();
  return match != nullptr && (menu_.is_open() || steps_ || quits_at_ || match->is_paused() ||
                              (match->is_live() && (!focused_ || is_console_open())));
}

bool GameScreen::is_held() const { return is_distracted() && sitting_.match()->can_wait(); }

void GameScreen::advance(Seconds elapsed) {
  clock_ += elapsed;
  if (quits_at_ && clock_ >= *quits_at_) ask_for(Errand::Kind::Quit);
  if (file_watch_ && file_watch_->has_changed(elapsed)) reload();
  menu_.advance(elapsed);
  advance_console(elapsed);
  if (Match* const match = sitting_.match()) {
    timing_ && !match->is_live() ? time_demo(*match) : advance_match(*match, elapsed);
  } else {
    input_.discard_pending();
  }
  sitting_.advance(elapsed);
  if (sitting_.is_playing() && sitting_.match()->has_ended()) close_game();
  if (menu_.is_open() || sitting_.match() == nullptr) steps_.reset();
  if (steps_) steps_->advance(elapsed);
}

void GameScreen::advance_match(Match& match, Seconds elapsed) {
  const bool wants_rewind = input_.is_held(Action::Rewind) && !menu_.is_open() && match.can_wait();
  const bool rewinds = wants_rewind && match.can_rewind();
  if (wants_rewind && !rewinds) notify("This game cannot be rewound: load a save");
  if (rewinds) {
    match.rewind(elapsed);
    notify(match.timeline().position() > 0 ? "Rewinding" : "This is the start");
    notice_ends_ = clock_ + longest_frame;
  }
  if (rewinds || is_distracted() || match.is_over()) {
    input_.discard_pending();
  } else {
    input_.advance(elapsed);
  }
  if (!rewinds && !is_held())
    match.advance(elapsed, [this] { return is_distracted() ? game::Controls{} : input_.take_controls(); });
  if (is_held() && match.is_live() && sitting_.console() != nullptr && sitting_.console()->has_orders())
    match.step({.stands_still = true});

  if (const std::optional<std::string> fault = match.take_fault()) {
    if (sitting_.console() != nullptr) sitting_.console()->print(*fault + '\n');
    if (!match.can_wait()) {
      warn_(*fault);
      return sitting_.show_title();
    }
    warn_(fmt::format("{}{}The game has stopped: {}use the menu.", *fault, fault->ends_with('.') ? ' ' : '\n',
                      match.can_rewind() ? "rewind it, or " : ""));
  }
  if (match.is_live()) return;
  replay_controls_.advance(elapsed, match);
  if (match.is_over() && !is_held()) turn_to_demo(1);
}

void GameScreen::close_game() {
  try {
    menus_.close_game();
  } catch (const DataError& error) {
    warn_(error.what());
  }
}

void GameScreen::time_demo(Match& match) {
  match.step_to_next_frame();
  if (stopwatch_) {
    ++stopwatch_->frames;
    if (!match.is_over()) return;
    const double seconds = Seconds(Clock::now() - stopwatch_->start).count();
    const std::string result = fmt::format("{} frames {:.1f} seconds {:.1f} fps", stopwatch_->frames, seconds,
                                           static_cast<double>(stopwatch_->frames) / seconds);
    sitting_.console()->print(result + '\n');
    warn_(result);
    stopwatch_.reset();
    timing_ = false;
    return;
  }
  if (const std::optional<std::string> fault = match.take_fault()) {
    throw DataError(demos_.front().name, "the game stopped", *fault);
  }
  if (match.is_over()) ask_for(Errand::Kind::Quit);
}

// An editor may save a map that is not ready to play. The last good one then stays.
void GameScreen::reload() {
  try {
    sitting_.replace_content(catalog::open(request_, warn_).content);
    menu_.close();
    steps_.reset();
    notify("Reloaded");
  } catch (const DataError& error) {
    warn_(error.what());
  }
}

// The game has the last word, if it is short.
void GameScreen::quit() {
  constexpr double longest_wait = 1.5;
  menu_.take_sounds();
  play_sound(game::MenuSound::Quit);
  const bool heard = menu_sound_ && settings_.effects_volume > 0;
  quits_at_ = clock_ + Seconds(heard ? std::min(menu_sound_->sound->seconds(), longest_wait) : 0);
}

void GameScreen::notify(std::string text) {
  notice_ = std::move(text);
  notice_ends_ = clock_ + Seconds(2);
}

void GameScreen::play_sound(game::MenuSound sound) {
  std::shared_ptr<const formats::Sound> samples = sitting_.front_end().sound(sound);
  menu_sound_ = samples ? std::make_shared<scene::SoundCue>(scene::SoundCue{std::move(samples)}) : nullptr;
}

Presentation GameScreen::presentation() const {
  std::string title = sitting_.content().identity().name;
  if (const Match* const match = sitting_.match()) {
    const std::string_view state = steps_ ? steps_->stage_name() : (is_held() ? "paused" : "");
    title = fmt::format("{}{} - {}", match->map(), state.empty() ? "" : fmt::format(" ({})", state), title);
    if (sitting_.is_watching()) title = "Demo of " + title;
    if (sitting_.is_recording()) title = "Recording " + title;
  }
  return {.title = title,
          .captures_mouse = sitting_.is_playing() && !is_distracted(),
          .takes_text = menu_.takes_text() || is_console_open(),
          .classic = settings_.classic && !steps_,
          .is_timed = timing_ && sitting_.is_watching()};
}

// The frame keeps its sound, and its palette for any alerts.
void GameScreen::describe_steps(const scene::Viewport& viewport, scene::Frame& frame) {
  sitting_.describe(steps_->lay_out(viewport, settings_.classic), settings_, {}, frame);
  if (!render::steps::can_record(frame)) return steps_.reset();
  const formats::Palette lifted = with_gamma(*frame.palette, settings_.gamma);
  steps_->show({.passes = std::exchange(frame.passes, {}), .palette = &lifted});
}

game::Wipe GameScreen::describe(const scene::Viewport& viewport, scene::Frame& frame) {
  viewport_ = viewport;
  if (steps_) {
    describe_steps(viewport, frame);
    return game::Wipe::None;
  }
  const game::FrontEnd& front_end = sitting_.front_end();
  const bool cut =
      sitting_.describe(viewport, settings_, {input_.pending_yaw_degrees(), input_.pending_pitch_degrees()}, frame);
  if (sitting_.console() != nullptr) sitting_.console()->describe(viewport, frame);

  if (const std::optional<std::string> picture = menu_.picture()) {
    frame.passes.clear();
    front_end.describe_page(*picture, viewport, frame);
  } else if (menu_.is_open()) {
    front_end.describe_menu(menu_.page(), clock_, viewport, frame);
  } else if (sitting_.title_shows_scores()) {
    const auto music = frame.sound.music;
    front_end.describe_menu(menus_.scores_shown(), clock_, viewport, frame);
    frame.sound.music = music;
  } else if (sitting_.is_watching() && !timing_) {
    const std::string name = fs::path(demos_[demo_shown_].name).filename().string();
    const std::string place = demos_.size() > 1 ? fmt::format(" ({} of {})", demo_shown_ + 1, demos_.size()) : "";
    replay_controls_.describe(*sitting_.match(), name + place, viewport, frame);
  } else if (is_held() && !quits_at_ && !is_console_open() && (focused_ || !file_watch_)) {
    front_end.describe_pause(frame);
  }
  if (clock_ < notice_ends_) front_end.describe_notice(notice_, viewport, frame);

  for (const game::MenuSound sound : menu_.take_sounds()) play_sound(sound);
  if (menu_sound_) frame.sound.voices.push_back({menu_sound_});
  return cut && settings_.wipes && !timing_ ? front_end.wipe() : game::Wipe::None;
}

}  // namespace mesquite::player
