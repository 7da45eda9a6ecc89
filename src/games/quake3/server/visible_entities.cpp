#include "games/quake3/server/visible_entities.hpp"

#include <algorithm>
#include <bitset>

#include "games/quake3/protocol/server_message.hpp"

namespace mesquite::games::quake3 {
namespace {

bool is_meant_for(const SharedEntity& entity, int client) {
  if (entity.is_linked == 0 || entity.has(SharedEntity::Unsent)) return false;
  if (entity.has(SharedEntity::ForOneClient) && entity.chosen_client != client) return false;
  if (entity.has(SharedEntity::NotForOneClient) && entity.chosen_client == client) return false;
  return !entity.has(SharedEntity::ForClientsInMask) ||
         (client >= 0 && client < 32 && (entity.chosen_client >> client & 1) != 0);
}

// A portal may say from how far away it can be looked through.
bool shows_its_far_side(const SharedEntity& entity, Vec3 eye) {
  const auto range = static_cast<float>(entity.state.generic);
  return entity.has(SharedEntity::Portal) && (range == 0 || length(entity.state.origin - eye) <= std::abs(range));
}

}  // namespace

void look_around(World& world, const PlayerState& player, Sight& sight) {
  const Entities& entities = world.entities();
  sight.entities.clear();
  sight.hidden_areas.fill(0xFF);
  std::bitset<max_entities> is_taken;
  if (player.client >= 0 && player.client < max_entities) is_taken.set(player.client);

  std::vector<Vec3> eyes{player.origin + Vec3{0, 0, static_cast<float>(player.view_height)}};
  for (std::size_t next = 0; next < eyes.size(); ++next) {
    const Vec3 eye = eyes[next];
    const formats::quake3::Leaf& leaf = world.leaf_at(eye);
    world.portals().reveal(leaf.area, sight.hidden_areas);
    const int count = std::min(entities.count(), no_entity);
    for (int number = 0; number < count && sight.entities.size() < max_snapshot_entities; ++number) {
      const SharedEntity& entity = entities[number];
      if (!is_meant_for(entity, player.client) || is_taken[number]) continue;
      const bool is_broadcast = entity.has(SharedEntity::Broadcast);
      if (!is_broadcast && !world.may_see(leaf, number)) continue;
      is_taken[number] = true;
      sight.entities.push_back(number);
      if (!is_broadcast && shows_its_far_side(entity, eye)) eyes.push_back(entity.state.origin2);
    }
  }
  if (eyes.size() > 1) std::ranges::sort(sight.entities);
}

}  // namespace mesquite::games::quake3
