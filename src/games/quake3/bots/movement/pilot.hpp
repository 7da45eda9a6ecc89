// One bot's controls and senses, for the length of one move.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "games/brush/random.hpp"
#include "games/quake3/bots/movement/input.hpp"
#include "games/quake3/bots/movement/move_state.hpp"
#include "games/quake3/bots/navigation/surroundings.hpp"

namespace mesquite::games::quake3::bots {

struct Bearing {
  Vec3 way;
  float distance = 0;

  static Bearing of(Vec3 offset) { return {normalised(offset), length(offset)}; }
};

// Pitch, from -360 to 0, and yaw, from 0 to 360.
Vec3 view_along(Vec3 way);

struct Pilot {
  MoveState& state;
  Input& input;
  Navigation& navigation;
  const BotWorld& world;
  const Variables& variables;
  brush::Random& random;
  MoveResult result{};
  // For the game to obey afterwards, since it may then call the library.
  std::vector<std::string> commands{};

  Vec3 origin() const { return state.now.origin; }
  const Areas& areas() const { return navigation.areas(); }
  const Physics::Steering& limits() const { return navigation.physics().steering; }
  Surroundings surroundings() const { return {navigation, world, state.now.entity}; }

  Bearing straight_to(Vec3 point) const { return Bearing::of(point - origin()); }
  Bearing level_to(Vec3 point) const { return Bearing::of(flattened(point - origin())); }
  // Level, unless the bot is swimming.
  Bearing course_to(Vec3 point) const { return state.is_swimming ? straight_to(point) : level_to(point); }
  bool is_looking(Vec3 angles, float tolerance) const;

  void go(Vec3 way, float speed) {
    input.move(way, speed);
    result.direction = way;
  }
  void ask_for_view(Vec3 way, MoveResult::Flag kind) {
    result.view_angles = view_along(way);
    result.flags |= kind;
  }
  void report_blocker(int entity, std::int32_t flags = 0);

  Trace sweep(Vec3 start, Vec3 end, const Box& box, std::int32_t mask) const;
  std::optional<int> entity_underfoot() const;
  // These report an entity that is in the way, for the game to deal with.
  bool look_for_blocker_ahead(Vec3 way);
  void look_for_blocker(Vec3 way);

  // How far ahead the floor falls away, if it does within a hundred units.
  std::optional<float> distance_to_gap(Vec3 from, Vec3 way) const;
  // Jumps onto what is just ahead, if it is too high for a step and low enough for that.
  bool try_vault(Vec3 way, float speed);
  // Moves by `way` at `speed`, unless that looks harmful or useless.
  bool move_in_direction(Vec3 way, float speed, bool crouches, bool jumps);
};

}  // namespace mesquite::games::quake3::bots
