// A game that brings its own menus, console and key bindings. The keys that it leaves spare do what they do elsewhere.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "apps/player/demos/demo_list.hpp"
#include "apps/player/demos/recorder.hpp"
#include "apps/player/demos/replay_controls.hpp"
#include "apps/player/demos/shell_transport.hpp"
#include "apps/player/player.hpp"
#include "apps/player/screens/plain_screen.hpp"
#include "game/shell.hpp"
#include "platform/window.hpp"

namespace mesquite::player {

class ShellScreen final : public PlainScreen {
 public:
  struct Services {
    std::function<scene::Viewport()> viewport;
    std::function<void(platform::WindowSize)> resize;
    std::function<void()> show_frame;
    std::function<void(std::string_view line)> echo;
    Diagnostics warn;
    Diagnostics warn_of_data;
  };

  // Null if the game has no shell. It needs no window until it advances. Throws DataError.
  static std::unique_ptr<ShellScreen> open(const catalog::Opened& opened, const Options& options, Settings& settings,
                                           const std::filesystem::path& data_folder, Services services);

  void advance(Seconds elapsed) override;
  Presentation presentation() const override;
  game::Wipe describe(const scene::Viewport& viewport, scene::Frame& frame) override;
  bool take_dropped(const std::vector<std::filesystem::path>& paths) override;
  void finish() override;
  void report(Outcome& outcome) const override;

 private:
  ShellScreen(Settings& settings, Services services) : PlainScreen(settings), services_(std::move(services)) {}

  void press(const platform::Press& press) override { shell_->press(press.input); }
  void type(std::string_view utf8) override { shell_->type(utf8); }
  void move_mouse(const platform::MouseMotion& motion) override;
  void release(const std::string& input) override { shell_->release(input); }
  void release_all() override { shell_->release_all(); }
  void move_sticks(const platform::Sticks& sticks) override;
  std::string game_id() const override { return content_->identity().id; }
  bool is_playing() const override { return shell_->state().is_playing; }
  void perform(Action action) override;

  bool is_watching() const;
  bool is_held() const;
  game::Surroundings surroundings();
  void show_progress();
  void take_spare(const game::SpareInput& spare);
  void press_in_its_menus(const platform::Press& press);
  bool press_while_watching(const platform::Press& press);
  void follow_demo(Seconds elapsed);
  void turn_to_demo(int direction);
  void follow_recording(Seconds elapsed);
  void finish_recording();
  void grant(const game::ShellWish& wish);
  void change_mod(const game::ShellWish& wish);
  void restart(std::shared_ptr<const game::Content> content, game::Setup setup);
  void or_warn(const std::function<void()>& action) const;
  void echo_printed();

  Services services_;
  std::filesystem::path user_folder_;
  game::Setup lasting_setup_;
  bool is_timing_ = false;
  std::shared_ptr<const game::Content> content_;
  std::unique_ptr<game::Shell> shell_;

  ShellTransport transport_;
  ReplayControls replay_controls_;
  DemoList demos_;
  std::optional<Recorder> recorder_;

  std::optional<Clock::time_point> last_advance_;
  Clock::time_point next_progress_;
  std::string unfinished_line_;
};

}  // namespace mesquite::player
