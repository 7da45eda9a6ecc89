#include "games/quake2/server/server.hpp"

#include <utility>

#include <fmt/core.h>

#include "games/brush/script.hpp"
#include "games/quake2/assets.hpp"
#include "games/quake2/server/clients.hpp"
#include "games/quake2/server/frames.hpp"
#include "games/quake2/server/imports.hpp"
#include "games/quake2/server/levels.hpp"
#include "games/quake2/server/messaging.hpp"
#include "games/quake2/server/operator_commands.hpp"
#include "games/quake2/server/receiving.hpp"
#include "games/quake2/server/reception.hpp"

namespace mesquite::games::quake2 {
namespace {

constexpr int hardest_skill = 3;
constexpr int keep_alive_milliseconds = 1000;

void drop_the_lost(Match& match) {
  for (Client& client : match.clients) {
    if (!client.channel) continue;
    const auto silence = static_cast<float>(match.site.milliseconds - client.heard_at) / 1000;
    const bool is_silent = client.peer && silence > match.cvars.number("timeout");
    if (!is_silent && !client.channel->has_overflowed()) continue;
    announce(match, PrintLevel::High, fmt::format("{} {}\n", client.name, is_silent ? "timed out" : "overflowed"));
    drop(match, client);
  }
}

void run_frame(Match& match) {
  drop_the_lost(match);
  ++match.level->frame;
  for (const Client& client : match.clients) {
    abi::Player* const player = client.phase == Client::Phase::Playing ? match.entity_of(client).player : nullptr;
    if (player != nullptr) player->ping = rounded(client.ping);
  }
  if (!match.is_paused()) call_game(match, &abi::Exports::run_frame);

  for (Client& client : match.clients) {
    if (client.phase == Client::Phase::Playing) {
      send_frame(match, client);
    } else if (client.channel && (client.channel->has_reliable_to_send() || !client.channel->is_idle() ||
                                  match.site.milliseconds - client.sent_at >= keep_alive_milliseconds)) {
      transmit(match.site, client);
    }
  }
  const Entities entities = match.game->entities();
  for (int number = 0; number < entities.count(); ++number) entities[number].state.event = EntityEvent::None;
}

// A game that asks for a level has already given up the one that it is in.
void obey_game(ServerState& server) {
  try {
    obey(server, std::exchange(server.match->orders, {}), Author::Game);
  } catch (const DataError& error) {
    Match& match = *server.match;
    if (!match.level || !match.cvars.is_on("deathmatch")) throw GameFault(error.what());
    match.site.print(std::string(error.what()) + '\n');
    travel(match, std::string(match.level->command));
  }
}

// Then it does what the game has asked for meanwhile.
void guarding_game(ServerState& server, const auto& work) {
  try {
    work();
    if (!server.match->orders.empty()) obey_game(server);
  } catch (const GameFault& fault) {
    const std::string library = server.match->game ? server.match->game->name() : "The game";
    server.match->can_be_stopped = false;
    end_match(server, "The game has failed.");
    throw GameFault(fmt::format("{}: {}", library, fault.what()));
  }
}

}  // namespace

Match::Match(Site& its_site, Cvars its_cvars) : site(its_site), cvars(std::move(its_cvars)) {}

Match::~Match() {
  try {
    if (can_be_stopped) call_game(*this, &abi::Exports::stop);
  } catch (const GameFault& fault) {
    site.print(fault.what());
  }
}

ServerOptions server_options_for(const game::Setup& setup) {
  const auto machine = setup.options.find("vm");
  if (machine != setup.options.end() && machine->second != "native")
    throw DataError("--vm", "Quake II's games are all native code", "Leave it out, or trust a mod with --vm native.");
  return {.trusts_mods = machine != setup.options.end()};
}

std::string rules_for(const game::Setup& setup) {
  std::string rules;
  if (setup.skill) {
    if (*setup.skill < 0 || *setup.skill > hardest_skill)
      throw DataError("--skill", fmt::format("Quake II has no skill {}", *setup.skill), "Choose one from 0 to 3.");
    rules += fmt::format("set skill {}\n", *setup.skill);
  }
  if (setup.has("deathmatch") || setup.has("altdeath")) rules += "set deathmatch 1\n";
  if (setup.has("coop")) rules += "set coop 1\nset deathmatch 0\n";
  return rules;
}

std::string first_map_for(const Assets& assets, const game::Setup& setup) {
  if (!setup.map.empty()) return setup.map;
  // A mod that has maps is played for those.
  for (std::size_t folder = assets.folders().size(); folder-- > 1;) {
    if (const auto maps = playable_maps(assets.folders()[folder].files); !maps.empty()) return maps.front();
  }
  for (const char* const first : {"base1", "demo1"}) {
    if (assets.files().contains(map_path(first))) return first;
  }
  const std::vector<std::string> maps = playable_maps(assets.files());
  if (maps.empty()) throw DataError(assets.name(), "it has no maps", "Check that all of its pak files are there.");
  return maps.front();
}

Server::Server(std::shared_ptr<const Assets> assets, ServerOptions options)
    : state_(std::make_unique<ServerState>(ServerState{.site = {std::move(assets), std::move(options)}})) {
  state_->match = std::make_unique<Match>(state_->site, standard_cvars(state_->site));
}

Server::Server(Server&&) noexcept = default;
Server& Server::operator=(Server&&) noexcept = default;
Server::~Server() = default;

void Server::execute(std::string_view commands) {
  guarding_game(*state_, [&] { obey(*state_, commands, Author::Operator); });
}

bool Server::knows(std::string_view name) const {
  return is_server_command(name) || state_->match->cvars.find(name) != nullptr;
}

std::string Server::variable(std::string_view name) const { return std::string(state_->match->cvars.text(name)); }

void Server::receive(const Peer& sender, ByteSpan packet) {
  guarding_game(*state_, [&] {
    const std::optional<std::string_view> text = out_of_band_text(packet);
    text ? receive_from_stranger(*state_, sender, *text) : receive_from_client(match(), sender, packet);
  });
}

void Server::advance(int milliseconds) {
  state_->site.milliseconds += milliseconds;
  if (is_running()) match().level->milliseconds_into_frame += milliseconds;
  while (is_running() && match().level->milliseconds_into_frame >= frame_milliseconds) {
    match().level->milliseconds_into_frame -= frame_milliseconds;
    guarding_game(*state_, [&] { run_frame(match()); });
  }
}

void Server::stop(std::string_view reason) { end_match(*state_, reason); }

std::vector<Packet> Server::take_packets() { return std::exchange(state_->site.outbox, {}); }
std::string Server::take_printed() { return std::exchange(state_->site.printed, {}); }
std::vector<std::string> Server::take_requests() { return std::exchange(state_->site.requests, {}); }

bool Server::is_running() const { return state_->match->level.has_value(); }
std::string Server::level_name() const { return is_running() ? state_->match->level->destination.name : ""; }

int Server::frags() const {
  int total = 0;
  for (const Client& client : state_->match->clients) total += frags_of(*state_->match, client);
  return total;
}

bool Server::can_save() const { return is_running() && !state_->match->cvars.is_on("deathmatch"); }

Bytes Server::save() const {
  if (!can_save()) {
    throw DataError("save", is_running() ? "a deathmatch cannot be saved" : "no game is running",
                    "Save a single-player or co-operative game.");
  }
  Match& match = *state_->match;
  // Until someone has entered, only an autosave keeps what the players carry.
  if (!match.level->has_been_entered) return match.checkpoint;
  try {
    return encode(save_game(match, SavedGame::Moment::InPlay));
  } catch (const GameFault& fault) {
    throw DataError(match.game->name(), fmt::format("it cannot save the game: {}", fault.what()),
                    "Try again in a moment. Earlier saves are untouched.");
  }
}

Bytes Server::checkpoint() const { return state_->match->checkpoint; }

void Server::restore(ByteSpan saved, const std::string& where) {
  guarding_game(*state_, [&] { restore_game(*state_, saved, where); });
}

Match& Server::match() { return *state_->match; }

}  // namespace mesquite::games::quake2
