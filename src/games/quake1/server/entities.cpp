#include "games/quake1/server/entities.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace mesquite::games::quake1 {
namespace {

using Kind = brush::AreaTree::Kind;

// Clients would otherwise slide the old entity into the new. While a level loads there are none to see it.
bool may_be_reused(const Slot& slot, double time) {
  return slot.is_free && (slot.freed_at < 2 || time - slot.freed_at > 0.5);
}

void touch(Server& server, Entity touched, Entity toucher) {
  const Entity self = server.globals().self;
  const Entity other = server.globals().other;
  server.run(server[touched].touch, touched, toucher);
  server.globals().self = self;
  server.globals().other = other;
}

}  // namespace

Entity spawn(Server& server) {
  Level& level = server.level;
  level.machine.spend(level.slots.size() / 2 + level.machine.program().progs().entity_words / 8);
  for (std::size_t number = server.clients.size() + 1; number < level.slots.size(); ++number) {
    if (!may_be_reused(level.slots[number], level.time)) continue;
    // A program may have placed it after removing it.
    level.areas.remove(number);
    level.slots[number].is_free = false;
    level.machine.clear_entity(entity_numbered(number));
    return entity_numbered(number);
  }
  const Entity entity = level.machine.add_entity();
  level.slots.emplace_back();
  return entity;
}

// Its other fields stay, since programs go on reading what they have removed.
void remove(Server& server, Entity entity) {
  Body& body = server[entity];
  if (entity == Entity::World) server.level.machine.fault("it removes the world");
  server.level.areas.remove(number_of(entity));
  body.model = Text::Empty;
  body.takedamage = body.modelindex = body.colormap = body.skin = body.frame = body.solid = 0;
  body.origin = body.angles = {};
  body.nextthink = -1;
  server.level.slots[number_of(entity)] = {.is_free = true, .freed_at = static_cast<float>(server.level.time)};
}

void place(Server& server, Entity entity) {
  Body& body = server[entity];
  if (entity == Entity::World || server.is_free(entity)) return;
  server.level.machine.spend(server.entity_count() / 64);
  // Items are easier to pick up, and others touch what stopped them just short.
  body.bounds = (body.box + body.origin).widened(body.has(Flag::Item) ? Vec3{15, 15, 0} : all_axes(1));
  if (body.solidity() == Solidity::None) return server.level.areas.remove(number_of(entity));
  server.level.areas.insert(number_of(entity), body.solidity() == Solidity::Trigger ? Kind::Trigger : Kind::Solid,
                            body.bounds);
}

void arrive(Server& server, Entity entity) {
  place(server, entity);
  const Body& body = server[entity];
  if (entity == Entity::World || server.is_free(entity) || body.solidity() == Solidity::None) return;
  const auto is_set_off = [&](Entity trigger) {
    const Body& waiting = server[trigger];
    return trigger != entity && waiting.bounds.touches(body.bounds) && waiting.touch != Function::None &&
           waiting.solidity() == Solidity::Trigger;
  };
  // Touching one may move or remove any of the others.
  std::vector<Entity> triggers;
  std::size_t considered = 0;
  server.level.areas.for_each_near(body.bounds, Kind::Trigger, [&](std::uint32_t number) {
    ++considered;
    if (is_set_off(Entity{number})) triggers.push_back(Entity{number});
  });
  server.level.machine.spend(considered);
  for (const Entity trigger : triggers) {
    if (is_set_off(trigger)) touch(server, trigger, entity);
  }
}

void collide(Server& server, Entity mover, Entity obstacle) {
  server.globals().time = static_cast<float>(server.level.time);
  for (const auto& [touched, toucher] : {std::pair(mover, obstacle), std::pair(obstacle, mover)}) {
    if (server[touched].touch != Function::None && server[touched].solidity() != Solidity::None)
      touch(server, touched, toucher);
  }
}

// It thinks at the very time that it asked for, so that a chain of thoughts does not drift.
bool think_if_due(Server& server, Entity entity) {
  Body& body = server[entity];
  const float due = body.nextthink;
  if (!(due > 0 && due <= server.level.time + server.level.frame_seconds)) return true;
  body.nextthink = 0;
  Globals& globals = server.globals();
  globals.time = std::max(due, static_cast<float>(server.level.time));
  globals.self = entity;
  globals.other = Entity::World;
  server.run(body.think);
  return !server.is_free(entity);
}

void emit_sound(Server& server, Entity source, int channel, std::string_view name, float volume, float attenuation) {
  const message::Sound sound{.entity = static_cast<std::uint16_t>(source),
                             .channel = static_cast<std::uint8_t>(channel & 7),
                             .sound = server.level.sound_names.find(name),
                             .volume = static_cast<std::uint8_t>(std::clamp(truncated(volume * 255), 0, 255)),
                             .attenuation = static_cast<std::uint8_t>(std::clamp(truncated(attenuation * 64), 0, 255)),
                             .origin = server[source].centre()};
  if (sound.sound == 0 && server.variables.number("developer") != 0)
    server.report(fmt::format("{} is not precached\n", name));
  const bool fits = server.level.protocol.is_extended() || (sound.sound < 256 && sound.entity < 8192);
  if (sound.sound != 0 && fits && server.level.events.size() < max_backlog) server.write(server.level.events, sound);
}

Looks looks_of(const Server& server, Entity entity) {
  const Body& body = server[entity];
  const auto byte = [](float value) { return static_cast<std::uint8_t>(truncated(value)); };
  const float alpha = server.optional_field(entity, server.level.alpha_field);
  const float scale = server.optional_field(entity, server.level.scale_field);
  // The higher bits mean different things to different engines.
  constexpr std::uint8_t original_effects = 15;
  return {
      .origin = body.origin,
      .angles = body.angles,
      .model = static_cast<std::uint16_t>(truncated(body.modelindex)),
      .frame = static_cast<std::uint16_t>(truncated(body.frame)),
      .wearer = byte(body.colormap <= static_cast<float>(server.clients.size()) ? std::max(body.colormap, 0.0F) : 0),
      .skin = byte(body.skin),
      .effects = static_cast<std::uint8_t>(byte(body.effects) & original_effects),
      .alpha = byte(alpha == 0 ? 0 : std::clamp(alpha * 254 + 1.5F, 1.0F, 255.0F)),
      .scale = byte(scale > 0 ? std::min(scale * Looks::usual_scale, 255.0F) : Looks::usual_scale)};
}

}  // namespace mesquite::games::quake1
