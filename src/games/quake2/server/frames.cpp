#include "games/quake2/server/frames.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "games/quake2/protocol/codec.hpp"
#include "games/quake2/server/messaging.hpp"

namespace mesquite::games::quake2 {
namespace {

// A client's view moves on between frames, perhaps into another leaf.
constexpr float eye_margin = 8;
constexpr float range_of_unseen_things = 400;
// A client's own record of older frames may have been overwritten.
constexpr int oldest_basis = frame_history - 4;

Vicinity sight_around(const World& world, Vec3 eye) {
  const CollisionMap& map = world.map();
  Vicinity sight{.area = map.leaf_at(eye).area};
  map.hull().any_leaf_in(Box{eye, eye}.widened(all_axes(eye_margin)), [&](std::size_t leaf) {
    map.bsp().add_visible_from(map.bsp().map.leaves[leaf].cluster, sight.clusters);
    return false;
  });
  return sight;
}

Vec3 eye_of(const PlayerState& player) { return units_of(player.move.origin) + player.view_offset; }

// Leaves out the furthest quarter of those that the client has yet to see, or else of all. They come in later frames.
void thin_out(message::Frame& frame, const message::Frame* earlier) {
  const auto is_new = [&](const EntityState& state) {
    return earlier == nullptr || !std::ranges::binary_search(earlier->entities, state.number, {}, &EntityState::number);
  };
  const auto rank = [&](const EntityState& state) {
    // A door's origin says nothing of where it is.
    const bool is_door = state.solid == EntityState::solid_as_its_model;
    return std::pair(is_new(state), is_door ? 0 : truncated(length(state.origin - eye_of(frame.player))));
  };
  std::vector<EntityState>& entities = frame.entities;
  const std::size_t new_count = std::ranges::count_if(entities, is_new);
  std::ranges::stable_sort(entities, {}, rank);
  entities.resize(entities.size() - ((new_count > 0 ? new_count : entities.size()) + 3) / 4);
  std::ranges::sort(entities, {}, &EntityState::number);
}

const message::Frame* basis_for(const Client& client, std::int32_t frame) {
  const std::int32_t wanted = client.acknowledged_frame;
  if (wanted <= 0 || wanted >= frame || frame - wanted > oldest_basis) return nullptr;
  const message::Frame& sent = client.frames[wanted % frame_history].frame;
  return sent.number == wanted ? &sent : nullptr;
}

// Returns the size of what was sent.
std::size_t transmit_frame(Match& match, Client& client, const abi::Entity& viewer) {
  const Level& level = *match.level;
  const PlayerState& player = viewer.player->state;
  const FrameBasis basis{basis_for(client, level.frame), level.baselines, match.slots()};
  auto& [frame, sent_at] = client.frames[level.frame % frame_history];
  sent_at = match.site.milliseconds;
  frame = {.number = level.frame,
           .suppressed = std::exchange(client.suppressed, 0),
           .open_areas = level.world.areas().joined_to(level.world.map().leaf_at(eye_of(player)).area),
           .player = player,
           .entities = entities_seen_from(level.world, eye_of(player), &viewer)};
  ByteWriter out;
  for (write_frame(out, frame, basis); out.size() > client.room() && !frame.entities.empty();) {
    thin_out(frame, basis.earlier);
    write_frame(out = {}, frame, basis);
  }

  // Events name entities, so they follow the frame.
  std::size_t size = 0;
  const auto flush = [&] {
    size += out.size();
    transmit(match.site, client, out.release());
  };
  for (const Bytes& events : std::exchange(client.events, {})) {
    if (out.size() + events.size() > client.room()) flush();
    out.append(events);
  }
  flush();
  return size;
}

}  // namespace

bool is_noticeable(const abi::Entity& entity) {
  const EntityState& state = entity.state;
  return state.models[0] != 0 || state.effects.bits != 0 || state.sound != 0 || state.event != EntityEvent::None;
}

std::vector<EntityState> entities_seen_from(const World& world, Vec3 eye, const abi::Entity* viewer) {
  const Vicinity sight = sight_around(world, eye);
  const Vicinity hearing = world.vicinity_of(eye, Sense::Hearing);
  const auto is_noticed = [&](const abi::Entity& entity) {
    // A beam is linked only where it starts, and reaches round a corner from there.
    if (entity.state.looks.has(Look::Beam)) return world.is_within(hearing, entity);
    return world.is_within(sight, entity) &&
           (entity.state.models[0] != 0 || length(entity.state.origin - eye) <= range_of_unseen_things);
  };
  std::vector<EntityState> seen;
  for (int number = 1; number < std::min(world.entities().count(), max_entities); ++number) {
    abi::Entity& entity = world.entities()[number];
    if (entity.flags.has(abi::EntityFlag::Unsent) || !is_noticeable(entity)) continue;
    if (&entity != viewer && !is_noticed(entity)) continue;
    entity.state.number = number;
    EntityState& state = seen.emplace_back(entity.state);
    // Or prediction would bump into the player's own missiles.
    if (viewer != nullptr && entity.owner == viewer) state.solid = 0;
  }
  return seen;
}

void send_frame(Match& match, Client& client) {
  const abi::Entity& viewer = match.entity_of(client);
  if (!client.channel || viewer.player == nullptr) return client.events.clear();
  // In a packet of their own, they cannot crowd out the frame.
  if (client.peer && client.channel->has_reliable_to_send()) transmit(match.site, client);
  int& size = client.recent_sizes[match.level->frame % client.recent_sizes.size()] = 0;
  if (client.peer && std::reduce(client.recent_sizes.begin(), client.recent_sizes.end()) > client.bytes_per_second) {
    ++client.suppressed;
  } else {
    size = static_cast<int>(transmit_frame(match, client, viewer));
  }
}

}  // namespace mesquite::games::quake2
