#include "games/quake2/server/headless.hpp"

#include <algorithm>
#include <utility>

#include "games/brush/script.hpp"
#include "games/quake2/assets.hpp"
#include "games/quake2/server/clients.hpp"
#include "games/quake2/server/frames.hpp"
#include "games/quake2/server/imports.hpp"
#include "games/quake2/server/levels.hpp"

namespace mesquite::games::quake2 {

void start_as_set_up(Server& server, const Assets& assets, const game::Setup& setup) {
  server.execute(rules_for(setup) + setup.orders);
  if (!server.is_running() || !setup.map.empty())
    server.execute("map " + brush::in_quotes(first_map_for(assets, setup)));
}

LevelSnapshot snapshot_of_level(const std::shared_ptr<const Assets>& assets, const game::Setup& setup, double seconds,
                                Vec3 eye) {
  constexpr double longest_run = 3600;
  Server server(assets, server_options_for(setup));
  try {
    start_as_set_up(server, *assets, setup);
    server.advance(rounded(std::clamp(seconds - settling_frames * frame_seconds, 0.0, longest_run) * 1000));
    if (!server.is_running()) throw GameFault("its server was told to stop");
  } catch (const GameFault& fault) {
    throw DataError(map_path(setup.map), "the game has stopped", fault.what());
  }
  const Level& level = *server.match().level;
  return {level.config_strings, entities_seen_from(level.world, eye, nullptr),
          level.world.areas().joined_to(level.world.map().leaf_at(eye).area)};
}

Puppet::Puppet(Server& server) : server_(server) {
  std::vector<Client>& clients = server.match().clients;
  slot_ = std::ranges::find(clients, Client::Phase::Free, &Client::phase) - clients.begin();
  if (slot_ == clients.size()) throw GameFault("it has no room for another player");
  if (const auto refusal = admit(server.match(), clients[slot_], "\\name\\Player\\skin\\male/grunt\\hand\\0\\fov\\90"))
    throw GameFault(*refusal);
  enter();
}

abi::Entity& Puppet::entity() const {
  const Match& match = server_.match();
  if (slot_ >= match.clients.size() || match.clients[slot_].phase == Client::Phase::Free)
    throw GameFault("the player is no longer in the game");
  return match.entity_of(match.clients[slot_]);
}

const PlayerState& Puppet::state() const {
  if (entity().player == nullptr) throw GameFault("the player's entity has no player");
  return entity().player->state;
}

void Puppet::enter() {
  entity();
  Match& match = server_.match();
  if (!match.level->is_map()) throw GameFault("it is showing a picture or a cinematic, and not a map");
  if (match.clients[slot_].phase == Client::Phase::Joining) enter_level(match, match.clients[slot_]);
}

void Puppet::place(Vec3 origin) {
  entity().state.origin = origin;
  server_.match().level->world.link(static_cast<int>(slot_) + 1);
}

void Puppet::move(UserCommand command) {
  enter();
  for (int axis = 0; axis < 3; ++axis)
    command.angles[axis] = static_cast<std::int16_t>(command.angles[axis] - state().move.delta_angles[axis]);
  call_game(server_.match(), &abi::Exports::move, &entity(), &command);
}

Bytes Puppet::order(std::string_view command) {
  enter();
  std::vector<Bytes>& events = server_.match().clients[slot_].events;
  events.clear();
  set_command(server_.match(), command);
  call_game(server_.match(), &abi::Exports::obey_player, &entity());
  return events.empty() ? Bytes() : std::move(events.front());
}

}  // namespace mesquite::games::quake2
