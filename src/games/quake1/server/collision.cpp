#include "games/quake1/server/collision.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace mesquite::games::quake1 {
namespace {

// Only three sizes of box can meet a map. Another is treated as the next larger, held by its low corner.
constexpr std::array<Vec3, formats::quake::hull_count> hull_corners{{{}, {-16, -16, -24}, {-32, -32, -24}}};

std::size_t hull_for(const Box& box) { return box.size().x < 3 ? 0 : box.size().x <= 32 ? 1 : 2; }

Hull hull_of(const Model& model, std::size_t number) {
  return {number == 0 ? model.bsp->point_nodes : model.bsp->box_nodes, model.bsp->hull_roots[model.part][number]};
}

const Model& map_model_of(const Server& server, const Body& body) {
  const auto number = static_cast<std::uint32_t>(truncated(body.modelindex));
  if (number < server.level.models.size() && server.level.models[number].bsp) return server.level.models[number];
  server.level.machine.fault(
      fmt::format("a {} is solid as a map is, but its model is not one", printable(server.text(body.classname))));
}

Trace sweep_hull(const Hull& hull, Vec3 offset, Vec3 start, Vec3 end) {
  Trace trace = hull.trace(start - offset, end - offset);
  trace.end = trace.is_clear() ? end : trace.end + offset;
  return trace;
}

Trace sweep_against(Server& server, Entity obstacle, const Box& box, Vec3 start, Vec3 end) {
  const Body& body = server[obstacle];
  Trace trace =
      body.solidity() == Solidity::Map
          ? sweep_model(map_model_of(server, body), body.origin, box, start, end)
          : sweep_hull({hull_around({body.box.low - box.high, body.box.high - box.low}), 0}, body.origin, start, end);
  server.level.machine.spend(2 * trace.nodes_visited);
  if (!trace.is_clear() || trace.starts_solid) trace.entity = obstacle;
  return trace;
}

bool can_stop(const Server& server, Entity obstacle, Entity mover, Obstacles obstacles) {
  const Body& body = server[obstacle];
  const Body& moving = server[mover];
  if (obstacle == mover || body.solidity() == Solidity::None || body.solidity() == Solidity::Trigger) return false;
  if (obstacles == Obstacles::MapOnly && body.solidity() != Solidity::Map) return false;
  if (moving.size.x != 0 && body.size.x == 0) return false;
  // So a trace on the world's behalf passes through whatever has no owner, which programs allow for.
  return body.owner != mover && moving.owner != obstacle;
}

}  // namespace

Trace sweep_model(const Model& model, Vec3 origin, const Box& box, Vec3 start, Vec3 end) {
  const std::size_t number = hull_for(box);
  return sweep_hull(hull_of(model, number), hull_corners[number] - box.low + origin, start, end);
}

Trace sweep(Server& server, Entity mover, const Box& box, Vec3 start, Vec3 end, Obstacles obstacles) {
  if (!is_finite(start)) start = {};
  if (!is_finite(end)) end = {};
  const Box against_monsters = obstacles == Obstacles::ForMissile ? Box{all_axes(-15), all_axes(15)} : box;
  const Box reach =
      Box{lowest(start, end) + against_monsters.low, highest(start, end) + against_monsters.high}.widened(all_axes(1));

  Trace nearest = sweep_against(server, Entity::World, box, start, end);
  std::size_t considered = 0;
  server.level.areas.for_each_near(reach, brush::AreaTree::Kind::Solid, [&](std::uint32_t number) {
    const Entity obstacle{number};
    ++considered;
    if (nearest.is_all_solid || !reach.touches(server[obstacle].bounds) ||
        !can_stop(server, obstacle, mover, obstacles))
      return;
    Trace trace =
        sweep_against(server, obstacle, server[obstacle].has(Flag::Monster) ? against_monsters : box, start, end);
    // Starting inside one thing forgets a nearer wall. Monsters that overlap get free by it.
    if (!trace.starts_solid && !trace.is_all_solid && !(trace.fraction < nearest.fraction)) return;
    trace.entity = obstacle;
    trace.starts_solid |= nearest.starts_solid;
    nearest = trace;
  });
  server.level.machine.spend(considered);
  return nearest;
}

Trace sweep_to(Server& server, Entity mover, Vec3 end, Obstacles obstacles) {
  return sweep(server, mover, server[mover].box, server[mover].origin, end, obstacles);
}

bool is_stuck(Server& server, Entity entity) { return sweep_to(server, entity, server[entity].origin).starts_solid; }

std::int32_t contents_at(const Server& server, Vec3 point) {
  constexpr std::int32_t first_current = -9;
  constexpr std::int32_t last_current = -14;
  const std::int32_t found = hull_of(server.level.models[1], 0).contents_at(point);
  return found <= first_current && found >= last_current ? contents::water : found;
}

}  // namespace mesquite::games::quake1
