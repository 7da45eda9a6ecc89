#include "games/quake1/server/levels.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/quake1/server/clients.hpp"
#include "games/quake1/server/entities.hpp"
#include "games/quake1/server/physics.hpp"
#include "games/quake1/server/properties.hpp"

namespace mesquite::games::quake1 {
namespace {

// Until the level is made, it is not known whether the original protocol will do.
Protocol widest_protocol_needed(const Server& server) {
  constexpr float original_reach = 4096;
  const int asked = truncated(server.variables.number("sv_protocol"));
  const Box& bounds = server.level.bsp().map.parts[0].bounds;
  const Vec3 reach = highest(bounds.high, -bounds.low);
  const bool is_vast = std::max({reach.x, reach.y, reach.z}) > original_reach;
  if (asked == Protocol::original || asked == Protocol::fitzquake) return {asked};
  if (asked != Protocol::rmq && !is_vast) return {Protocol::fitzquake};
  return {Protocol::rmq, Protocol::four_byte_coordinates | Protocol::short_angles};
}

bool fits_original_protocol(const Server& server) {
  constexpr std::size_t original_entities = 600;
  const Level& level = server.level;
  return level.protocol.version == Protocol::fitzquake &&
         server.variables.number("sv_protocol") != Protocol::fitzquake && level.models.size() <= 256 &&
         level.sound_names.names().size() < 256 && level.slots.size() < original_entities && !level.alpha_field &&
         !level.scale_field &&
         std::ranges::none_of(
             level.models, [](const Model& model) { return model.mesh && model.mesh->frames.size() > 256; });
}

void set_rules(Server& server) {
  if (server.variables.number("coop") != 0) server.set_variable("deathmatch", "0");
  server.set_variable("skill", std::to_string(std::clamp(rounded(server.variables.number("skill")), 0, 3)));
  Globals& globals = server.globals();
  globals.coop = server.variables.number("coop");
  globals.deathmatch = server.variables.number("deathmatch");
  globals.serverflags = server.runes;
  globals.mapname = server.level.machine.keep_text(server.level.name);
  globals.time = static_cast<float>(server.level.time);

  Body& world = server[Entity::World];
  world.model = server.level.model_texts[1];
  world.modelindex = 1;
  world.set(Solidity::Map);
  world.set(Motion::Push);
}

bool is_left_out(const Server& server, const Body& body) {
  constexpr int not_on_easy = 256;
  constexpr int not_in_deathmatch = 2048;
  if (server.variables.number("nomonsters") != 0 && server.text(body.classname).starts_with("monster_")) return true;
  const int skill = std::clamp(truncated(server.variables.number("skill")), 0, 2);
  return (truncated(body.spawnflags) &
          (server.variables.number("deathmatch") != 0 ? not_in_deathmatch : not_on_easy << skill)) != 0;
}

void spawn_entities(Server& server) {
  const formats::quake::Bsp& bsp = server.level.bsp();
  std::map<std::string, int> unknown;
  bool is_world = true;
  for (const formats::quake::TextEntity& properties :
       formats::quake::read_entities(bsp.entities, bsp.map.file.name + ": entities")) {
    const Entity entity = is_world ? Entity::World : spawn(server);
    set_fields(server, entity, properties);
    const std::string_view kind = server.text(server[entity].classname);
    const std::optional<Function> function = server.level.machine.program().function(kind);
    const bool is_wanted = std::exchange(is_world, false) || !is_left_out(server, server[entity]);
    if (is_wanted && function) {
      server.globals().self = entity;
      server.run(*function);
      continue;
    }
    if (is_wanted) ++unknown[printable(kind.substr(0, 64))];
    if (entity != Entity::World) remove(server, entity);
  }
  for (const auto& [kind, count] : unknown)
    server.report(fmt::format("Left out {} of \"{}\", which this game does not have\n", count, kind));
}

void take_baselines(Server& server) {
  Level& level = server.level;
  level.baselines.assign(server.entity_count(), {});
  for (std::size_t number = 1; number < server.entity_count(); ++number) {
    const Entity entity = entity_numbered(number);
    const bool is_player = server.client_of(entity) != nullptr;
    if (server.is_free(entity) || (!is_player && server[entity].modelindex == 0)) continue;
    Looks looks = looks_of(server, entity);
    looks.effects = 0;
    looks.wearer = is_player ? number : 0;
    looks.model = level.model_names.find(is_player ? "progs/player.mdl" : server.text(server[entity].model));
    if (!level.protocol.is_extended()) {
      looks = {
          looks.origin, looks.angles, static_cast<std::uint8_t>(looks.model), static_cast<std::uint8_t>(looks.frame),
          looks.wearer, looks.skin};
    }
    level.baselines[number] = looks;
    add_to_sign_on(server, message::Baseline{static_cast<std::uint16_t>(number), looks});
  }
}

}  // namespace

void populate(Server& server) {
  Level& level = server.level;
  level.machine.set_budget(loading_budget);
  level.protocol = widest_protocol_needed(server);
  for (Client& client : server.clients) {
    level.machine.add_entity();
    level.slots.emplace_back();
    client.name_text = level.machine.keep_text(client.name);
  }
  set_rules(server);
  spawn_entities(server);
  level.is_loading = false;
  level.machine.protect_world();
  for (int frame = 0; frame < 2; ++frame) run_physics(server, 0.1);
  level.events = level.news = {};
  if (fits_original_protocol(server)) level.protocol = {};
  take_baselines(server);
}

void change_level(Server& server, std::string_view map, Carry carry) {
  Level next(*server.assets, map);
  if (carry != Carry::Start) server.runes = carry == Carry::Progress ? server.globals().serverflags : 0;
  for (Client& client : server.clients) {
    if (!client.is_present()) continue;
    if (carry == Carry::Progress && client.stage >= Client::Stage::Spawned) {
      server.run(server.globals().set_change_parms, server.entity_of(client));
      client.carried = server.globals().parms;
    }
    server.write(client.unsealed, message::ConsoleText{"reconnect\n"});
    seal(server, client);
    client.outbox.emplace_back();
    if (client.is_present()) client.stage = Client::Stage::Told;
  }
  server.level = std::move(next);
  populate(server);
  for (Client& client : server.clients) {
    if (!client.is_present()) continue;
    if (carry == Carry::Nothing) equip_newcomer(server, client);
    tell_of_level(server, client);
  }
}

void resume(Server& server, const formats::quake::TextSave& save, std::string_view where) {
  Level& level = server.level;
  for (std::size_t number = 1; number < server.entity_count(); ++number) remove(server, entity_numbered(number));
  while (level.machine.entity_count() < save.entities.size()) level.machine.add_entity();
  level.machine.keep_entities(save.entities.size());
  level.slots.assign(save.entities.size(), {});
  set_globals(server, save.globals);
  for (std::size_t number = 0; number < save.entities.size(); ++number) {
    const Entity entity = entity_numbered(number);
    Body& body = server[entity];
    level.machine.clear_entity(entity);
    set_fields(server, entity, save.entities[number]);
    level.slots[number].is_free = save.entities[number].empty() && number > 1;
    const std::string_view model = server.text(body.model);
    const bool is_whole = number != 0 || to_lower(model) == map_path(level.name);
    if (!is_whole || (body.modelindex != 0 && !model.empty() && number > 1 && level.model_names.find(model) == 0)) {
      throw DataError(where, fmt::format("it has {}, which {} does not have here", printable(model), level.name),
                      "Load it with the game and the mod that it was saved with.");
    }
    place(server, entity);
  }
  std::ranges::copy(save.light_styles, level.light_styles.begin());
  level.time = save.time;
  level.is_resumed = true;
  server.runes = server.globals().serverflags;
  server.clients.front().carried = save.carried;
}

}  // namespace mesquite::games::quake1
