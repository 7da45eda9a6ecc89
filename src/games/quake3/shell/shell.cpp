// Starting up, and the order of a frame.
#include "games/quake3/shell/shell.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <limits>
#include <tuple>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "games/quake3/client/connection.hpp"
#include "games/quake3/shell/open_shell.hpp"
#include "games/quake3/shell/orders.hpp"
#include "games/quake3/shell/video_mode.hpp"

namespace mesquite::games::quake3 {
namespace {

// A game in this program waits for a slow frame, and a far server does not.
constexpr double longest_local_frame = 200;
constexpr double longest_frame = 5000;
// Dragging the window's edge reloads the art once.
constexpr int resizing_delay = 300;
constexpr int most_frames_with_failed_menus = 3;
constexpr std::size_t longest_complaint = 700;

int take_whole(double& amount) {
  const int whole = truncated(amount);
  amount -= whole;
  return whole;
}

[[noreturn]] void give_up_on_menus(const Assets& assets, std::string_view cause) {
  throw DataError(assets.path().folders().back()->name, fmt::format("its menus cannot run: {}", cause),
                  "Check that the game or mod is complete, and made for Quake III.");
}

}  // namespace

std::unique_ptr<game::Shell> open_shell(const std::shared_ptr<const Assets>& assets,
                                        const std::filesystem::path& user_folder, const game::Setup& setup) {
  // These throw what the menus would otherwise show, before there is a window.
  if (!setup.server.empty()) net::Address::resolve(setup.server, usual_server_port);
  if (!setup.map.empty() && !assets->files().contains(map_path(setup.map))) assets->map(setup.map);
  if (setup.messages) static_cast<void>(DemoReader(*setup.messages));
  return std::make_unique<Shell>(assets, user_folder, setup);
}

Shell::Shell(const std::shared_ptr<const Assets>& assets, const std::filesystem::path& user_folder, game::Setup setup)
    : setup_(std::move(setup)),
      environment_(assets, MachineChoice::of(setup_), UserFiles(user_folder / assets->path().folders().back()->name)),
      console_(environment_),
      keyboard_(environment_),
      steering_(environment_),
      settings_(environment_, keyboard_.bindings, UserFiles(user_folder / assets->path().folders().front()->name)),
      browser_(environment_),
      media_(environment_),
      server_(environment_, [this] {
        // The map is to be loaded from our own files, and with our own variables.
        if (session() == nullptr || visit_.is_local) return;
        leave();
        restart_media();
      }) {
  Cvars& cvars = environment_.cvars;
  declare_client_variables(cvars);
  cvars.declare("com_errorMessage", "", Cvar::ReadOnly);
  cvars.declare("com_maxfps", "0", Cvar::Archived);
  cvars.declare("cl_running", "1", Cvar::ReadOnly);
  cvars.declare("cl_currentServerAddress", "", Cvar::ReadOnly);
  cvars.declare("timedemo", "0");
  for (const char* const name : {"nextdemo", "activeAction"}) cvars.declare(name, "");
  // The menus show these before cgame has run.
  cvars.declare("cg_autoswitch", "1", Cvar::Archived);
  cvars.declare("cg_viewsize", "100", Cvar::Archived);
  cvars.declare("r_inGameVideo", "1", Cvar::Archived);
  define_commands();
  if (setup_.purpose == game::Purpose::Record) taping_ = Taping::Waiting;
}

Shell::~Shell() {
  leave();
  close_menus();
}

void Shell::finish() {
  disconnect("The server's player has quit");
  close_menus();
  settings_.store();
}

void Shell::execute(std::string_view text) {
  inputs_.emplace_back([this, line = std::string(text) + '\n'] { environment_.commands.append(line, Author::User); });
}

void Shell::complain(std::string_view message) {
  if (!failure_) failure_ = message;
}

void Shell::attempt(const std::function<void()>& action) {
  try {
    action();
  } catch (const GameFault& fault) {
    complain(fault.what());
  } catch (const DataError& error) {
    complain(error.what());
  }
}

void Shell::advance(game::Seconds elapsed, const game::Surroundings& surroundings) {
  surroundings_ = surroundings;
  is_advancing_ = true;
  spare_milliseconds_ += std::clamp(elapsed.count() * 1000, 0.0, longest_frame);
  const int milliseconds = std::min(take_whole(spare_milliseconds_),
                                    std::numeric_limits<std::int32_t>::max() / 2 - environment_.milliseconds);
  if (!std::exchange(has_started_, true)) start();
  follow_window();
  // Input counts from the start of the frame, so that a key has its whole effect at once.
  attempt([&] { take_input(milliseconds); });
  follow_preferences();
  environment_.milliseconds += milliseconds;
  browser_.listen();
  if (!failure_) attempt([&] { play(elapsed.count(), milliseconds); });
  settle();
  console_.slide_towards(keyboard_.is_caught_by(Keyboard::Console) ? 0.5F : 0, milliseconds);
  settings_.store_now_and_then();
  if (catching_menus() != nullptr) settings_.shared().watch_menus();
  is_advancing_ = false;
}

void Shell::start() {
  environment_.calendar_start = surroundings_.calendar_seconds;
  browser_.load_favourites();
  settings_.load(surroundings_.preferences);
  attempt([this] { environment_.commands.run_queued(); });
  environment_.cvars.set("fs_game", environment_.assets->mod_name());
  media_.viewport = surroundings_.viewport;
  media_.is_fullscreen = surroundings_.is_fullscreen;
  window_ = {media_.viewport, media_.is_fullscreen};
  publish_video_mode(environment_.cvars, media_.viewport, media_.is_fullscreen);
  attempt([this] { follow_setup(); });
}

void Shell::follow_setup() {
  Commands& commands = environment_.commands;
  const Orders orders = sort_orders(setup_.orders, environment_.cvars);
  if (setup_.skill) environment_.cvars.set("g_spSkill", std::to_string(*setup_.skill));
  if (setup_.has("timedemo")) environment_.cvars.set("timedemo", "1");
  commands.append(orders.settings, Author::User);
  commands.run_queued();
  if (change_mod(std::string(environment_.cvars.text("fs_game")), setup_)) return;
  if (const auto wish = video_mode_wish(environment_.cvars, window_.first, window_.second)) wishes_.push_back(*wish);

  const bool starts_a_game = setup_.messages || !setup_.server.empty() || !setup_.map.empty();
  if (starts_a_game) orders_for_the_game_ = orders.actions;
  if (setup_.messages) return begin_demo(*setup_.messages);
  if (!setup_.server.empty()) return connect(setup_.server);
  commands.append(starts_a_game ? fmt::format("map \"{}\"\n", setup_.map) : orders.actions, Author::User);
}

void Shell::follow_window() {
  const std::pair window(surroundings_.viewport, surroundings_.is_fullscreen);
  if (std::exchange(window_, window) == window) return;
  publish_video_mode(environment_.cvars, window.first, window.second);
  video_restart_time_ = environment_.milliseconds + resizing_delay;
}

void Shell::follow_preferences() {
  if (surroundings_.preferences == nullptr) return;
  settings_.shared().give_changes(*surroundings_.preferences);
  settings_.shared().take_changes(*surroundings_.preferences);
}

bool Shell::can_wait() const {
  return phase() == Phase::Active && (session()->is_demo() || (visit_.is_local && !server_.is_listening()));
}

// The menus pause by the same variable, and what they have paused stays so.
void Shell::follow_hold() {
  Cvars& cvars = environment_.cvars;
  const bool holds = surroundings_.is_held && visit_.is_local && can_wait();
  if (holds ? cvars.integer("cl_paused") != 0 : !visit_.is_held) return;
  visit_.is_held = holds;
  cvars.set("cl_paused", holds ? "1" : "0");
}

void Shell::follow_seek() {
  const std::optional<game::Seconds> position = std::exchange(wanted_position_, std::nullopt);
  if (!position || session() == nullptr || visit_.is_timed) return;
  // The loading screen would only flash.
  const auto interlude = std::exchange(surroundings_.interlude, [] {});
  session()->seek(std::llround(position->count() * 1000));
  surroundings_.interlude = interlude;
}

void Shell::play(double seconds, int milliseconds) {
  // The main menu sets it whenever it opens.
  if (environment_.cvars.integer("sv_killserver") != 0 && server_.is_running()) disconnect("The server was ended");
  environment_.cvars.set("sv_killserver", "0");
  if (!menus_ && session() == nullptr) settle();
  environment_.commands.run_queued();
  follow_hold();
  follow_seek();

  const bool is_demo = session() != nullptr && session()->is_demo();
  const double demo_speed = surroundings_.is_held ? 0 : surroundings_.demo_speed;
  const bool is_far = session() != nullptr && !visit_.is_local && !is_demo;
  const float scale = environment_.cvars.number("timescale");
  spare_game_milliseconds_ += std::min(milliseconds * (scale > 0 && !is_far ? double{scale} : 1),
                                       is_far ? longest_frame : longest_local_frame) *
                              (is_demo ? demo_speed : 1);
  const int game_milliseconds = take_whole(spare_game_milliseconds_);
  server_.advance(game_milliseconds);
  if (server_.take_new_map()) join_local_server();
  if (visit_.is_local && !server_.is_running()) disconnect("The server has stopped");
  if (session() == nullptr) return;

  if (visit_.has_begun) visit_.timed_seconds += seconds;
  const ReceivedSnapshot* const snapshot = session()->state().latest_snapshot();
  const auto pitch_offset = static_cast<std::int16_t>(snapshot != nullptr ? snapshot->player.delta_angles[0] : 0);
  session()->advance(game_milliseconds, steering_.take_command({.milliseconds = milliseconds,
                                                                .zoom_sensitivity = session()->sensitivity(),
                                                                .level_pitch = pitch_offset * (-360.0F / 65536),
                                                                .is_typing = keyboard_.catchers() != 0,
                                                                .is_any_key_down = keyboard_.is_any_down()}));
  if (phase() == Phase::Active && !std::exchange(visit_.has_begun, true)) note_beginning();
}

void Shell::settle() {
  if (video_restart_time_ && environment_.milliseconds >= *video_restart_time_) attempt([this] { restart_video(); });
  if (session() != nullptr) {
    if (const std::optional<Ending> ending = session()->ending()) attempt([&] { note_ending(*ending); });
  }
  // A demo waits at its end, unless there is something to do next.
  if (session() != nullptr && session()->is_at_demos_end() && !environment_.cvars.text("nextdemo").empty())
    attempt([this] { note_ending({Ending::Kind::DemoOver}); });
  if (is_showing_film_ && !media_.cinema().film()) end_film();

  frames_with_failed_menus_ = menus_ && menus_->has_failed() ? frames_with_failed_menus_ + 1 : 0;
  if (failure_) {
    std::string message = *failure_;
    if (frames_with_failed_menus_ >= most_frames_with_failed_menus) give_up_on_menus(*environment_.assets, message);
    if (setup_.has("timedemo") && setup_.messages)
      throw DataError(setup_.messages->name, message, "It cannot be timed.");
    environment_.print(fmt::format("^1{}\n", message));
    disconnect("The server has failed");
    failure_.reset();
    is_media_stale_ = true;
    orders_for_the_game_.clear();
    std::ranges::replace(message, '\n', ' ');
    environment_.cvars.set("com_errorMessage", message.substr(0, longest_complaint));
  }
  if (session() != nullptr || is_showing_film_) return;
  try {
    if (is_media_stale_) restart_media();
    if (menus_ && !keyboard_.is_caught_by(Keyboard::Menus)) menus_->show(Menus::Page::Main);
  } catch (const GameFault& fault) {
    give_up_on_menus(*environment_.assets, fault.what());
  }
}

void Shell::close_menus() {
  if (menus_) attempt([this] { menus_->stop(); });
  menus_.reset();
  text_.reset();
  keyboard_.set_catcher(Keyboard::Menus, false);
  environment_.cvars.set("cl_paused", "0");
}

void Shell::reopen_menus() {
  // A map that is being loaded afresh has no snapshot yet.
  if (session() == nullptr || session()->state().latest_snapshot() == nullptr) steering_.face_ahead();
  text_.emplace(media_.composer());
  menus_
      .emplace(
          environment_, media_, keyboard_, browser_, [this] { return Menus::Visit{session(), visit_.name}; },
          [this] { return surroundings_.clipboard(); })
      .start(session() != nullptr && phase() != Phase::Active);
}

void Shell::restart_media() {
  close_menus();
  media_.restart();
  is_media_stale_ = false;
  reopen_menus();
}

void Shell::restart_video() {
  video_restart_time_.reset();
  std::tie(media_.viewport, media_.is_fullscreen) = window_;
  publish_video_mode(environment_.cvars, window_.first, window_.second);
  if (session() == nullptr) {
    is_media_stale_ = true;
  } else if (!session()->reload() && session()->state().game_states() == 0) {
    restart_media();
  }
}

void Shell::show_loading() {
  if (is_advancing_) surroundings_.interlude();
}

game::ShellState Shell::state() const {
  std::string activity;
  if (phase() == Phase::Active) {
    activity = printable(session()->state().server_info("mapname").substr(0, 64));
    const bool is_paused =
        session()->is_demo() ? surroundings_.is_held : visit_.is_local && environment_.cvars.integer("sv_paused") != 0;
    if (is_paused) activity += " (paused)";
  } else if (session() != nullptr) {
    activity = "Loading";
  }
  std::optional<game::DemoPlace> demo;
  if (session() != nullptr && session()->is_demo()) {
    demo = {visit_.demo_file, std::chrono::milliseconds(session()->demo_position()),
            std::chrono::milliseconds(session()->demo_length())};
  }
  std::optional<std::size_t> bytes_recorded;
  if (taping_ == Taping::Waiting || taping_ == Taping::Running) bytes_recorded = tape_.size();
  // In a demo the pointer is for its bar.
  const bool wants_mouse = !demo || (keyboard_.catchers() & (Keyboard::Menus | Keyboard::ClientGame)) != 0;
  constexpr int fastest_rate = 1000;  // The modules count in milliseconds.
  return {.activity = activity,
          .demo = demo,
          .is_playing = phase() == Phase::Active && !demo,
          .can_wait = can_wait(),
          .bytes_recorded = bytes_recorded,
          .captures_mouse = wants_mouse && (window_.second || !keyboard_.is_caught_by(Keyboard::Console)),
          .takes_text = (keyboard_.catchers() & (Keyboard::Console | Keyboard::Menus | Keyboard::Chat)) != 0,
          .is_timed = visit_.is_timed,
          .frame_limit = std::clamp(environment_.cvars.integer("com_maxfps"), 0, fastest_rate)};
}

}  // namespace mesquite::games::quake3
