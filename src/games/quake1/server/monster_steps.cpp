#include "games/quake1/server/monster_steps.hpp"

#include <algorithm>

#include "base/degrees.hpp"
#include "games/quake1/server/entities.hpp"
#include "games/quake1/server/sliding.hpp"

namespace mesquite::games::quake1 {
namespace {

constexpr Vec3 one_step_up{0, 0, step_height};

// It tries to keep a little above its enemy, and failing that keeps its height.
bool glide(Server& server, Entity monster, Vec3 target) {
  Body& body = server[monster];
  Trace trace{.fraction = 0};
  if (body.enemy != Entity::World) {
    const float above = body.origin.z - server[body.enemy].origin.z;
    trace = sweep_to(server, monster, target + Vec3{0, 0, above > 40 ? -8.0F : above < 30 ? 8.0F : 0});
  }
  if (!trace.is_clear()) trace = sweep_to(server, monster, target);
  if (!trace.is_clear() || (body.has(Flag::Swims) && contents_at(server, trace.end) == contents::empty)) return false;
  body.origin = trace.end;
  return true;
}

// It is dropped onto the target from a step above. One whose floor has been pulled away may step anywhere.
bool stride(Server& server, Entity monster, Vec3 target) {
  Body& body = server[monster];
  Trace drop = sweep(server, monster, body.box, target + one_step_up, target - one_step_up);
  if (drop.starts_solid && !drop.is_all_solid) drop = sweep(server, monster, body.box, target, target - one_step_up);
  if (drop.starts_solid || drop.is_all_solid) return false;

  const bool is_desperate = body.has(Flag::PartlyOnGround);
  if (drop.is_clear()) {
    if (!is_desperate) return false;
    body.origin = target;
    body.set(Flag::OnGround, false);
    return true;
  }
  const Vec3 start = std::exchange(body.origin, drop.end);
  if (has_firm_footing(server, monster)) {
    body.set(Flag::PartlyOnGround, false);
    body.groundentity = *drop.entity;
    return true;
  }
  if (!is_desperate) body.origin = start;
  return is_desperate;
}

// A step that is open counts as taken even if it must first spend the time turning. The original notices only turns
// to one side, and monsters' paths depend on that.
bool try_heading(Server& server, Entity monster, float yaw, float distance) {
  Body& body = server[monster];
  body.ideal_yaw = yaw;
  turn_to_ideal_yaw(body);
  const Vec3 start = body.origin;
  const bool is_open = take_step(server, monster, yaw, distance);
  if (const float to_turn = body.angles.y - yaw; to_turn > 45 && to_turn < 315) body.origin = start;
  arrive(server, monster);
  return is_open;
}

// Those that lead to the goal, best first.
std::vector<float> direct_headings(brush::Random& random, Vec3 to_goal) {
  constexpr float near_enough = 10;
  std::vector<float> headings;
  if (std::abs(to_goal.x) > near_enough) headings.push_back(to_goal.x > 0 ? 0 : 180);
  if (std::abs(to_goal.y) > near_enough) headings.push_back(to_goal.y > 0 ? 90 : 270);
  if (headings.size() < 2) return headings;
  if (random.below(2) == 0 || std::trunc(std::abs(to_goal.y)) > std::trunc(std::abs(to_goal.x)))
    std::swap(headings[0], headings[1]);
  // South-west is 215 in the original, and monsters' paths depend on it.
  headings.insert(headings.begin(), to_goal.x > 0 ? (to_goal.y > 0 ? 45 : 315) : (to_goal.y > 0 ? 135 : 215));
  return headings;
}

void find_new_heading(Server& server, Entity monster, Entity goal, float distance) {
  Body& body = server[monster];
  const float old = wrapped_degrees(std::trunc(body.ideal_yaw / 45) * 45);
  const float back = wrapped_degrees(old - 180);
  std::vector<float> headings = direct_headings(server.random, server[goal].origin - body.origin);
  headings.push_back(old);
  const bool goes_left = server.random.below(2) == 0;
  for (int eighth = 0; eighth < 8; ++eighth)
    headings.push_back(45.0F * static_cast<float>(goes_left ? eighth : 7 - eighth));
  std::erase(headings, back);
  headings.push_back(back);
  for (const float yaw : headings) {
    if (try_heading(server, monster, yaw, distance)) return;
  }
  body.ideal_yaw = old;
  if (!has_firm_footing(server, monster)) body.set(Flag::PartlyOnGround, true);
}

}  // namespace

bool has_firm_footing(Server& server, Entity monster) {
  const auto [low, high] = server[monster].box + server[monster].origin;
  const std::array<Vec3, 4> corners{{low, {low.x, high.y, low.z}, {high.x, low.y, low.z}, {high.x, high.y, low.z}}};
  if (std::ranges::all_of(corners,
                          [&](Vec3 corner) { return contents_at(server, corner - Vec3{0, 0, 1}) == contents::solid; }))
    return true;

  const auto floor_under = [&](Vec3 point) {
    return sweep(server, monster, {}, point, point - one_step_up * 2, Obstacles::MapOnly);
  };
  const Trace middle = floor_under((corners[0] + corners[3]) * 0.5F);
  return !middle.is_clear() && std::ranges::all_of(corners, [&](Vec3 corner) {
    const Trace under = floor_under(corner);
    return !under.is_clear() && middle.end.z - under.end.z <= step_height;
  });
}

void turn_to_ideal_yaw(Body& body) {
  const float yaw = wrapped_degrees(body.angles.y);
  float turn = body.ideal_yaw - yaw;
  if (turn == 0) return;
  if (std::abs(turn) >= 180) turn -= std::copysign(360.0F, turn);
  body.angles.y = wrapped_degrees(yaw + (turn > 0 ? std::min(turn, body.yaw_speed) : std::max(turn, -body.yaw_speed)));
}

bool take_step(Server& server, Entity monster, float yaw, float distance) {
  const Body& body = server[monster];
  const Vec3 target = body.origin + heading(yaw) * distance;
  return body.has(Flag::Flies) || body.has(Flag::Swims) ? glide(server, monster, target)
                                                        : stride(server, monster, target);
}

void step_towards_goal(Server& server, Entity monster, float distance) {
  const Body& body = server[monster];
  const Entity goal = body.goalentity;
  if (!body.is_supported()) return;
  if (body.enemy != Entity::World && body.bounds.widened(all_axes(distance)).touches(server[goal].bounds)) return;
  const bool is_restless = server.random.below(4) == 0;
  if (is_restless || !try_heading(server, monster, body.ideal_yaw, distance))
    find_new_heading(server, monster, goal, distance);
}

}  // namespace mesquite::games::quake1
