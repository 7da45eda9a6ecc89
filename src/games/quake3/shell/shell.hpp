// For this folder alone. Its functions are in shell.cpp (the frame), visits.cpp (starting and ending games),
// shell_input.cpp, shell_commands.cpp and shell_drawing.cpp.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "game/shell.hpp"
#include "games/quake3/client/client_shell.hpp"
#include "games/quake3/client/media.hpp"
#include "games/quake3/client/session.hpp"
#include "games/quake3/common/environment.hpp"
#include "games/quake3/shell/browser/browser.hpp"
#include "games/quake3/shell/drop_down.hpp"
#include "games/quake3/shell/keyboard.hpp"
#include "games/quake3/shell/local_server.hpp"
#include "games/quake3/shell/menus.hpp"
#include "games/quake3/shell/steering.hpp"
#include "games/quake3/shell/stored_settings.hpp"

namespace mesquite::games::quake3 {

class Shell final : public game::Shell, private ClientShell {
 public:
  Shell(const std::shared_ptr<const Assets>& assets, const std::filesystem::path& user_folder, game::Setup setup);
  ~Shell() override;

  void press(std::string_view input) override;
  void release(std::string_view input) override;
  void release_all() override;
  void type(std::string_view utf8) override;
  void move_mouse(int right, int down) override;
  void move_sticks(const game::StickPositions& sticks) override;
  void execute(std::string_view text) override;
  void complain(std::string_view message) override;
  void watch(File demo) override;
  void seek(game::Seconds position) override { wanted_position_ = position; }

  void advance(game::Seconds elapsed, const game::Surroundings& surroundings) override;
  void describe(scene::Frame& frame) override;

  game::ShellState state() const override;
  std::vector<game::ShellWish> take_wishes() override { return std::exchange(wishes_, {}); }
  std::vector<game::SpareInput> take_spare_inputs() override { return std::exchange(spare_inputs_, {}); }
  Bytes recording() const override;
  std::string take_printed() override { return console_.take_printed(); }
  std::optional<game::Timing> timing() const override { return timing_; }
  void finish() override;

 private:
  // A stay on a server, or the playing of a demo.
  struct Visit {
    std::unique_ptr<Session> session;
    std::string name;
    std::string demo_file;
    bool is_local = false;
    bool is_timed = false;
    bool has_begun = false;
    bool is_taped = false;
    bool is_held = false;  // It set cl_paused for the host's sake.
    double timed_seconds = 0;
  };

  // ClientShell.
  bool is_key_down(int key) const override { return keyboard_.is_down(key); }
  int key_bound_to(std::string_view command) const override { return keyboard_.key_bound_to(command); }
  int key_catchers() const override { return keyboard_.catchers(); }
  void set_key_catchers(int catchers) override { keyboard_.set_catchers_for_module(catchers); }
  void close_menus() override;
  void reopen_menus() override;
  void show_loading() override;
  void clear_notices() override { console_.forget_recent(); }

  // What it throws is dealt with in `settle`, when no module is running.
  void attempt(const std::function<void()>& action);
  void start();
  void follow_setup();
  void follow_window();
  void follow_preferences();
  void follow_hold();
  void follow_seek();
  void play(double seconds, int milliseconds);
  void settle();
  void restart_media();
  void restart_video();

  Session* session() const { return visit_.session.get(); }
  Phase phase() const { return session() != nullptr ? session()->phase() : Phase::Disconnected; }
  bool can_wait() const;
  void join_local_server();
  void connect(const std::string& name);
  void begin_demo(File demo);
  void show_film(const Words& words);
  void end_film();
  void begin_visit(Visit visit);
  void note_beginning();
  void note_ending(const Ending& ending);
  void leave();
  void disconnect(std::string_view reason);
  void run_variable(std::string_view name);
  // Returns false if that is the mod that is loaded.
  bool change_mod(std::string_view name, game::Setup setup);

  void take_input(int milliseconds);
  void take_press(const std::string& input);
  void take_release(const std::string& input);
  void take_text(std::string_view text);
  void take_motion(int right, int down);
  void offer_to_host(const std::string& input, std::optional<Key> key, bool is_repeat);
  void route_key(Key key, bool is_repeat);
  void press_escape();
  void press_in_chat(Key key);
  void press_in_menus(Key key);
  void toggle_console();
  Menus* catching_menus() { return menus_ && keyboard_.is_caught_by(Keyboard::Menus) ? &*menus_ : nullptr; }

  void define_commands();
  void define_visit_commands();
  void define_chat_commands();
  void play_demo(const Words& words);
  void choose_model(const Words& words);
  bool pass_on(const Words& words);

  void draw();
  void draw_game();
  void draw_console();

  game::Setup setup_;
  game::Surroundings surroundings_;
  Environment environment_;
  DropDown console_;
  Keyboard keyboard_;
  Steering steering_;
  StoredSettings settings_;
  Browser browser_;
  Media media_;
  LocalServer server_;
  std::optional<Menus> menus_;
  std::optional<ScreenText> text_;
  // The recording that the setup asked for, which is of the first visit to a server that begins.
  enum class Taping : std::uint8_t { Off, Waiting, Running, Done };
  Taping taping_ = Taping::Off;
  DemoWriter tape_;
  Visit visit_;

  std::vector<std::function<void()>> inputs_;
  std::map<std::string, std::optional<Key>> held_inputs_;
  std::vector<game::SpareInput> spare_inputs_;
  std::optional<game::Seconds> wanted_position_;
  game::StickPositions sticks_;
  bool is_to_drop_text_ = false;

  double spare_milliseconds_ = 0;
  double spare_game_milliseconds_ = 0;
  bool has_started_ = false;
  bool is_advancing_ = false;
  bool is_media_stale_ = true;
  bool is_showing_film_ = false;
  std::optional<std::int32_t> video_restart_time_;
  std::pair<scene::Viewport, bool> window_;
  std::string orders_for_the_game_;
  std::string last_server_;
  std::optional<std::string> failure_;
  int frames_with_failed_menus_ = 0;
  std::optional<game::Timing> timing_;
  std::vector<game::ShellWish> wishes_;
};

}  // namespace mesquite::games::quake3
