#include "games/sector/raven/momentum.hpp"

#include "games/sector/lifecycle.hpp"
#include "games/sector/map/cells.hpp"
#include "games/sector/motion/collision.hpp"
#include "games/sector/motion/missiles.hpp"
#include "games/sector/motion/physics.hpp"
#include "games/sector/thinking.hpp"

namespace mesquite::games::sector::raven {
namespace {

constexpr Fixed ice_friction{0xf900};
constexpr Fixed air_friction{0xeb00};

// Twelve sector specials: three strengths for each direction.
void feel_wind(const Level& level, Actor& actor) {
  constexpr std::array directions{0_deg, 90_deg, 270_deg, 180_deg};
  constexpr std::array strengths{5, 10, 25};
  const int wind = level.sectors[actor.sector].special - 40;
  if (wind >= 0 && wind < 12) thrust(actor, directions[wind / 3], 1_fx / 32 * strengths[wind % 3]);
}

void apply_friction(Level& level, Actor& actor, SectorId started_in) {
  const RavenRules& rules = raven_rules(level);
  const bool airborne = actor.z > actor.floor && !actor.has(Trait::OnActor);
  const bool flying = airborne && actor.has(Trait::Flying);
  if (airborne && !flying && !rules.is_slowed_by_air(actor)) return;
  const Fixed kept = flying ? air_friction : rules.is_on_ice(level, actor, started_in) ? ice_friction : friction;
  if (!slow_down(level, actor, kept) || !actor.player) return;
  const Gait gait = rules.gait(level, level.players[actor.player]);
  stop_running(level, level.players[actor.player], gait.running, gait.standing);
}

// A player in flight sways a little.
Fixed swayed_height(const Level& level, const Actor& actor) {
  const Fixed z = next_height(level, actor);
  if (!actor.player || !actor.has(Trait::Flying) || z <= actor.floor || (level.time & 2) == 0) return z;
  return z + sine_table[(fine_steps / 20 * static_cast<std::uint32_t>(level.time) >> 2) % fine_steps];
}

}  // namespace

void shove(Level& level, const Actor& mover, Actor& other) {
  if (!other.has(Trait::Pushable) || mover.has(Trait::CannotPush)) return;
  rouse(level, other);
  other.velocity += halved(halved(mover.velocity));
}

void end_charge(Level& level, Actor& actor) {
  actor.flags.clear(ActorFlag::Charging);
  actor.halt();
  set_state(level, actor, level.info(actor).see_state);
}

void move_across(Level& level, Actor& actor) {
  if (actor.velocity == Point{}) {
    if (actor.has(ActorFlag::Charging)) end_charge(level, actor);
    return;
  }
  const SectorId started_in = actor.sector;
  if (actor.has(Trait::BlownByWind)) feel_wind(level, actor);
  const bool goes_on = move_in_steps(actor, [&](Point step) {
    const Point goal = actor.position + step;
    return try_move(level, actor, goal) || raven_rules(level).meet_obstacle(level, actor, goal);
  });
  if (goes_on && !actor.flags.has_any({ActorFlag::Missile, ActorFlag::Charging}))
    apply_friction(level, actor, started_in);
}

void move_vertically(Level& level, Actor& actor) {
  if (actor.player && actor.z < actor.floor) lag_eyes(level, level.players[actor.player], actor.floor - actor.z);
  actor.z = swayed_height(level, actor);
  if (actor.z <= actor.floor) {
    if (!raven_rules(level).land(level, actor)) return;
  } else if (actor.has(Trait::LowGravity)) {
    pull_down(actor, gravity / 8);
  } else if (!actor.has(ActorFlag::NoGravity)) {
    pull_down(actor, gravity);
  }
  if (actor.top() <= actor.ceiling) return;
  actor.climb = std::min(actor.climb, Fixed{});
  actor.z = actor.ceiling - actor.height;
  raven_rules(level).bump_ceiling(level, actor);
}

bool is_deflected(const Probe& probe, Actor& flier) {
  const bool too_high = flier.top() > probe.ceiling;
  if (!too_high && (flier.z >= probe.floor || probe.floor - probe.lowest_floor <= max_step)) return false;
  flier.climb = too_high ? -8_fx : 8_fx;
  return true;
}

Actor* actor_in_the_way(Level& level, const Actor& actor) {
  if (actor.has(ActorFlag::NoClip)) return nullptr;
  Fixed z = swayed_height(level, actor);
  const bool crashes = z <= actor.floor && actor.has(ActorFlag::Corpse) && level.info(actor).crash_state != null_state;
  z = std::max(z, actor.floor);
  if (!crashes) z = std::min(z, actor.ceiling - actor.height);

  Actor* found = nullptr;
  all_actors_in(level, level.grid.cells_near(box_around(actor.position, actor.radius), assumed_radius),
                [&](Actor& other) {
                  if (other.has(ActorFlag::Solid) && would_touch(actor, actor.position, other) && z <= other.top() &&
                      z + actor.height >= other.z)
                    found = &other;
                  return found == nullptr;
                });
  return found;
}

bool fits(Level& level, Actor& actor) {
  const ActorFlags flags = actor.flags;
  actor.flags.clear(ActorFlag::PicksUp);
  const bool clear = check_position(level, actor, actor.position);
  actor.flags = flags;
  return clear && actor.z >= actor.floor && actor.top() <= actor.ceiling;
}

bool dart(Level& level, Actor& missile, ActorAction& trail) {
  if (missile.velocity == Point{} && !missile.climb && missile.z == missile.floor) return true;
  const Point step{missile.velocity.x >> 3, missile.velocity.y >> 3};
  const Fixed rise = missile.climb >> 3;
  const auto flies_on = [&] {
    if (step != Point{} && !try_move(level, missile, missile.position + step)) return false;
    missile.z += rise;
    if (missile.z <= missile.floor) {
      missile.z = missile.floor;
      splash(level, missile);
      return false;
    }
    if (missile.top() <= missile.ceiling) return true;
    missile.z = missile.ceiling - missile.height;
    return false;
  };
  for (int eighth = 0; eighth < 8; ++eighth) {
    if (!flies_on()) {
      explode_missile(level, missile);
      return false;
    }
    if (step != Point{}) trail(level, missile);
  }
  return true;
}

void float_at_random(Level& level, Actor& actor) {
  constexpr Fixed lowest = 40_fx;
  const Fixed room = actor.ceiling - actor.height - actor.floor;
  if (room > 48_fx) actor.z = actor.floor + lowest + ((room - lowest) * level.random.next() >> 8);
}

bool carry(Level& level, Actor& actor, Point position) {
  const Fixed altitude = actor.z - actor.floor;
  if (!try_stomp(level, actor, position)) return false;
  rouse(level, actor);
  Player* player = level.player_of(actor);
  const bool flies =
      player != nullptr ? player->powers[raven_rules(level).flight] != 0 && altitude : actor.has(ActorFlag::Missile);
  actor.z = flies ? std::min(actor.floor + altitude, actor.ceiling - actor.height) : actor.floor;
  if (player != nullptr) player->eye_z = actor.z + player->eye_height;
  level.events.emplace_back(AppearanceEvent{actor.id});
  return true;
}

}  // namespace mesquite::games::sector::raven
