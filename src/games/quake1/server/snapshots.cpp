#include "games/quake1/server/snapshots.hpp"

#include <algorithm>

#include "games/quake1/protocol/channel.hpp"
#include "games/quake1/server/clients.hpp"
#include "games/quake1/server/commands.hpp"
#include "games/quake1/server/entities.hpp"
#include "games/quake1/server/physics.hpp"

namespace mesquite::games::quake1 {
namespace {

std::size_t datagram_room(const Server& server, const Client& client) {
  if (client.is_local) return max_reliable_size;
  return server.level.protocol.is_extended() ? 1400 : 1024;
}

// The view bobs, so what is seen from nearby counts too.
formats::LeafSet leaves_seen_from(const formats::LitMap& map, Vec3 eye) {
  formats::LeafSet seen;
  map.any_leaf_in(Box{eye, eye}.widened(all_axes(8)), [&](std::size_t leaf) {
    map.add_visible_from(leaf, seen);
    return false;
  });
  if (seen.bits.empty()) map.add_visible_from(0, seen);
  return seen;
}

bool is_among(Server& server, Entity entity, const formats::LeafSet& seen) {
  constexpr std::size_t most_leaves = 64;
  Slot& slot = server.level.slots[number_of(entity)];
  if (const Box& bounds = server[entity].bounds; slot.located_bounds != bounds) {
    slot.located_bounds = bounds;
    slot.leaves.clear();
    server.level.bsp().map.any_leaf_in(bounds, [&](std::size_t leaf) {
      slot.leaves.push_back(leaf);
      return slot.leaves.size() == most_leaves;
    });
  }
  return slot.leaves.size() == most_leaves ||
         std::ranges::any_of(slot.leaves, [&](std::size_t leaf) { return seen.contains(leaf); });
}

std::vector<Entity> entities_seen_by(Server& server, Entity player) {
  const formats::LeafSet seen = leaves_seen_from(server.level.bsp().map, server.camera.value_or(server[player].eye()));
  const auto model_limit =
      static_cast<float>(server.level.protocol.is_extended() ? server.level.models.size()
                                                             : std::min<std::size_t>(server.level.models.size(), 256));
  std::vector<Entity> entities{player};
  for (std::size_t number = 1; number < server.entity_count(); ++number) {
    const Entity entity = entity_numbered(number);
    const Body& body = server[entity];
    if (entity != player && body.modelindex >= 1 && body.modelindex < model_limit && !server.text(body.model).empty() &&
        is_among(server, entity, seen)) {
      entities.push_back(entity);
    }
  }
  return entities;
}

// If not all will fit, the furthest are left out.
void write_entities(Server& server, Entity player, std::size_t room, ByteWriter& out) {
  constexpr std::size_t longest_update = 40;
  std::vector<Entity> entities = entities_seen_by(server, player);
  if (entities.size() * longest_update > room) {
    const auto distance = [&](Entity entity) {
      return truncated(length(server[entity].bounds.centre() - server[player].origin));
    };
    std::ranges::stable_sort(entities.begin() + 1, entities.end(), {}, distance);
  }
  for (const Entity entity : entities) {
    if (out.size() + longest_update > room) return;
    server.write(out, message::Update{static_cast<std::uint16_t>(entity), looks_of(server, entity),
                                      server[entity].motion() == Motion::Step});
  }
}

void write_datagram(Server& server, Client& client) {
  const Entity player = server.entity_of(client);
  Body& body = server[player];
  ByteWriter out;
  server.write(out, message::Time{static_cast<float>(server.level.time)});
  if (body.dmg_take != 0 || body.dmg_save != 0) {
    const auto taken = [](float& damage) {
      return static_cast<std::uint8_t>(std::clamp(truncated(std::exchange(damage, 0)), 0, 255));
    };
    server.write(out, message::Damage{taken(body.dmg_save), taken(body.dmg_take), server[body.dmg_inflictor].centre()});
  }
  if (std::exchange(body.fixangle, 0) != 0) server.write(out, message::SetAngles{body.angles});
  server.write(out, status_of(server, player));

  // Sounds matter more than the furthest entities, but a program's raw bytes can only be sent whole.
  const std::size_t room = datagram_room(server, client);
  const ByteSpan events = server.level.events.bytes();
  const bool has_room_for_events = events.size() < room / 2;
  write_entities(server, player, room - (has_room_for_events ? events.size() : 0), out);
  if (out.size() + events.size() <= room) out.append(events);
  client.datagram = out.release();
}

}  // namespace

void run_frame(Server& server, bool is_held) {
  server.uptime += step_seconds;
  server.level.machine.set_budget(frame_budget);
  if (!is_held && !server.level.is_paused) {
    server.globals().frametime = static_cast<float>(step_seconds);
    for (const Client& client : server.clients) {
      if (client.stage == Client::Stage::Playing) steer_player(server, server.entity_of(client), client.move);
    }
    run_physics(server, step_seconds);
  }
  write_snapshots(server);
  obey_program(server);
  server.level.machine.set_budget(frame_budget);
}

void write_snapshots(Server& server) {
  Level& level = server.level;
  for (std::uint8_t player = 0; Client & client : server.clients) {
    const auto frags = static_cast<std::int16_t>(truncated(server[server.entity_of(client)].frags));
    if (std::exchange(client.frags, frags) != frags) server.write(level.news, message::SetFrags{player, frags});
    ++player;
  }
  const Bytes news = level.news.release();
  for (Client& client : server.clients) {
    if (!client.is_present()) continue;
    client.unsealed.append(news);
    seal(server, client);
    if (client.stage == Client::Stage::Playing) write_datagram(server, client);
  }
  level.events = {};
  for (std::size_t number = 1; number < server.entity_count(); ++number) {
    float& effects = server[entity_numbered(number)].effects;
    if (effects != 0) effects = static_cast<float>(truncated(effects) & ~effect::muzzle_flash);
  }
}

message::PlayerStatus status_of(const Server& server, Entity player) {
  const Body& body = server[player];
  const auto small = [](float value) { return static_cast<std::int8_t>(truncated(value)); };
  const auto bits = [](float value) { return static_cast<std::uint32_t>(truncated(value)); };
  const int most = server.level.protocol.is_extended() ? 65535 : 255;
  const auto count = [&](float value) { return static_cast<std::uint16_t>(std::clamp(truncated(value), 0, most)); };
  const std::uint32_t more_items = server.level.more_items_field
                                       ? bits(server.optional_field(player, server.level.more_items_field)) << 23
                                       : bits(server.globals().serverflags) << 28;
  const std::uint16_t weapon_model = server.level.model_names.find(server.text(body.weaponmodel));
  const Vec3 velocity = body.velocity * (1.0F / 16);
  return {.eye_height = small(body.view_ofs.z),
          .ideal_pitch = small(body.idealpitch),
          .punch = {small(body.punchangle.x), small(body.punchangle.y), small(body.punchangle.z)},
          .velocity = {small(velocity.x), small(velocity.y), small(velocity.z)},
          .items = bits(body.items) | more_items,
          .is_on_ground = body.has(Flag::OnGround),
          .is_in_water = body.waterlevel >= 2,
          .weapon_frame = count(body.weaponframe),
          .armour = count(body.armorvalue),
          .weapon_model = weapon_model <= most ? weapon_model : std::uint16_t{0},
          .health = static_cast<std::int16_t>(std::clamp(truncated(body.health), -32768, 32767)),
          .ammo = count(body.currentammo),
          .stocks = {count(body.ammo[0]), count(body.ammo[1]), count(body.ammo[2]), count(body.ammo[3])},
          .weapon = static_cast<std::uint8_t>(
              server.assets->is_mission_pack() ? std::countr_zero(bits(body.weapon)) % 32 : bits(body.weapon)),
          .weapon_alpha = looks_of(server, player).alpha};
}

}  // namespace mesquite::games::quake1
