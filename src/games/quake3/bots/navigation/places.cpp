#include "games/quake3/bots/navigation/places.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <limits>
#include <vector>

#include "games/quake3/bots/navigation/prediction.hpp"
#include "games/quake3/bots/navigation/surroundings.hpp"

namespace mesquite::games::quake3::bots {
namespace {

// Items are often put nearer to a wall or a floor than a player's origin can come.
AreaEntry open_point_near(const Areas& areas, Vec3 origin) {
  for (const float rise : {0.0F, 4.0F, 8.0F, 12.0F, 16.0F}) {
    for (const float reach : {0.0F, 4.0F, 8.0F, 12.0F, 16.0F}) {
      for (const float x : {-reach, 0.0F, reach}) {
        for (const float y : {-reach, 0.0F, reach}) {
          const Vec3 point = origin + Vec3{x, y, rise};
          if (const int area = areas.at(point); area != 0) return {area, point};
        }
      }
    }
  }
  return {};
}

std::optional<Attempt> flight_from(const Navigation& navigation, const MapEntity& pad, Vec3 centre) {
  const auto target = std::ranges::find_if(navigation.map_entities(), [&](const MapEntity& other) {
    return other.find("targetname") == pad.text("target");
  });
  if (target == navigation.map_entities().end()) return std::nullopt;

  // The target is the top of the flight.
  const Vec3 offset = target->vector("origin") - centre;
  const float gravity = navigation.physics().gravity;
  const float time = std::sqrt(2 * offset.z / gravity);
  if (!(time > 0)) return std::nullopt;
  const AreaTrace down = navigation.areas().trace(centre + up_by(64), centre, posture::crouching);
  // A tenth more, for what a player adds by steering.
  return Attempt{.origin = (down.starts_solid != 0 ? centre : down.end) + up_by(0.125F),
                 .velocity = flattened(offset) * (1.1F / time) + up_by(time * gravity),
                 .frames = 30};
}

int largest_pad_area(const Areas& areas, const Box& trigger) {
  int largest = 0;
  for (const int area : areas.touching(touching_places(trigger, posture::crouching))) {
    if (areas.holds(area, Area::JumpPad) && areas.volume(area) >= areas.volume(largest)) largest = area;
  }
  return largest;
}

// Looks outwards in nine directions.
struct NearbyAreas {
  int nearest_with_exits = 0;
  int first = 0;

  void look(const Areas& areas, Vec3 origin, float rise) {
    float least_distance = std::numeric_limits<float>::max();
    std::array<AreaEntry, 10> room;
    for (const float x : {8.0F, 0.0F, -8.0F}) {
      for (const float y : {8.0F, 0.0F, -8.0F}) {
        for (const auto& [area, point] : areas.along(origin, origin + Vec3{x, y, rise}, room)) {
          if (first == 0) first = area;
          if (!areas.has_exits(area) || length(point - origin) >= least_distance) continue;
          least_distance = length(point - origin);
          nearest_with_exits = area;
        }
      }
    }
  }
};

}  // namespace

std::optional<Vec3> dropped_to_floor(const BotWorld& world, Vec3 origin, const Box& box) {
  const Trace fall = world.sweep({origin, origin - up_by(100), box, contents::solid}, 0);
  return fall.starts_solid != 0 ? std::nullopt : std::optional(fall.end);
}

AreaEntry best_place_to_touch(const Areas& areas, Vec3 origin, const Box& box) {
  if (const AreaEntry open = open_point_near(areas, origin); open.area != 0) {
    const Vec3 start = open.point + up_by(0.25F);
    const AreaTrace down = areas.trace(start, open.point - up_by(50), posture::crouching);
    if (down.starts_solid != 0) return {open.area, start};
    if (const int area = areas.at(down.end); area != 0) return {area, down.end};
  }
  const std::vector<int> around = areas.touching(touching_places(box + origin, posture::crouching));
  const auto usable = std::ranges::find_if(
      around, [&](int area) { return (areas[area].flags & (Area::Grounded | Area::Liquid)) != 0; });
  if (usable != around.end()) return {*usable, origin};
  return {around.empty() ? 0 : around.front(), origin};
}

int jump_pad_area_towards(const Navigation& navigation, const BotWorld& world, Vec3 origin, const Box& box) {
  for (const MapEntity& pad : navigation.map_entities()) {
    if (pad.text("classname") != "trigger_push") continue;
    const Box trigger = bounds_of_model(world.map(), pad.model());
    std::optional<Attempt> flight = flight_from(navigation, pad, trigger.centre());
    if (!flight) continue;
    flight->stops = stop_on::touching_box;
    flight->stop_box = box + origin;
    const std::optional<Outcome> outcome = predict({navigation, world}, *flight);
    if (!outcome || outcome->stops == 0) continue;
    if (const int area = largest_pad_area(navigation.areas(), trigger); area != 0) return area;
  }
  return 0;
}

int routable_area_near(const Areas& areas, Vec3 origin) {
  NearbyAreas nearby{.first = areas.at(origin)};
  if (areas.has_exits(nearby.first)) return nearby.first;
  std::array<AreaEntry, 10> room;
  for (const AreaEntry& above : areas.along(origin, origin + up_by(4), room)) {
    if (areas.has_exits(above.area)) return above.area;
  }
  for (const float rise : {12.0F, 0.0F, -12.0F}) {
    nearby.look(areas, origin, rise);
    if (nearby.nearest_with_exits != 0) return nearby.nearest_with_exits;
  }
  return nearby.first;
}

int routable_area_of_player(const Navigation& navigation, const BotWorld& world, Vec3 origin, int client) {
  const Areas& areas = navigation.areas();
  const int area = routable_area_near(areas, origin);
  const Trace ground = world.sweep({origin, origin - up_by(3), player_box(posture::crouching), walls},
                                   EntityTable::is_entity(client) ? client : no_entity);
  if (ground.starts_solid != 0 || ground.fraction >= 1 || ground.entity >= world_entity) return area;

  const int model = navigation.entities()[ground.entity].details.model;
  if (const int ride = passage_riding(areas, model); ride != 0) return static_cast<int>(areas.passage(ride).to);
  if (areas.has_exits(area) || is_swimming(world, origin)) return area;
  const AreaTrace down = areas.trace(origin, origin - up_by(800), posture::crouching);
  return routable_area_near(areas, down.end);
}

int passage_riding(const Areas& areas, int model) {
  const std::vector<Passage>& passages = areas.map().passages;
  const auto found = std::ranges::find_if(passages, [&](const Passage& passage) { return passage.rides(model); });
  return found == passages.end() ? 0 : static_cast<int>(found - passages.begin());
}

}  // namespace mesquite::games::quake3::bots
