// `serve`: a dedicated server, in step with the wall clock, whose console is the terminal.
#include <algorithm>
#include <array>
#include <csignal>
#include <ctime>
#include <sstream>
#include <thread>
#include <utility>

#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/loading.hpp"
#include "apps/cli/output/json_line.hpp"
#include "apps/player/pacing.hpp"
#include "apps/player/player.hpp"
#include "base/text.hpp"
#include "game/console.hpp"

namespace mesquite::cli {
namespace {

// While it lives, a request to end the program waits to be asked for, so that players can be told.
class Interruption {
 public:
  Interruption() {
    sigemptyset(&signals_);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
      struct sigaction current{};
      sigaction(signal, nullptr, &current);
      if (current.sa_handler != SIG_IGN) sigaddset(&signals_, signal);
    }
    pthread_sigmask(SIG_BLOCK, &signals_, &before_);
    // In the background of a shell, reading the terminal then fails instead of stopping the server.
    std::signal(SIGTTIN, SIG_IGN);
  }
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

  bool has_come() const {
    constexpr timespec at_once{};
    return sigtimedwait(&signals_, nullptr, &at_once) > 0;
  }

 private:
  sigset_t signals_{};
  sigset_t before_{};
};

// The whole lines that have been typed since the last call.
class Keyboard {
 public:
  std::string take_lines() {
    std::array<char, 4096> buffer{};
    if (pollfd input{STDIN_FILENO, POLLIN}; is_open_ && poll(&input, 1, 0) > 0) {
      const ssize_t count = read(STDIN_FILENO, buffer.data(), buffer.size());
      is_open_ = count > 0;
      typed_ += is_open_ ? std::string_view(buffer.data(), count) : "\n";
    }
    const std::size_t whole = typed_.size() > buffer.size() ? typed_.size() : typed_.rfind('\n') + 1;
    std::string lines = typed_.substr(0, whole);
    typed_.erase(0, whole);
    return lines;
  }

 private:
  std::string typed_;
  bool is_open_ = true;
};

void note_lines(const std::string& text, Console& console) {
  if (text.empty()) return;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) console.note(printable(line));
}

// The game's scripts and the command line may set variables, and name the first map.
game::Setup prepare(const Arguments& arguments, game::Console& scripts) {
  game::Setup setup = arguments.setup;
  scripts.take_printed();
  scripts.execute(setup.orders, game::Author::User);
  scripts.advance({}, std::nullopt);
  for (const game::Wish& wish : scripts.take_wishes()) {
    if (wish.kind == game::Wish::Kind::Play && arguments.setup.map.empty()) setup.map = wish.map;
  }
  scripts.prepare(setup);
  return setup;
}

player::Clock::duration in_ticks(game::Seconds time) { return std::chrono::round<player::Clock::duration>(time); }

// Takes the orders that were typed, and leaves those that are for the server. Returns whether to go on.
bool obey(game::Console& scripts, game::Seconds elapsed, game::Controls& controls) {
  scripts.execute(std::exchange(controls.orders, {}), game::Author::User);
  scripts.advance(elapsed, game::Source::Itself);
  scripts.steer(controls);
  return std::ranges::count(scripts.take_wishes(), game::Wish::Kind::Quit, &game::Wish::kind) == 0;
}

}  // namespace

Status serve(const Arguments& arguments, Console& console) {
  const Arguments::Serve& wanted = arguments.serve;
  const std::shared_ptr<const game::Content> content = load_game_with_servers(arguments, console);
  const std::unique_ptr<game::Console> scripts =
      content->server_has_console() ? nullptr : content->open_console(player::user_folder_of(content->identity()));
  if (scripts && wanted.bots > 0)
    throw DataError("--bots", "Quake has no bots of its own", "Load a mod that has some, such as FrikBot.");
  const Interruption interruption;
  game::Hosting hosting = wanted.hosting;
  hosting.bots = wanted.bots;
  hosting.user_folder = player::user_folder_of(content->identity());
  hosting.calendar_seconds = std::time(nullptr);
  hosting.is_trial = wanted.frames.has_value();
  // A server that has no Console beside it reads its own scripts.
  const auto server = content->serve(scripts ? prepare(arguments, *scripts) : arguments.setup, hosting);
  note_lines(server->take_reports(), console);
  console.note(fmt::format("Serving {} at {}", content->identity().name, server->address()));

  Keyboard keyboard;
  player::Clock::time_point due = player::Clock::now();
  std::size_t frames = 0;
  for (; frames != wanted.frames && !interruption.has_come(); ++frames) {
    game::Controls controls{.orders = wanted.frames ? "" : keyboard.take_lines()};
    if (scripts && !obey(*scripts, server->step_length(), controls)) break;
    const game::StepResult result = server->step(controls.orders);
    note_lines((scripts ? scripts->take_printed() : "") + server->take_reports(), console);
    if (result.ended() && !scripts) break;
    if (result.faulted()) throw DataError(server->address(), "the game has stopped", result.fault);
    if (wanted.frames) continue;
    // A slow step is made up for, so that the game keeps time, but a long stall is not.
    due = std::max(due + in_ticks(server->step_length()), player::Clock::now() - in_ticks(player::longest_frame));
    std::this_thread::sleep_until(due);
  }
  if (arguments.json) console.print(JsonLine().add("frames", frames).add("frags", server->frags()).text());
  return Status::Done;
}

}  // namespace mesquite::cli
