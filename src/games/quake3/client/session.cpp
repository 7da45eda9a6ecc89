#include "games/quake3/client/session.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "games/quake3/client/client_game.hpp"
#include "games/quake3/client/connection.hpp"
#include "games/quake3/client/demo_track.hpp"
#include "games/quake3/client/recording.hpp"
#include "games/quake3/client/server_clock.hpp"
#include "games/quake3/client/server_files.hpp"
#include "games/quake3/client/server_variables.hpp"

namespace mesquite::games::quake3 {

// It has either a connection or a demo.
struct Session::Parts {
  Environment& environment;
  Media& media;
  ClientShell& shell;

  std::optional<ServerVariables> server_variables;
  std::optional<Connection> connection;
  std::optional<Recording> recording;
  DemoWriter* copy = nullptr;
  ServerClock clock;
  std::int64_t now = 0;
  std::string missing_paks;

  std::optional<DemoTrack> demo;
  Pace pace = Pace::RealTime;
  std::size_t timed_frames = 0;
  bool is_at_end = false;

  Phase phase = Phase::AwaitingGameState;  // Once the handshake is done.
  int game_states_loaded = 0;
  std::int32_t last_command_seen = 0;
  std::int32_t server_time = 0;
  MoveLog moves;
  std::optional<ClientGame> game;
  std::optional<Ending> ending;

  const ClientState& state() const { return demo ? demo->state() : connection->state(); }
  bool has_new_map() const { return state().game_states() != game_states_loaded; }

  // Failure ends the session. The module is not destroyed here, since it may be further up the stack.
  void attempt(auto&& action) {
    if (ending) return;
    try {
      action();
    } catch (const GameFault& fault) {
      drop(fault.what());
    } catch (const DataError& error) {
      drop(error.what());
    }
  }

  template <class Result>
  Result ask_game(Result otherwise, auto&& question) {
    if (game && phase >= Phase::Loading) attempt([&] { otherwise = question(*game); });
    return otherwise;
  }
  void tell_game(auto&& action) {
    if (game && phase >= Phase::Loading) attempt([&] { action(*game); });
  }

  void drop(std::string message) {
    // A pure server says only that the client is impure.
    if (!missing_paks.empty() && phase != Phase::Active && !message.ends_with(missing_paks))
      message += "\n" + missing_paks;
    if (!ending) ending = Ending{.message = std::move(message)};
  }

  void stop_game() {
    if (!game) return;
    game->stop();
    last_command_seen = game->last_command_seen();
    game.reset();
  }

  void start_game(std::shared_ptr<const Assets> assets) {
    shell.close_menus();
    media.restart(std::move(assets));
    shell.reopen_menus();
    start_module();
  }

  void start_module() {
    ClientGame::Send send;
    if (connection) send = [this](std::string_view command) { connection->add_command(command); };
    game.emplace(environment, media, shell, state(), moves, std::move(send));
    phase = Phase::Loading;
    game->start(last_command_seen);
    // The module has only now declared its cheats.
    adopt_system_info();
  }

  void load_map() {
    phase = Phase::AwaitingGameState;
    stop_game();
    game_states_loaded = state().game_states();
    std::shared_ptr<const Assets> assets = media.own_assets();
    if (connection && !connection->is_local()) {
      if (std::optional<std::string> mod = other_mod_of(state(), *assets)) {
        const std::string what = mod->empty() ? "the game without a mod" : "the mod " + *mod;
        ending = Ending{Ending::Kind::NeedsOtherMod, fmt::format("The server plays {}.", what), std::move(*mod)};
        return;
      }
      missing_paks = describe_missing_paks(state(), *assets);
      if (!missing_paks.empty()) environment.print(missing_paks + "\n");
      assets = assets_allowed_by(state(), assets);
    }
    require_files_for(state(), *assets);
    moves.blank();
    server_time = 0;
    environment.cvars.set("cl_paused", "0");
    start_game(assets);
    if (connection) connection->add_command(proof_of_paks(state(), *assets));
    phase = Phase::AwaitingSnapshot;
  }

  void adopt_system_info() {
    if (server_variables) server_variables->adopt(state().config_strings()[system_info_string]);
  }

  void enter_game_if_ready() {
    const ReceivedSnapshot* const snapshot = state().latest_snapshot();
    if (phase != Phase::AwaitingSnapshot || snapshot == nullptr || (snapshot->flags & Snapshot::NotActive) != 0) return;
    phase = Phase::Active;
    server_time = snapshot->server_time;
    clock = ServerClock(now, server_time);
  }

  void hear_server() {
    bool has_snapshot = false;
    connection->receive(now, [&](ByteSpan message, const News& news) {
      has_snapshot = has_snapshot || news.has_snapshot;
      if (news.changes_system_info) adopt_system_info();
      if (recording) recording->add(message, news, state());
      if (recording && recording->is_full()) recording.reset();
      if (copy != nullptr && !copy->is_full()) copy->add(message, news, state());
    });
    if (has_new_map()) load_map();
    if (has_snapshot && phase == Phase::Active) clock.hear(now, state().latest_snapshot()->server_time);
    enter_game_if_ready();
  }

  void play(int milliseconds, UserCommand move) {
    const Cvars& cvars = environment.cvars;
    const bool is_paused = connection->is_local() && phase == Phase::Active && cvars.integer("sv_paused") != 0 &&
                           cvars.integer("cl_paused") != 0;
    if (!is_paused) now += milliseconds;
    hear_server();
    if (is_paused || ending) return;
    if (phase == Phase::Active) server_time = clock.read(now, cvars.integer("cl_timeNudge"));
    const bool has_map = phase >= Phase::AwaitingSnapshot;
    if (has_map) {
      move.server_time = server_time;
      move.weapon = game->weapon();
      moves.add(move);
    }
    connection->refuse_deltas(recording && recording->is_waiting());
    connection->send(now, has_map ? &moves : nullptr);
  }

  bool read_demo() {
    is_at_end = !demo->read_message();
    if (!is_at_end && has_new_map()) load_map();
    if (is_at_end && (pace == Pace::Timed || phase != Phase::Active)) ending = Ending{Ending::Kind::DemoOver};
    if (is_at_end && !ending) server_time = state().latest_snapshot()->server_time;
    return !is_at_end && !ending;
  }

  std::int64_t demo_position() const {
    const std::int64_t ahead =
        phase == Phase::Active ? lead_of(state().latest_snapshot()->server_time, server_time) : 0;
    return std::clamp<std::int64_t>(demo->time() - ahead, 0, demo->length());
  }

  void seek(std::int64_t target) {
    constexpr int longest_stride = 500;
    if (const std::int64_t stride = target - demo_position(); stride >= 0 && stride <= longest_stride)
      return move_demo_on(static_cast<int>(stride));
    stop_game();
    demo->wind_to(target);
    is_at_end = false;
    last_command_seen = state().commands().latest();
    media.sounds().stop_all();
    has_new_map() ? load_map() : start_module();
    phase = Phase::AwaitingSnapshot;
    enter_game_if_ready();
    if (phase == Phase::Active) move_demo_on(static_cast<int>(target - demo->time()));
  }

  void watch(int milliseconds) {
    // The time that loading takes would otherwise be skipped.
    if (has_new_map()) return load_map();
    if (phase != Phase::Active) {
      while (phase != Phase::Active && read_demo()) enter_game_if_ready();
      milliseconds = 0;
    }
    if (ending) return;
    if (pace == Pace::Timed) {
      ++timed_frames;
      milliseconds = timed_frame_length;
    }
    move_demo_on(environment.cvars.integer("cl_freezeDemo") == 0 ? milliseconds : 0);
  }

  void move_demo_on(int milliseconds) {
    server_time = advanced_by(server_time, milliseconds);
    while (phase == Phase::Active && server_time >= state().latest_snapshot()->server_time) {
      if (!read_demo()) return;
    }
    if (phase != Phase::Active) return;
    const std::int32_t next_time = state().latest_snapshot()->server_time;
    if (std::int64_t{next_time} - server_time > longest_demo_gap) server_time = next_time - longest_demo_gap;
  }
};

std::optional<File> find_demo(const Environment& environment, std::string_view name) {
  for (const std::string& path : demo_paths(name)) {
    if (std::optional<File> file = environment.find_file(path)) return file;
  }
  return {};
}

Session::Session(Environment& environment, Media& media, ClientShell& shell, Link server)
    : parts_(new Parts{environment, media, shell}) {
  // A local server has the very same variables.
  if (!server.is_local()) parts_->server_variables.emplace(environment.cvars);
  parts_->connection.emplace(environment, std::move(server));
}

Session::Session(Environment& environment, Media& media, ClientShell& shell, File demo, Pace pace)
    : parts_(new Parts{environment, media, shell}) {
  declare_client_variables(environment.cvars);
  parts_->demo.emplace(std::move(demo));
  parts_->pace = pace;
  if (pace == Pace::RealTime) parts_->demo->survey();
}

Session::~Session() {
  parts_->ending.reset();
  parts_->attempt([&] { parts_->stop_game(); });
  parts_->media.sounds().stop_all();
}

void Session::advance(int milliseconds, UserCommand move) {
  parts_->attempt([&] {
    if (parts_->demo) {
      parts_->watch(milliseconds);
    } else {
      parts_->play(milliseconds, move);
    }
  });
}

void Session::draw() {
  parts_->tell_game([&](ClientGame& game) { game.draw(parts_->server_time); });
}

void Session::await_new_map() { parts_->phase = Phase::AwaitingGameState; }

bool Session::reload() {
  if (phase() < Phase::AwaitingSnapshot) return false;
  parts_->attempt([&] {
    const Phase phase = std::exchange(parts_->phase, Phase::AwaitingGameState);
    parts_->stop_game();
    parts_->start_game(parts_->environment.assets);
    parts_->phase = phase;
  });
  return true;
}

Phase Session::phase() const {
  if (parts_->ending) return Phase::Disconnected;
  const Phase joining = parts_->connection ? parts_->connection->handshake().phase() : Phase::AwaitingGameState;
  return joining < Phase::AwaitingGameState ? joining : parts_->phase;
}

const std::optional<Ending>& Session::ending() const { return parts_->ending; }
bool Session::is_demo() const { return parts_->demo.has_value(); }
const ClientState& Session::state() const { return parts_->state(); }
std::int32_t Session::server_time() const { return parts_->server_time; }
int Session::requests_sent() const { return parts_->connection ? parts_->connection->handshake().requests_sent() : 0; }
std::string Session::server_remark() const { return parts_->connection ? parts_->connection->server_remark() : ""; }
std::size_t Session::timed_frames() const { return parts_->timed_frames; }

std::int64_t Session::demo_position() const { return parts_->demo_position(); }
std::int64_t Session::demo_length() const { return parts_->demo->length(); }
bool Session::is_at_demos_end() const { return parts_->is_at_end; }

void Session::seek(std::int64_t position) {
  if (!is_demo() || phase() != Phase::Active) return;
  parts_->attempt([&] { parts_->seek(std::clamp<std::int64_t>(position, 0, demo_length())); });
}

bool Session::obey(const Words& command) {
  return parts_->ask_game(false, [&](ClientGame& game) { return game.obey(command); });
}

bool Session::tell_server(std::string_view command) {
  if (!parts_->connection || phase() < Phase::AwaitingGameState) return false;
  parts_->attempt([&] { parts_->connection->add_command(command); });
  return true;
}

std::vector<std::string> Session::command_names() const {
  if (!parts_->game) return {};
  return {parts_->game->command_names().begin(), parts_->game->command_names().end()};
}

void Session::press_key(int key, bool is_down) {
  parts_->tell_game([&](ClientGame& game) { game.press_key(key, is_down); });
}

void Session::move_mouse(int right, int down) {
  parts_->tell_game([&](ClientGame& game) { game.move_mouse(right, down); });
}

void Session::end_catching() {
  parts_->tell_game([](ClientGame& game) { game.end_catching(); });
}

float Session::sensitivity() const { return parts_->game ? parts_->game->sensitivity() : 1; }

int Session::player_in_sights() {
  return parts_->ask_game(-1, [](ClientGame& game) { return game.player_in_sights(); });
}

int Session::last_attacker() {
  return parts_->ask_game(-1, [](ClientGame& game) { return game.last_attacker(); });
}

void Session::start_recording(std::string_view name) {
  Environment& environment = parts_->environment;
  if (is_recording()) return environment.print("A demo is being recorded already.\n");
  if (!parts_->connection || parts_->ending) return environment.print("Only a game on a server can be recorded.\n");
  try {
    // Both dialects make the same demo, and every engine knows the game's own number.
    parts_->recording.emplace(environment, name, environment.assets->edition().protocol);
  } catch (const DataError& error) {
    environment.print(fmt::format("{}\n", error.what()));
  }
}

void Session::stop_recording() {
  if (!is_recording()) parts_->environment.print("No demo is being recorded.\n");
  parts_->recording.reset();
}

bool Session::is_recording() const { return parts_->recording.has_value(); }
void Session::copy_messages_to(DemoWriter& writer) { parts_->copy = &writer; }

}  // namespace mesquite::games::quake3
