// A game in the window. It decides whether a key is for the console, the demo's controls, the program or the game.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "apps/player/demos/demo_list.hpp"
#include "apps/player/demos/replay_controls.hpp"
#include "apps/player/input/input_state.hpp"
#include "apps/player/menus/game_menus.hpp"
#include "apps/player/player.hpp"
#include "apps/player/screens/play_screen.hpp"
#include "apps/player/sitting/file_watch.hpp"
#include "apps/player/sitting/sitting.hpp"
#include "apps/player/steps/steps_viewer.hpp"

namespace mesquite::player {

class GameScreen final : public PlayScreen {
 public:
  // Begins as the options say. Throws DataError.
  GameScreen(catalog::Opened opened, const Options& options, Settings& settings,
             const std::filesystem::path& data_folder, Diagnostics warn);

  void handle(const platform::Event& event) override;
  void advance(Seconds elapsed) override;
  Presentation presentation() const override;
  game::Wipe describe(const scene::Viewport& viewport, scene::Frame& frame) override;
  const render::steps::Canvas* backdrop() const override { return steps_ ? steps_->page() : nullptr; }
  bool take_dropped(const std::vector<std::filesystem::path>& paths) override;
  void finish() override { sitting_.finish_recording(); }
  void report(Outcome& outcome) const override;

  Sitting& sitting() { return sitting_; }

 private:
  void begin(std::vector<File> demos, const Options& options);

  void press(const platform::Press& press) override;
  void type(std::string_view utf8) override;
  void move_mouse(const platform::MouseMotion& motion) override;
  void release(const std::string& input) override;
  void release_all() override { input_.release_all(); }
  void move_sticks(const platform::Sticks& sticks) override { input_.move_sticks(sticks); }
  std::string game_id() const override { return sitting_.content().identity().id; }
  bool is_playing() const override { return sitting_.is_playing(); }
  void open_menu() override { menus_.open_main(); }
  std::vector<game::MenuItemPlace> menu_places() const override;
  void perform(Action action) override;
  void press_in_steps(const platform::Press& press);
  void open_steps();
  void describe_steps(const scene::Viewport& viewport, scene::Frame& frame);

  // In game_demos.cpp. `watch` throws DataError if the first cannot be played.
  void watch(std::vector<File> demos, game::Purpose purpose = game::Purpose::Replay);
  game::Demo read_demo(const File& file) const;
  void turn_to_demo(int direction);
  bool press_while_watching(const platform::Press& press);
  void time_demo(Match& match);

  // In console_wishes.cpp.
  bool is_for_console(const platform::Press& press);
  void advance_console(Seconds elapsed);
  void grant(const game::Wish& wish);
  File demo_named(const game::Wish& wish) const;

  bool is_console_open() const { return sitting_.console() != nullptr && sitting_.console()->is_open(); }
  // The player's attention is elsewhere, and if it can, the game then waits.
  bool is_distracted() const;
  bool is_held() const;
  // Returns whether it did.
  bool rewind_if_asked(Match& match, Seconds elapsed);
  void advance_match(Match& match, Seconds elapsed);
  void close_game();
  void reload();
  void quit();
  void play_sound(game::MenuSound sound);

  Diagnostics warn_;
  catalog::Request request_;
  std::filesystem::path data_folder_;
  bool timing_;
  // If the console asked for the timing, the program goes on afterwards.
  struct Stopwatch {
    Clock::time_point start = Clock::now();
    std::size_t frames = 0;
  };
  std::optional<Stopwatch> stopwatch_;

  Sitting sitting_;
  GameMenus menus_;
  InputState input_;
  ReplayControls replay_controls_;
  std::optional<StepsViewer> steps_;  // While it is open.
  std::optional<FileWatch> file_watch_;

  DemoList demos_;
  scene::Viewport viewport_ = scene::classic_viewport;
  std::optional<Seconds> quits_at_;
  std::shared_ptr<const scene::SoundCue> menu_sound_;
};

}  // namespace mesquite::player
