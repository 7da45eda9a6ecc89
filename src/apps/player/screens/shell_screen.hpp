// A game that brings its own menus, console and key bindings.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "apps/player/player.hpp"
#include "apps/player/screens/screen.hpp"
#include "apps/player/settings/settings.hpp"
#include "game/shell.hpp"
#include "platform/window.hpp"

namespace mesquite::player {

class ShellScreen final : public Screen {
 public:
  struct Services {
    std::function<platform::Window&()> window;
    std::function<void()> show_frame;
    std::function<void(std::string_view line)> echo;
    Diagnostics warn;
    Diagnostics warn_of_data;
  };

  // Null if the game has no shell. It needs no window until it advances. Throws DataError.
  static std::unique_ptr<ShellScreen> open(const catalog::Opened& opened, const Options& options, Settings& settings,
                                           const std::filesystem::path& data_folder, Services services);

  void handle(const platform::Event& event) override;
  void advance(Seconds elapsed) override;
  Presentation presentation() const override;
  game::Wipe describe(const scene::Viewport& viewport, scene::Frame& frame) override;

  const game::Content& content() const { return *content_; }
  std::optional<game::Timing> timing() const { return shell_->timing(); }
  // Both throw DataError.
  void watch(File demo);
  void finish();

 private:
  ShellScreen(Settings& settings, Services services) : settings_(settings), services_(std::move(services)) {}

  game::Surroundings surroundings();
  void show_progress();
  void grant(const game::ShellWish& wish);
  void change_mod(const game::ShellWish& wish);
  void restart(std::shared_ptr<const game::Content> content, const game::Setup& setup);
  void echo_printed();

  Settings& settings_;
  Services services_;
  std::filesystem::path user_folder_;
  game::Setup lasting_setup_;
  std::shared_ptr<const game::Content> content_;
  std::unique_ptr<game::Shell> shell_;

  std::optional<Clock::time_point> last_advance_;
  Clock::time_point next_progress_;
  std::string unfinished_line_;
  bool has_focus_ = true;
};

}  // namespace mesquite::player
