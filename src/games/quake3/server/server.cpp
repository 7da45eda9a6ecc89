#include "games/quake3/server/server.hpp"

#include <algorithm>
#include <array>

#include "games/quake3/protocol/out_of_band.hpp"
#include "games/quake3/server/clients.hpp"
#include "games/quake3/server/levels.hpp"
#include "games/quake3/server/operator_commands.hpp"
#include "games/quake3/server/receiving.hpp"
#include "games/quake3/server/reception.hpp"
#include "games/quake3/server/sending.hpp"
#include "games/quake3/server/server_state.hpp"

namespace mesquite::games::quake3 {
namespace {

// So that a flood cannot keep the game from its frames.
constexpr int max_datagrams_at_once = 2000;
constexpr int max_unspent_milliseconds = 5000;
// The game's clock has 31 bits, which last for 24 days.
constexpr std::int32_t latest_time = 0x70000000;

struct Setting {
  std::string_view name;
  std::string_view value;
  std::uint32_t flags = 0;
};

constexpr std::uint32_t shown = Cvar::ServerInfo;
constexpr std::uint32_t kept = Cvar::Archived;
constexpr std::uint32_t for_clients = Cvar::SystemInfo | Cvar::ReadOnly;

// clang-format off
constexpr auto settings = std::to_array<Setting>({
    {"dmflags", "0", shown}, {"fraglimit", "20", shown}, {"timelimit", "0", shown},
    {"g_gametype", "0", shown | Cvar::Latched}, {"sv_maxclients", "8", shown | Cvar::Latched},
    {"mapname", "nomap", shown | Cvar::ReadOnly}, {"nextmap", ""}, {"sv_seed", "0"},
    {"sv_hostname", "noname", shown | kept}, {"sv_keywords", "", shown}, {"sv_allowDownload", "0", shown | Cvar::ReadOnly},
    {"sv_privateClients", "0", shown}, {"sv_privatePassword", "", Cvar::Secret},
    {"sv_minRate", "0", shown | kept}, {"sv_maxRate", "0", shown | kept}, {"sv_floodProtect", "1", shown | kept},
    {"sv_serverid", "0", for_clients}, {"sv_pure", "1", Cvar::SystemInfo},
    {"sv_paks", "", for_clients}, {"sv_pakNames", "", for_clients},
    {"sv_referencedPaks", "", for_clients}, {"sv_referencedPakNames", "", for_clients},
    // The game reads these before it declares them, if it ever does.
    {"bot_enable", "1"}, {"bot_developer", "0", Cvar::Cheat}, {"bot_thinktime", "100", Cvar::Cheat},
    {"bot_fastchat", "0"}, {"bot_nochat", "0"}, {"bot_grapple", "0"}, {"bot_rocketjump", "1"}, {"bot_challenge", "0"},
    {"bot_minplayers", "0"}, {"bot_reloadcharacters", "0"},
});
// clang-format on

void receive_all(ServerState& server) {
  for (int count = 0; count < max_datagrams_at_once; ++count) {
    const std::optional<Gate::Arrival> arrival = server.gate.receive();
    if (!arrival) return;
    if (!server.level) continue;
    is_out_of_band(arrival->bytes) ? receive_from_stranger(server, *arrival) : receive_from_client(server, *arrival);
  }
}

bool is_paused(ServerState& server) {
  const auto is_person = [](const Client& client) { return client.is_present() && !client.is_bot; };
  const bool pauses = server.client_pause.integer != 0 && std::ranges::count_if(server.clients, is_person) <= 1;
  server.cvars.set("sv_paused", pauses ? "1" : "0");
  return pauses;
}

}  // namespace

ServerState::ServerState(Environment& shared)
    : environment(shared),
      cvars(shared.cvars),
      frame_rate(cvars.declare("sv_fps", "20")),
      timeout(cvars.declare("sv_timeout", "200")),
      kill_request(cvars.declare("sv_killserver", "0")),
      client_pause(cvars.declare("cl_paused", "0")) {
  for (const Setting& setting : settings) cvars.declare(setting.name, setting.value, setting.flags);
}

Server::Server(Environment& environment) : state_(std::make_unique<ServerState>(environment)) {
  define_operator_commands(*state_);
}

Server::~Server() {
  stop("The server has stopped");
  forget_operator_commands(*state_);
}

Loopback& Server::loopback() { return state_->gate.loopback(); }
void Server::listen(const net::Address& address) { state_->gate.listen(address); }
bool Server::is_listening() const { return state_->gate.socket().has_value(); }
std::string Server::address() const { return is_listening() ? state_->gate.socket()->address().text() : "localhost"; }
bool Server::is_running() const { return state_->level != nullptr; }
int Server::maps_started() const { return state_->maps_started; }
int Server::frame_milliseconds() const { return 1000 / std::clamp(state_->frame_rate.integer, 1, 1000); }
bool Server::obey(const Words& words) { return is_running() && state_->game().obey_console(words); }
void Server::stop(std::string_view reason) { stop_serving(*state_, reason); }

void Server::advance(int milliseconds) {
  ServerState& server = *state_;
  server.clock += milliseconds;
  if (server.kill_request.integer != 0) {
    stop("The server has stopped");
    server.cvars.set("sv_killserver", "0");
  }
  receive_all(server);
  if (!is_running() || is_paused(server)) return;

  if (server.time > latest_time) {
    server.environment.commands.append("map " + server.level->name + '\n', Author::Mod);
    return stop("The server's clock has run out, and it is starting again");
  }
  if (server.level->restart_time && server.time >= *server.level->restart_time) restart_map(server);

  const int length = frame_milliseconds();
  server.unspent_milliseconds = std::min(server.unspent_milliseconds + milliseconds, max_unspent_milliseconds);
  if (server.unspent_milliseconds < length) return;
  announce_variables(server);
  tend_clients(server);
  for (; server.unspent_milliseconds >= length; server.unspent_milliseconds -= length) {
    server.game().run_bots(server.time);
    server.time += length;
    server.game().run_frame(server.time);
  }
  send_snapshots(server);
  send_heartbeats(server);
}

int Server::frags() const {
  std::int64_t total = 0;
  for (const Client& client : state_->clients) {
    if (client.phase != Client::Phase::Playing) continue;
    // A spectator has the state of whoever it follows.
    const PlayerState& player = state_->world().entities().player(client.number);
    if (player.client == client.number) total += player.score();
  }
  return static_cast<int>(total);
}

int Server::add_puppet() {
  ServerState& server = *state_;
  const auto free = std::ranges::find(server.clients, Client::Phase::Free, &Client::phase);
  if (free == server.clients.end()) throw GameFault("the server has no room for a player");
  reset(*free, Client::Phase::Connected);
  // OpenArena lets nobody in without an identity.
  set_user_info(*free, R"(\name\Player\ip\localhost\model\sarge\headmodel\sarge\cl_guid\)" + std::string(32, 'A'));
  if (const std::optional<std::string> refusal = server.game().admit(*free, true)) throw GameFault(*refusal);
  enter_world(server, *free, {.server_time = server.time});
  return free->number;
}

void Server::move_puppet(int client, const UserCommand& move) { state_->game().move(state_->clients.at(client), move); }

std::int32_t Server::time() const { return state_->time; }
World& Server::world() { return state_->world(); }
std::span<const std::string> Server::config_strings() const { return state_->level->config_strings; }

}  // namespace mesquite::games::quake3
