#include "apps/player/screens/game_screen.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "apps/player/input/gesture.hpp"
#include "apps/player/launch.hpp"
#include "apps/player/output/colours.hpp"

namespace mesquite::player {
namespace {

namespace fs = std::filesystem;

// What was typed catches a zip or a folder; what was loaded catches a file that was found by another name.
std::vector<fs::path> files_to_watch(const catalog::Request& request, const game::Identity& identity) {
  std::vector<fs::path> paths = request.files;
  for (const File& file : identity.files) paths.emplace_back(file.name);
  return paths;
}

}  // namespace

GameScreen::GameScreen(catalog::Opened opened, const Options& options, Settings& settings, const fs::path& data_folder,
                       Diagnostics warn)
    : PlayScreen(settings),
      warn_(std::move(warn)),
      request_(options.request),
      data_folder_(data_folder),
      timing_(options.time_demo),
      sitting_(std::move(opened.content), options.setup, warn_),
      menus_(menu(), sitting_, settings, data_folder,
             {.notify = [this](const std::string& text) { notify(text); },
              .quit = [this] { quit(); },
              .choose_another_game = [this] { ask_for(Errand::Kind::ShowChooser); }}),
      input_(settings) {
  sitting_.open_console(SaveSlots(data_folder, sitting_.content().identity()).folder());
  begin(demos_to_watch(sitting_.content(), options, std::move(opened.demos)), options);
  if (!options.record.empty()) sitting_.record(options.record, data_folder / "demos");
  if (options.watch) file_watch_.emplace(files_to_watch(request_, sitting_.content().identity()));
}

void GameScreen::begin(std::vector<File> demos, const Options& options) {
  const bool records = !options.record.empty();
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

// A demo or a save is tried on this game, whose mods it may need.
bool GameScreen::take_dropped(const std::vector<fs::path>& paths) {
  const fs::path& first = paths.front();
  if (paths.size() == 1 && is_saved_game(first) &&
      (host::is_original_save(first) ? sitting_.console() != nullptr
                                     : host::read_save_header(first).game_id == game_id())) {
    sitting_.load(first);
    steps_.reset();
    menu().close();
    return true;
  }
  std::vector<File> demos = demos_for(sitting_.content(), paths);
  if (demos.empty()) return false;
  watch(std::move(demos));
  return true;
}

void GameScreen::report(Outcome& outcome) const {
  if (sitting_.match() != nullptr) outcome.steps = sitting_.match()->steps_taken();
}

void GameScreen::handle(const platform::Event& event) {
  if (!quits_at_ || !std::holds_alternative<platform::Press>(event)) PlayScreen::handle(event);
}

void GameScreen::press(const platform::Press& press) {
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

void GameScreen::press_in_steps(const platform::Press& press) {
  const Gesture gesture = gesture_of(press.input);
  if (is_bound(Action::Steps, press) || gesture == Gesture::Toggle || gesture == Gesture::Back) return steps_.reset();
  is_bound(Action::Screenshot, press) ? perform(Action::Screenshot) : steps_->press(press);
}

void GameScreen::type(std::string_view utf8) {
  if (is_console_open()) sitting_.console()->type(utf8);
}

void GameScreen::release(const std::string& input) {
  if (sitting_.console() != nullptr) sitting_.console()->release(input);
  replay_controls_.release(input);
  input_.release(input);
}

void GameScreen::move_mouse(const platform::MouseMotion& motion) {
  if (sitting_.is_watching()) return replay_controls_.point_at(motion.x, motion.y);
  if (sitting_.is_playing() && !is_distracted()) input_.move_mouse(motion.right, motion.down);
}

std::vector<game::MenuItemPlace> GameScreen::menu_places() const {
  return sitting_.front_end().place_menu(menu().page(), viewport_);
}

void GameScreen::perform(Action action) {
  Match* const match = sitting_.match();
  switch (action) {
    case Action::Pause:
      if (match != nullptr) match->can_wait() ? match->toggle_pause() : notify(cannot_wait);
      return;
    case Action::NextPlayer:
      if (match != nullptr) match->watch_next_seat();
      return;
    case Action::Rewind: return;  // It acts for as long as it is held.
    case Action::Steps: return open_steps();
    case Action::Help: return menus_.open_help();
    case Action::SaveMenu: return menus_.open_save();
    case Action::LoadMenu: return menus_.open_load();
    case Action::QuickSave: return menus_.quicksave();
    case Action::QuickLoad: return menus_.quickload();
    case Action::EndGame: return menus_.ask_to_end_game();
    case Action::Quit: return menus_.ask_to_quit();
    case Action::Messages:
      settings().messages = !settings().messages;
      return notify(settings().messages ? "Messages on" : "Messages off");
    case Action::Resolution:
      settings().classic = !settings().classic;
      return notify(settings().classic ? "320x200" : "Full resolution");
    default: return PlayScreen::perform(action);
  }
}

void GameScreen::open_steps() {
  if (sitting_.match() == nullptr || timing_) return;
  if (!sitting_.match()->can_wait()) return notify(cannot_wait);
  input_.release_all();
  replay_controls_.release("Mouse Left");
  steps_.emplace();
}

// A demo goes on behind other windows, as a video does.
bool GameScreen::is_distracted() const {
  const Match* const match = sitting_.match();
  return match != nullptr && (menu().is_open() || steps_ || quits_at_ || match->is_paused() ||
                              (match->is_live() && (!has_focus() || is_console_open())));
}

bool GameScreen::is_held() const { return is_distracted() && sitting_.match()->can_wait(); }

void GameScreen::advance(Seconds elapsed) {
  pass_time(elapsed);
  if (quits_at_ && clock() >= *quits_at_) ask_for(Errand::Kind::Quit);
  if (file_watch_ && file_watch_->has_changed(elapsed)) reload();
  advance_console(elapsed);
  if (Match* const match = sitting_.match()) {
    timing_ && !match->is_live() ? time_demo(*match) : advance_match(*match, elapsed);
  } else {
    input_.discard_pending();
  }
  sitting_.advance(elapsed);
  if (sitting_.is_playing() && sitting_.match()->has_ended()) close_game();
  if (menu().is_open() || sitting_.match() == nullptr) steps_.reset();
  if (steps_) steps_->advance(elapsed);
}

bool GameScreen::rewind_if_asked(Match& match, Seconds elapsed) {
  if (!input_.is_held(Action::Rewind) || menu().is_open()) return false;
  if (!match.can_wait() || !match.can_rewind()) {
    notify(fmt::format("{}{}", cannot_rewind, match.can_wait() ? ": load a save" : ""));
    return false;
  }
  match.rewind(elapsed);
  notify(match.position() > 0 ? "Rewinding" : "This is the start", longest_frame);
  return true;
}

void GameScreen::advance_match(Match& match, Seconds elapsed) {
  const bool rewinds = rewind_if_asked(match, elapsed);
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

// An editor may save a map that is not ready to play. The last good one then stays.
void GameScreen::reload() {
  try {
    sitting_.replace_content(catalog::open(request_, warn_).content);
    menu().close();
    steps_.reset();
    notify("Reloaded");
  } catch (const DataError& error) {
    warn_(error.what());
  }
}

// The game has the last word, if it is short.
void GameScreen::quit() {
  constexpr double longest_wait = 1.5;
  menu().take_sounds();
  play_sound(game::MenuSound::Quit);
  const bool heard = menu_sound_ && settings().effects_volume > 0;
  quits_at_ = clock() + Seconds(heard ? std::min(menu_sound_->sound->seconds(), longest_wait) : 0);
}

void GameScreen::play_sound(game::MenuSound sound) {
  std::shared_ptr<const formats::Sound> samples = sitting_.front_end().sound(sound);
  menu_sound_ = samples ? std::make_shared<scene::SoundCue>(scene::SoundCue{std::move(samples)}) : nullptr;
}

Presentation GameScreen::presentation() const {
  const Match* const match = sitting_.match();
  std::string activity;
  if (match != nullptr) {
    const std::string_view state = steps_ ? steps_->stage_name() : (is_held() ? "paused" : "");
    activity = match->map() + (state.empty() ? "" : fmt::format(" ({})", state));
  }
  return {.title = window_title(activity, sitting_.content().identity().name, sitting_.is_watching(),
                                sitting_.is_recording()),
          .captures_mouse = sitting_.is_playing() && !is_distracted(),
          .takes_text = menu().takes_text() || is_console_open(),
          .classic = settings().classic && !steps_,
          .is_timed = timing_ && sitting_.is_watching()};
}

// The frame keeps its sound, and its palette for any alerts.
void GameScreen::describe_steps(const scene::Viewport& viewport, scene::Frame& frame) {
  sitting_.describe(steps_->lay_out(viewport, settings().classic), settings(), {}, frame);
  if (!render::steps::can_record(frame)) return steps_.reset();
  const formats::Palette lifted = with_gamma(*frame.palette, settings().gamma);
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
      sitting_.describe(viewport, settings(), {input_.pending_yaw_degrees(), input_.pending_pitch_degrees()}, frame);
  if (sitting_.console() != nullptr) sitting_.console()->describe(viewport, frame);

  if (const std::optional<std::string> picture = menu().picture()) {
    frame.passes.clear();
    front_end.describe_page(*picture, viewport, frame);
  } else if (menu().is_open()) {
    front_end.describe_menu(menu().page(), clock(), viewport, frame);
  } else if (sitting_.title_shows_scores()) {
    const auto music = frame.sound.music;
    front_end.describe_menu(menus_.scores_shown(), clock(), viewport, frame);
    frame.sound.music = music;
  } else if (sitting_.is_watching() && !timing_) {
    replay_controls_.describe(*sitting_.match(), demos_.label(), viewport, frame);
  } else if (is_held() && !quits_at_ && !is_console_open() && (has_focus() || !file_watch_)) {
    front_end.describe_pause(frame);
  }
  if (!notice().empty()) front_end.describe_notice(notice(), viewport, frame);

  for (const game::MenuSound sound : menu().take_sounds()) play_sound(sound);
  if (menu_sound_) frame.sound.voices.push_back({menu_sound_});
  return cut && settings().wipes && !timing_ ? front_end.wipe() : game::Wipe::None;
}

}  // namespace mesquite::player
