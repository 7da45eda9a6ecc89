#include "games/quake3/hosting.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "games/quake3/headless_server.hpp"

namespace mesquite::games::quake3 {
namespace {

constexpr std::uint16_t usual_port = 27960;
// Players' moves are run as they arrive, and not only in frames.
constexpr int live_step_milliseconds = 5;
constexpr int usual_bot_skill = 4;

std::vector<std::string> bot_names(const Environment& environment) {
  std::vector<std::string> lists = environment.list_files("scripts", ".bot");
  lists.insert(lists.begin(), "bots.txt");
  std::vector<std::string> names;
  for (const std::string& list : lists) {
    const std::optional<File> file = environment.find_file("scripts/" + list);
    std::string_view text = file ? as_text(file->bytes) : "";
    while (const std::optional<std::string_view> word = take_word(text)) {
      if (word == "name") names.emplace_back(take_word(text).value_or(""));
    }
  }
  return names;
}

class Host final : public game::DedicatedServer {
 public:
  Host(const std::shared_ptr<const Assets>& assets, const game::Setup& setup, const game::Hosting& hosting)
      : is_trial_(hosting.is_trial),
        host_(assets, setup,
              is_trial_ || hosting.user_folder.empty()
                  ? UserFiles()
                  : UserFiles(hosting.user_folder / assets->path().folders().back()->name)) {
    if (hosting.player_slots > max_clients || hosting.bots > max_clients) {
      throw DataError(hosting.bots > max_clients ? "--bots" : "--players",
                      fmt::format("Quake III has room for {} at most", max_clients), "Ask for fewer.");
    }
    Environment& environment = host_.environment;
    environment.calendar_start = is_trial_ ? 0 : hosting.calendar_seconds;
    environment.cvars.set("sv_maxclients", std::to_string(hosting.player_slots + hosting.bots));
    // A trial counts the frags of one unbroken match.
    for (const char* const limit : {"fraglimit", "timelimit", "capturelimit"}) {
      if (is_trial_) environment.cvars.set(limit, "0");
    }
    environment.commands.define("quit", [this](const Words&, Author) { has_quit_ = true; });

    // Before any map, since a server that nobody can reach is not pure. The scripts may then name another place.
    const net::Address first = place_for(hosting);
    std::optional<DataError> refusal;
    try {
      host_.server.listen(first);
    } catch (const DataError& error) {
      refusal = error;
      host_.server.listen(net::Address::resolve("127.0.0.1", 0));
    }
    host_.prepare(setup);
    if (const net::Address last = place_for(hosting); last != first) {
      host_.server.listen(last);
    } else if (refusal) {
      throw *refusal;
    }
    host_.start(setup);
    add_bots(hosting.bots, std::clamp(setup.skill.value_or(usual_bot_skill), 1, 5));
  }

  std::string address() const override { return host_.server.address(); }
  game::Seconds step_length() const override { return std::chrono::milliseconds(step_milliseconds()); }
  std::string take_reports() override { return std::exchange(host_.printed, {}); }
  int frags() const override { return host_.server.frags(); }

  game::StepResult step(std::string_view orders) override {
    using Status = game::StepResult::Status;
    host_.environment.commands.append(orders, Author::User);
    try {
      host_.advance(step_milliseconds());
    } catch (const DataError& error) {
      // A mistyped map must not end the match.
      if (!host_.server.is_running()) return {.status = Status::Faulted, .fault = error.what()};
      host_.environment.print(std::string(error.what()) + '\n');
    } catch (const GameFault& fault) {
      host_.server.stop("The game has failed");
      return {.status = Status::Faulted, .fault = fault.what()};
    }
    return {.status = has_quit_ ? Status::Ended : Status::Running};
  }

 private:
  int step_milliseconds() const { return is_trial_ ? host_.server.frame_milliseconds() : live_step_milliseconds; }

  // Scripts written for other servers say where with `net_ip` and `net_port`. A trial takes any port.
  net::Address place_for(const game::Hosting& hosting) {
    Cvars& cvars = host_.environment.cvars;
    const std::string& host = cvars.declare("net_ip", hosting.address, Cvar::Protected).text;
    const int port = cvars.declare("net_port", std::to_string(is_trial_ ? 0 : usual_port), Cvar::Protected).integer;
    return net::Address::resolve(host, hosting.port.value_or(static_cast<std::uint16_t>(port)));
  }

  void add_bots(int count, int skill) {
    if (count == 0) return;
    const std::vector<std::string> names = bot_names(host_.environment);
    if (names.empty()) throw DataError("--bots", "the game has no bots", "Leave it out, or load a mod that has some.");
    for (int bot = 0; bot < count; ++bot)
      host_.environment.commands.run(fmt::format("addbot \"{}\" {}", names[bot % names.size()], skill), Author::Mod);
  }

  bool is_trial_;
  bool has_quit_ = false;
  HeadlessServer host_;
};

}  // namespace

std::unique_ptr<game::DedicatedServer> serve(const std::shared_ptr<const Assets>& assets, const game::Setup& setup,
                                             const game::Hosting& hosting) {
  try {
    return std::make_unique<Host>(assets, setup, hosting);
  } catch (const GameFault& fault) {
    throw DataError("qagame", "the game stopped as it began", fault.what());
  }
}

}  // namespace mesquite::games::quake3
