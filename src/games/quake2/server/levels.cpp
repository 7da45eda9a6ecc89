#include "games/quake2/server/levels.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "games/quake2/assets.hpp"
#include "games/quake2/library/finding.hpp"
#include "games/quake2/server/clients.hpp"
#include "games/quake2/server/frames.hpp"
#include "games/quake2/server/imports.hpp"
#include "vm/memory_file.hpp"

namespace mesquite::games::quake2 {
namespace {

using Flag = Cvars::Flag;
using Moment = SavedGame::Moment;

// So that doors have shut, and what was in the air has landed.
constexpr int frames_of_absence = 100;
constexpr int usual_deathmatch_slots = 8;
constexpr int max_coop_slots = 4;  // Maps have no more places to start.

// All that can fail for want of a file, done before anything changes.
struct Plan {
  Plan(const Assets& assets, std::string_view its_command)
      : command(its_command),
        destination(Destination::read(command)),
        map(destination.kind == Destination::Kind::Map ? assets.collision(map_path(destination.name))
                                                       : std::make_shared<const CollisionMap>()) {
    if (map->part_count() >= max_precached) {
      throw DataError(
          map->bsp().map.file.name,
          fmt::format("it has {} models, and the protocol has room for {}", map->part_count(), max_precached - 1),
          "Play it in the engine that it was made for.");
    }
  }

  std::string command;
  Destination destination;
  std::shared_ptr<const CollisionMap> map;
};

void run_frames(Match& match, int count) {
  for (int frame = 0; frame < count; ++frame) call_game(match, &abi::Exports::run_frame);
}

void describe_level(const Match& match, Level& level) {
  std::vector<std::string>& strings = level.config_strings;
  const CollisionMap& map = level.world.map();
  level.has_air_control = match.cvars.is_on("deathmatch") && match.cvars.is_on("sv_airaccelerate");
  strings[config::title] = level.destination.name;
  strings[config::air_acceleration] =
      level.has_air_control ? fmt::format("{}", match.cvars.number("sv_airaccelerate")) : "0";
  strings[config::map_checksum] = std::to_string(map.checksum());
  if (level.is_map()) strings[config::models + 1] = map_path(level.destination.name);
  for (std::size_t part = 1; part < map.part_count(); ++part)
    strings[config::models + 1 + part] = fmt::format("*{}", part);
}

void take_baselines(Level& level) {
  const Entities& entities = level.world.entities();
  level.baselines.resize(std::min(entities.count(), max_entities));
  for (int number = 1; std::cmp_less(number, level.baselines.size()); ++number) {
    abi::Entity& entity = entities[number];
    if (entity.is_in_use == 0 || !is_noticeable(entity)) continue;
    entity.state.number = number;
    entity.state.old_origin = entity.state.origin;
    level.baselines[number] = entity.state;
    level.baselines[number].event = EntityEvent::None;
  }
}

void bring_back(Match& match, const Plan& plan, const SavedLevel& saved) {
  Level& level = *match.level;
  if (saved.config_strings[config::map_checksum] != level.config_strings[config::map_checksum])
    throw GameFault(fmt::format("the map {} has changed since the game was saved", saved.name));
  level.config_strings = saved.config_strings;
  level.world = World(plan.map, match.game->entities(), saved.portals);
  const vm::MemoryFile file("the saved level", saved.library_file);
  call_game(match, &abi::Exports::read_level, file.path().c_str());
}

// Even a cinematic is spawned, since that is when a library takes what the players carry.
void open_level(Match& match, const Plan& plan, Moment moment) {
  for (Client& client : match.clients) client.phase = std::min(client.phase, Client::Phase::Joining);
  Level& level = match.level.emplace(Level{.command = plan.command,
                                           .destination = plan.destination,
                                           .world = World(plan.map, match.game->entities()),
                                           .serial = ++match.site.levels_opened});
  describe_level(match, level);
  match.cvars.force("mapname", plan.destination.name);
  std::string entities(plan.map->bsp().entities);
  call_game(match, &abi::Exports::spawn_level, plan.destination.name.c_str(), entities.data(),
            plan.destination.spawn_point.c_str());
  run_frames(match, settling_frames);
  take_baselines(level);

  const auto left = std::ranges::find(match.unit, plan.destination.name, &SavedLevel::name);
  if (left != match.unit.end()) {
    bring_back(match, plan, *left);
    if (moment == Moment::Entrance) run_frames(match, frames_of_absence);
  }
  if (moment == Moment::Entrance && !match.cvars.is_on("deathmatch"))
    match.checkpoint = encode(save_game(match, moment));
  if (left != match.unit.end()) match.unit.erase(left);
  level.is_loading = false;
}

// Without the players' bodies, so that on coming back they appear at the entrance.
SavedLevel save_deserted_level(Match& match) {
  std::vector<abi::Bool> were_in_use;
  were_in_use.reserve(match.clients.size());
  for (const Client& client : match.clients) were_in_use.push_back(std::exchange(match.entity_of(client).is_in_use, 0));
  SavedLevel saved = save_level(match);
  for (const Client& client : match.clients) match.entity_of(client).is_in_use = were_in_use[match.slot_of(client)];
  return saved;
}

void settle_rules(Cvars& cvars, bool is_dedicated) {
  if (is_dedicated && !cvars.is_on("coop")) cvars.force("deathmatch", "1");
  if (cvars.is_on("deathmatch")) cvars.force("coop", "0");
  const int wanted = truncated(cvars.number("maxclients"));
  int slots = 1;
  if (cvars.is_on("deathmatch")) slots = wanted > 1 ? std::min(wanted, max_players) : usual_deathmatch_slots;
  if (cvars.is_on("coop")) slots = wanted > 1 ? std::min(wanted, max_coop_slots) : max_coop_slots;
  cvars.force("maxclients", std::to_string(slots));
  cvars.force("singleplayer", slots == 1 ? "1" : "0");
  cvars.force("paused", "0");
}

void start_library(Match& match, const File& library) {
  load_game(match, library);
  call_game(match, &abi::Exports::start);
  match.clients.resize(std::clamp(truncated(match.cvars.number("maxclients")), 1, max_players));
  if (match.game->entities().room() <= match.slots()) throw GameFault("it has no room for its players' entities");
}

File library_for(const Site& site) {
  return site.options.library ? *site.options.library : find_library(site.assets->folders(), site.options.trusts_mods);
}

// Each keeps its slot if there still is one, since a saved game knows its players by them.
void hand_over(ServerState& server, std::unique_ptr<Match> next) {
  next->can_be_stopped = true;
  const std::unique_ptr<Match> last = std::exchange(server.match, std::move(next));
  Match& match = *server.match;
  for (Client& old : last->clients) {
    if (old.phase == Client::Phase::Free) continue;
    const auto place = last->slot_of(old) < match.slots()
                           ? match.clients.begin() + last->slot_of(old)
                           : std::ranges::find(match.clients, Client::Phase::Free, &Client::phase);
    if (place == match.clients.end()) {
      dismiss(match.site, old, "The new game has no room for you.\n");
      continue;
    }
    *place = {.peer = old.peer, .tag = old.tag, .channel = std::exchange(old.channel, std::nullopt)};
    if (const std::optional<std::string> refusal = admit(match, *place, old.user_info))
      dismiss(match.site, *place, *refusal);
    summon(match, *place);
  }
}

}  // namespace

Cvars standard_cvars(const Site& site) {
  const std::vector<GameFolder>& folders = site.assets->folders();
  const std::string mod = folders.size() > 1 ? folders.back().name : "";
  Cvars cvars;
  for (const char* const rule : {"deathmatch", "coop", "cheats"})
    cvars.declare(rule, "0", {Flag::ServerInfo, Flag::Latched});
  cvars.declare("maxclients", "1", {Flag::ServerInfo, Flag::Latched});
  cvars.declare("skill", "1", Flag::Latched);
  cvars.declare("sv_airaccelerate", "0", Flag::Latched);
  cvars.declare("dmflags", "16", Flag::ServerInfo);  // Power-ups work as soon as they are taken.
  cvars.declare("fraglimit", "0", Flag::ServerInfo);
  cvars.declare("timelimit", "0", Flag::ServerInfo);
  cvars.declare("hostname", "noname", Flag::ServerInfo);
  cvars.declare("protocol", std::to_string(protocol_version), {Flag::ServerInfo, Flag::ReadOnly});
  cvars.declare("version", "Mesquite", {Flag::ServerInfo, Flag::ReadOnly});
  cvars.declare("mapname", "", {Flag::ServerInfo, Flag::ReadOnly});
  cvars.declare("game", mod, {Flag::ServerInfo, Flag::ReadOnly});
  cvars.declare("gamedir", mod, {Flag::ServerInfo, Flag::ReadOnly});
  // Mods look here for files of their own.
  const std::filesystem::path base = folders.back().path.parent_path();
  cvars.declare("basedir", base.empty() ? "." : base.string(), Flag::ReadOnly);
  cvars.declare("dedicated", site.options.is_dedicated ? "1" : "0", Flag::ReadOnly);
  cvars.declare("paused", "0");
  cvars.declare("rcon_password", "");
  cvars.declare("timeout", "125");
  cvars.declare("sv_enforcetime", "1");
  return cvars;
}

void start_game(ServerState& server, std::string_view command) {
  const Plan plan(*server.site.assets, command);
  const File library = library_for(server.site);
  auto match = std::make_unique<Match>(server.site, server.match->cvars.renewed());
  match->random.state += server.site.options.calendar_seconds;
  settle_rules(match->cvars, server.site.options.is_dedicated);
  try {
    start_library(*match, library);
    open_level(*match, plan, Moment::Entrance);
  } catch (const GameFault& fault) {
    throw DataError(library.name, fmt::format("it could not start {}: {}", plan.destination.name, fault.what()),
                    "Check that the map is meant for this game.");
  }
  hand_over(server, std::move(match));
}

void restore_game(ServerState& server, ByteSpan saved, const std::string& where) {
  SavedGame game = decode_save(saved, where);
  const Plan plan(*server.site.assets, game.command);
  const File library = library_for(server.site);
  auto match = std::make_unique<Match>(server.site, server.match->cvars.renewed());
  try {
    for (const auto& [name, value] : game.rules) match->cvars.force(name, value);
    settle_rules(match->cvars, false);
    start_library(*match, library);
    if (match->library_checksum != game.library_checksum) {
      throw DataError(where, fmt::format("it was saved with another build of {}", library.name),
                      "Put back the library that it was played with.");
    }
    const vm::MemoryFile file(where, game.library_file);
    call_game(*match, &abi::Exports::read_game, file.path().c_str());
    match->unit = std::move(game.unit);
    open_level(*match, plan, game.moment);
  } catch (const GameFault& fault) {
    throw DataError(where, fmt::format("the game library cannot load it: {}", fault.what()), "Load another save.");
  }
  match->random = game.random;
  match->checkpoint.assign(saved.begin(), saved.end());
  hand_over(server, std::move(match));
}

void travel(Match& match, std::string_view command) {
  const Plan plan(*match.site.assets, command);
  if (plan.destination.starts_unit) {
    match.unit.clear();
  } else if (match.level->is_map() && !match.cvars.is_on("deathmatch")) {
    match.unit.push_back(save_deserted_level(match));
  }
  open_level(match, plan, Moment::Entrance);
  for (Client& client : match.clients) summon(match, client);
}

}  // namespace mesquite::games::quake2
