// The main loop, and the ways from one screen to another.
#include "apps/player/player.hpp"

#include <algorithm>
#include <atomic>
#include <memory>
#include <utility>

#include <fmt/core.h>

#include "apps/player/launch.hpp"
#include "apps/player/machine.hpp"
#include "apps/player/output/alerts.hpp"
#include "apps/player/output/display.hpp"
#include "apps/player/output/speakers.hpp"
#include "apps/player/screens/chooser.hpp"
#include "apps/player/screens/flight_screen.hpp"
#include "apps/player/screens/game_screen.hpp"
#include "apps/player/screens/shell_screen.hpp"
#include "apps/player/screens/sign_on.hpp"
#include "apps/player/settings/settings_file.hpp"

namespace mesquite::player {
namespace {

namespace fs = std::filesystem;

// Dragging a slider writes the file once.
constexpr Seconds settings_delay{1};

Settings overridden(Settings settings, const Options& options) {
  if (options.size) {
    settings.width = options.size->width;
    settings.height = options.size->height;
    settings.fullscreen = false;
  }
  settings.fullscreen = options.fullscreen.value_or(settings.fullscreen);
  settings.classic = options.classic.value_or(settings.classic);
  settings.renderer = options.renderer.value_or(settings.renderer);
  settings.terrain_window = options.terrain_window.value_or(settings.terrain_window);
  settings.terrain_memory = options.terrain_memory.value_or(settings.terrain_memory);
  if (options.time_demo) settings.vsync = false;
  return settings;
}

class Program {
 public:
  Program(const Options& options, const Diagnostics& warn)
      : options_(options),
        warn_([alerts = alerts_, warn](const std::string& text) {
          warn(text);
          alerts->add(text);
        }),
        warn_of_data_([warn, alert = warn_, is_quiet = is_shell_](const std::string& text) {
          *is_quiet ? warn(text) : alert(text);
        }),
        settings_(overridden(load_settings(user_.settings_file, warn_), options)),
        applied_(settings_),
        stored_(settings_) {
    asks_for_a_game(options) ? launch(options) : show_chooser();
  }

  Outcome run() {
    Outcome outcome;
    const Clock::time_point start = Clock::now();
    for (Clock::time_point last = start; running_ && outcome.frames != options_.frames; ++outcome.frames) {
      if (outcome.frames > 0 && !screen_->presentation().is_timed) display_->wait_for_next_frame();
      const Clock::time_point now = Clock::now();
      const Seconds elapsed = std::min<Seconds>(now - std::exchange(last, now), longest_frame);
      take_events();
      screen_->advance(display_->is_wiping() ? Seconds(0) : elapsed);
      run_errands();
      follow_settings(elapsed);
      show_frame(elapsed);
    }
    outcome.seconds = Seconds(Clock::now() - start).count();
    screen_->report(outcome);
    finish();
    return outcome;
  }

 private:
  // As late as it can be, so that no window flashes up for a file that is then refused.
  void open_devices() {
    if (!display_) open_display();
    if (speakers_) return;
    speakers_.emplace(options_.sound && !options_.time_demo, options_.music, warn_);
  }

  // A setting that this machine cannot honour must not keep the player from the menu that changes it.
  void open_display() {
    try {
      display_.emplace(settings_, options_.threads);
    } catch (const DataError& error) {
      if (settings_.renderer == render::Backend::Software || (options_.renderer && !speakers_)) throw;
      settings_.renderer = render::Backend::Software;
      display_.emplace(settings_, options_.threads);
      warn_(error.what());
    }
  }

  // Unless a renderer is named, Quake III is drawn with OpenGL where that is not emulated.
  void look_for_a_card() {
    if (options_.renderer || settings_.renderer == render::Backend::OpenGl) return;
    if (display_ && display_->backend() == render::Backend::OpenGl) return;
    try {
      display_.emplace(settings_, options_.threads, render::Backend::OpenGl);
      if (render::gl::is_emulated()) open_display();
    } catch (const DataError&) {
      open_display();
    }
  }

  void show(std::unique_ptr<Screen> screen) {
    if (screen_) attempt([this] { screen_->finish(); });
    screen_ = std::move(screen);
    *is_shell_ = dynamic_cast<ShellScreen*>(screen_.get()) != nullptr;
    configure_speakers();
  }

  void configure_speakers() { speakers_->configure(settings_, screen_->presentation().applies_levels); }

  std::vector<fs::path> game_folders() const {
    std::vector<fs::path> folders = options_.request.folders;
    for (const fs::path& folder : settings_.folders) {
      if (std::ranges::count(folders, folder) == 0) folders.push_back(folder);
    }
    return folders;
  }

  void show_chooser() {
    open_devices();
    const std::vector<catalog::FoundGame> games = catalog::find_games(catalog::search_folders(game_folders()));
    games.empty() ? show_sign_on() : show(std::make_unique<Chooser>(games));
  }

  void show_sign_on() {
    show(std::make_unique<SignOn>(survey_machine(user_, game_folders()), [this] { return speakers_->description(); }));
  }

  void launch(Options options) {
    if (const auto& files = options.request.files; files.size() == 1 && terrain::is_terrain_file(files[0]))
      options.terrain = files[0];
    if (!options.terrain.empty()) {
      auto flight = std::make_unique<FlightScreen>(options.terrain, settings_, warn_);
      open_devices();
      return show(std::move(flight));
    }
    options.request.folders = game_folders();
    options = with_save_recognised(std::move(options));
    catalog::Opened opened = catalog::open(options.request, warn_of_data_);
    if (auto shell =
            ShellScreen::open(opened, options, settings_, user_.data,
                              {.viewport = [this] { return display_->window().viewport(); },
                               .resize = [this](platform::WindowSize size) { display_->window().resize(size); },
                               .show_frame = [this] { show_frame({}); },
                               .echo = options_.echo,
                               .warn = warn_,
                               .warn_of_data = warn_of_data_})) {
      look_for_a_card();
      open_devices();
      return show(std::move(shell));
    }
    open_devices();
    show(std::make_unique<GameScreen>(std::move(opened), options, settings_, user_.data, warn_));
  }

  // The command line's switches outlast the game that it named.
  void launch_later(catalog::Request request) {
    Options options{.request = std::move(request), .setup = options_.setup, .watch = options_.watch};
    options.setup.map.clear();
    options.setup.server.clear();
    options.setup.orders.clear();
    launch(std::move(options));
  }

  void open_dropped(const std::vector<fs::path>& paths) {
    if (!std::ranges::any_of(paths, terrain::is_terrain_file) && screen_->take_dropped(paths)) return;
    launch_later({.files = paths});
  }

  // What the player asks for in the window may fail without ending the program.
  void attempt(const std::function<void()>& action) {
    try {
      action();
    } catch (const DataError& error) {
      warn_(error.what());
    }
  }

  void take_events() {
    for (const platform::Event& event : display_->window().take_events()) {
      const auto* const press = std::get_if<platform::Press>(&event);
      if (std::holds_alternative<platform::Quit>(event)) {
        running_ = false;
      } else if (const auto* const drop = std::get_if<platform::FileDrop>(&event)) {
        attempt([&] { open_dropped(drop->paths); });
      } else if (press != nullptr && press->with_alt && press->input == "Return") {
        if (!press->repeat) settings_.fullscreen = !settings_.fullscreen;
      } else {
        attempt([&] { screen_->handle(event); });
        run_errands();
      }
    }
  }

  void run_errands() {
    for (const Errand& errand : screen_->take_errands()) attempt([&] { run_errand(errand); });
  }

  void run_errand(const Errand& errand) {
    switch (errand.kind) {
      case Errand::Kind::Quit: running_ = false; return;
      case Errand::Kind::ShowChooser: return show_chooser();
      case Errand::Kind::ShowSignOn: return show_sign_on();
      case Errand::Kind::PlayGame: return launch_later({.game = errand.subject});
      case Errand::Kind::TakeScreenshot: screenshot_name_ = errand.subject; return;
    }
  }

  void follow_settings(Seconds elapsed) {
    since_settings_changed_ += elapsed;
    if (settings_ != applied_) {
      applied_ = settings_;
      since_settings_changed_ = {};
      configure_speakers();
    }
    if (!*is_shell_ && settings_.renderer != display_->backend()) open_display();
    if (since_settings_changed_ >= settings_delay && settings_ != stored_) store_settings();
  }

  void store_settings() {
    attempt([this] { store_changes(user_.settings_file, std::exchange(stored_, settings_), settings_); });
  }

  void show_frame(Seconds elapsed) {
    const scene::Viewport viewport = display_->prepare(screen_->presentation());
    frame_.clear();
    const game::Wipe wipe = screen_->describe(viewport, frame_);
    speakers_->play(frame_.sound);
    alerts_->advance(elapsed);
    if (!screenshot_name_) alerts_->describe(viewport, frame_);
    const render::steps::Canvas* const backdrop = screen_->backdrop();
    backdrop != nullptr ? display_->draw_over(*backdrop, frame_) : display_->draw(frame_, wipe, elapsed);
    if (screenshot_name_) attempt([this] { write_screenshot(*std::exchange(screenshot_name_, std::nullopt)); });
    display_->present();
  }

  void write_screenshot(const std::string& name) {
    const fs::path path = unused_numbered_path(user_.data / "screenshots" / (name + ".png"));
    write_file_atomically(path, display_->encode_png());
    alerts_->add(fmt::format("Saved {}", abbreviate_home(path)));
  }

  // The first run leaves a settings file, for the user to edit.
  void finish() {
    if (const std::optional<platform::WindowSize> size = display_->window().free_size()) {
      settings_.width = size->width;
      settings_.height = size->height;
    }
    if (std::error_code ignored; settings_ != stored_ || !fs::exists(user_.settings_file, ignored)) store_settings();
    screen_->finish();
  }

  const Options& options_;
  const UserFolders user_ = UserFolders::from_environment();
  std::shared_ptr<Alerts> alerts_ = std::make_shared<Alerts>();
  Diagnostics warn_;
  // A game's own menus ask for much art that they can do without, so what is lacking is told only to the terminal.
  std::shared_ptr<std::atomic<bool>> is_shell_ = std::make_shared<std::atomic<bool>>(false);
  Diagnostics warn_of_data_;

  Settings settings_;
  Settings applied_;
  Settings stored_;  // With the options' overrides, which so never reach the file.
  Seconds since_settings_changed_{};

  std::optional<Display> display_;
  std::optional<Speakers> speakers_;
  std::unique_ptr<Screen> screen_;
  scene::Frame frame_;
  std::optional<std::string> screenshot_name_;
  bool running_ = true;
};

}  // namespace

Outcome play(const Options& options, const Diagnostics& warn) { return Program(options, warn).run(); }

}  // namespace mesquite::player
