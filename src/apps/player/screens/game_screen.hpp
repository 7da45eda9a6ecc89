// A game in the window. It decides whether a key is for the menus, the demo's controls, the program or the game.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "apps/player/input/input_state.hpp"
#include "apps/player/menus/game_menus.hpp"
#include "apps/player/player.hpp"
#include "apps/player/screens/screen.hpp"
#include "apps/player/sitting/file_watch.hpp"
#include "apps/player/sitting/replay_controls.hpp"
#include "apps/player/sitting/sitting.hpp"
#include "apps/player/steps/steps_viewer.hpp"

namespace mesquite::player {

class GameScreen final : public Screen {
 public:
  // Begins as the options say. Throws DataError.
  GameScreen(catalog::Opened opened, const Options& options, Settings& settings,
             const std::filesystem::path& data_folder, Diagnostics warn);

  void handle(const platform::Event& event) override;
  void advance(Seconds elapsed) override;
  Presentation presentation() const override;
  game::Wipe describe(const scene::Viewport& viewport, scene::Frame& frame) override;
  const render::steps::Canvas* backdrop() const override { return steps_ ? steps_->page() : nullptr; }

  Sitting& sitting() { return sitting_; }
  // One after another. Throws DataError if the first cannot be played.
  void watch(std::vector<File> demos, game::Purpose purpose = game::Purpose::Replay);
  void load(const std::filesystem::path& path);

 private:
  void begin(std::vector<File> demos, const Options& options);
  game::Demo read_demo(const File& file) const;

  void on(const platform::Press& press);
  void on(const platform::Release& release);
  void on(const platform::Text& text);
  void on(const platform::MouseMotion& motion);
  void on(const platform::Sticks& sticks) { input_.move_sticks(sticks); }
  void on(const platform::ControllerChange& change);
  void on(const platform::Focus& focus) { focused_ = focus.gained; }
  void on(const auto& /*the_programs_own*/) {}
  bool press_while_watching(const platform::Press& press);
  void press_in_steps(const platform::Press& press);
  bool is_bound(Action action, const platform::Press& press) const;
  void perform(Action action);
  void open_steps();
  void describe_steps(const scene::Viewport& viewport, scene::Frame& frame);

  // In console_wishes.cpp.
  bool is_for_console(const platform::Press& press);
  void advance_console(Seconds elapsed);
  void grant(const game::Wish& wish);
  File demo_named(const game::Wish& wish) const;

  bool is_console_open() const { return sitting_.console() != nullptr && sitting_.console()->is_open(); }
  // The player's attention is elsewhere, and if it can, the game then waits.
  bool is_distracted() const;
  bool is_held() const;
  void advance_match(Match& match, Seconds elapsed);
  void close_game();
  void time_demo(Match& match);
  void turn_to_demo(int direction);
  void reload();
  void quit();
  void notify(std::string text);
  void play_sound(game::MenuSound sound);

  Settings& settings_;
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
  Menu menu_;
  GameMenus menus_;
  InputState input_;
  ReplayControls replay_controls_;
  std::optional<StepsViewer> steps_;  // While it is open.
  std::optional<FileWatch> file_watch_;

  std::vector<File> demos_;
  std::size_t demo_shown_ = 0;
  scene::Viewport viewport_ = scene::classic_viewport;
  bool focused_ = true;
  std::string notice_;
  Seconds clock_{};
  Seconds notice_ends_{};
  std::optional<Seconds> quits_at_;
  std::shared_ptr<const scene::SoundCue> menu_sound_;
};

}  // namespace mesquite::player
