#include "games/sector/heretic/monsters/bosses.hpp"

#include "games/sector/heretic/monsters/monster_attacks.hpp"
#include "games/sector/heretic/tables/actions.hpp"
#include "games/sector/heretic/things/debris.hpp"
#include "games/sector/motion/collision.hpp"
#include "games/sector/movers/mover_styles.hpp"
#include "games/sector/raven/momentum.hpp"
#include "games/sector/raven/projectiles.hpp"

namespace mesquite::games::sector::heretic {
namespace {

void end_flight(Level& level, Actor& missile) {
  missile.halt();
  set_state(level, missile, level.info(missile).death_state);
  missile.flags.clear(ActorFlag::Missile);
}

// Five more flames grow out of the first, and are harmless until they have. Their health is the steps left.
void raise_wall_of_fire(Level& level, Actor& lich, const Actor& target) {
  Actor* base = fire_at(level, lich, target, Thing::LichFire);
  if (base == nullptr) return;
  set_state(level, *base, State::Headfx3_4);
  level.play_from(lich, Sound::Hedat1);
  for (int storey = 1; storey <= 5; ++storey) {
    Actor& flame = spawn_from(level, *base, Thing::LichFire);
    flame.target = base->target;
    flame.angle = base->angle;
    flame.velocity = base->velocity;
    flame.climb = base->climb;
    flame.damage = 0;
    flame.health = 2 * storey;
    leave_muzzle(level, flame);
  }
}

// Its health is the tics that it has left, and its memory those to its next howl.
void summon_whirlwind(Level& level, Actor& lich, const Actor& target) {
  Actor* wind = fire_at(level, lich, target, Thing::Whirlwind);
  if (wind == nullptr) return;
  wind->z -= 32_fx;
  wind->tracer = target.id;
  wind->memory[1] = 50;
  wind->health = 20 * tics_per_second;
  level.play_from(lich, Sound::Hedat3);
}

// False if its target is out of reach.
bool flatten(Level& level, Actor& maulotaur, int each) {
  const Actor* victim = strike(level, maulotaur, each);
  if (victim != nullptr && victim->player) level.players[victim->player].eye_climb = -16_fx;
  return victim != nullptr;
}

// The original took the depth of its wading from the number that means "on the floor". So in water the fire starts far
// above the ceiling, and bursts at once.
Actor& spawn_floor_fire(Level& level, const Actor& maulotaur) {
  if (!maulotaur.foot_clip) return spawn_on_floor(level, Thing::FloorFire, maulotaur.position);
  return spawn(level, Thing::FloorFire, maulotaur.position, Fixed::lowest() - maulotaur.foot_clip);
}

}  // namespace

void massacre(Level& level) {
  // The list grows as they die.
  for (std::size_t place = 0; place < level.thinkers.size(); ++place) {  // NOLINT(modernize-loop-convert)
    Actor* actor = level.find(level.thinkers[place].actor);
    if (actor != nullptr && !actor->removed && actor->has(ActorFlag::CountsAsKill))
      level.rules->damage(level, *actor, {}, 10000);
  }
}

void boss_death(Level& level, Actor& actor) {
  constexpr std::array bosses{Thing::IronLich, Thing::Maulotaur, Thing::Dsparil, Thing::IronLich, Thing::Maulotaur};
  const auto [episode, map] = level.place;
  if (map != 8 || episode > std::ssize(bosses) || actor.type != bosses[episode - 1]) return;
  bool is_last = true;
  level.for_each_actor(
      [&](const Actor& other) { is_last &= other.type != actor.type || other.health <= 0 || &other == &actor; });
  if (!is_last) return;
  if (episode > 1) massacre(level);
  start_floors(level, 666, styles::floor_to_highest);
}

void lich_attack(Level& level, Actor& actor) {
  const Actor* target = faced_target(level, actor);
  if (target == nullptr || strike(level, actor, 6) != nullptr) return;
  const bool far = rough_length(actor.position - target->position) > 512_fx;
  const int choice = level.random.next();
  if (choice < (far ? 150 : 50)) {
    fire_at(level, actor, *target, Thing::IceBall);
    level.play_from(actor, Sound::Hedat2);
  } else if (choice < (far ? 200 : 150)) {
    raise_wall_of_fire(level, actor, *target);
  } else {
    summon_whirlwind(level, actor, *target);
  }
}

void ice_ball_shatter(Level& level, Actor& actor) { burst_into_ring(level, actor, Thing::IceShard, -(3_fx / 5)); }

void lich_fire_grow(Level& level, Actor& actor) {
  actor.z += 9_fx;
  if (!count_down(actor.health)) return;
  actor.damage = level.info(actor).damage;
  set_state(level, actor, State::Headfx3_4);
}

void whirlwind_seek(Level& level, Actor& actor) {
  actor.health = wrapping_subtract(actor.health, 3);
  if (actor.health < 0) {
    end_flight(level, actor);
    return;
  }
  int& tics_to_howl = actor.memory[1];
  tics_to_howl = wrapping_subtract(tics_to_howl, 3);
  if (tics_to_howl < 0) {
    tics_to_howl = 58 + (level.random.next() & 31);
    level.play_from(actor, Sound::Hedat3);
  }
  if (!or_nobody(level.find(actor.tracer)).has(ActorFlag::Fuzzy))
    raven::seek(level, actor, byte_angle(10), byte_angle(30));
}

void maulotaur_hammer(Level& level, Actor& actor) {
  if (!actor.target) return;
  level.play_from(actor, Sound::Stfpow);
  flatten(level, actor, 4);
}

// Its memory is the steps left of a charge, and whether it has repeated its floor fire.
void maulotaur_decide(Level& level, Actor& actor) {
  const Actor* target = level.find(actor.target);
  if (target == nullptr) return;
  level.play_from(actor, Sound::Minsit);
  const Fixed distance = rough_length(actor.position - target->position);
  const bool level_with = target->top() > actor.z && target->top() < actor.top();
  if (level_with && distance > 64_fx && distance < 512_fx && level.random.next() < 150) {
    show_state(level, actor, State::MntrAtk4_1);
    actor.flags.set(ActorFlag::Charging);
    face(level, actor, *target);
    actor.velocity = polar(13_fx, actor.angle);
    actor.memory[0] = tics_per_second / 2;
  } else if (target->z == target->floor && distance < 576_fx && level.random.next() < 220) {
    set_state(level, actor, State::MntrAtk3_1);
    actor.memory[1] = 0;
  } else {
    face(level, actor, *target);
  }
}

void maulotaur_charge(Level& level, Actor& actor) {
  if (actor.memory[0] != 0) {
    spawn_from(level, actor, Thing::PhoenixPuff).climb = 2_fx;
    count_down(actor.memory[0]);
  } else {
    actor.flags.clear(ActorFlag::Charging);
    set_state(level, actor, level.info(actor).see_state);
  }
}

void maulotaur_swing(Level& level, Actor& actor) {
  constexpr Fixed height = 40_fx;
  const Actor* target = level.find(actor.target);
  if (target == nullptr) return;
  level.play_from(actor, Sound::Minat2);
  if (strike(level, actor, 5) != nullptr) return;
  if (const Actor* shot = fire_at(level, actor, *target, Thing::MaulotaurShot, height)) {
    level.play_from(*shot, Sound::Minat2);
    flank(level, actor, *shot, 45_deg / 8, height);
    flank(level, actor, *shot, 45_deg / 16, height);
  }
}

void maulotaur_floor_fire(Level& level, Actor& actor) {
  const Actor* target = level.find(actor.target);
  if (target == nullptr) return;
  if (!flatten(level, actor, 5)) {
    if (const Actor* fire = raven::send_at(level, spawn_floor_fire(level, actor), actor, *target))
      level.play_from(*fire, Sound::Minat1);
  }
  if (level.random.next() >= 192 || actor.memory[1] != 0) return;
  set_state(level, actor, State::MntrAtk3_4);
  actor.memory[1] = 1;
}

void floor_fire_trail(Level& level, Actor& actor) {
  actor.z = actor.floor;
  Actor& flame = spawn_on_floor(level, Thing::FloorFlame, actor.position + spread_y_first(level, 10));
  flame.target = actor.target;
  flame.velocity.x = {1};  // Only what moves can touch.
  leave_muzzle(level, flame);
}

// Its memory is the steps that it is still to hurry, and also whether it has just attacked twice.
void serpent_pain(Level& level, Actor& actor) {
  actor.memory[0] = 20;
  cry_out(level, actor);
}

void serpent_chase(Level& level, Actor& actor) {
  if (actor.memory[0] != 0) {
    count_down(actor.memory[0]);
    actor.tics -= 3;
  }
  chase(level, actor);
}

void serpent_attack(Level& level, Actor& actor) {
  constexpr Fixed height = 48_fx;
  const Actor* target = announce_attack(level, actor);
  if (target == nullptr || strike(level, actor, 8) != nullptr) return;
  const int third = level.info(actor).health / 3;
  const bool hurt = actor.health <= 2 * third;
  const Actor* shot = fire_at(level, actor, *target, Thing::SerpentShot, height);
  if (hurt && shot != nullptr) flank(level, actor, *shot, byte_angle(3), height);
  if (actor.health >= third) return;
  actor.memory[0] = actor.memory[0] == 0 ? 1 : 0;
  if (actor.memory[0] != 0) set_state(level, actor, State::Srcr1Atk4);
}

void dsparil_rise(Level& level, Actor& actor) {
  actor.flags.clear(ActorFlag::Solid);
  Actor& rider = spawn_from(level, actor, Thing::Dsparil);
  set_state(level, rider, State::Sor2Rise1);
  rider.angle = actor.angle;
  rider.target = actor.target;
}

void dsparil_teleport(Level& level, Actor& dsparil) {
  const std::vector<MapThing>& spots = heretic_level(level).boss_spots;
  if (spots.empty()) return;
  const Point from = dsparil.position;
  const std::size_t first = level.random.next();
  for (std::size_t tried = 1; tried <= spots.size(); ++tried) {
    const MapThing& spot = spots[(first + tried) % spots.size()];
    if (rough_length(from - position_of(spot)) < 128_fx) continue;
    if (!try_stomp(level, dsparil, position_of(spot))) return;
    level.play_from(spawn(level, Thing::DsparilFade, from, dsparil.z), Sound::Telept);
    set_state(level, dsparil, State::Sor2Tele1);
    level.play_from(dsparil, Sound::Telept);
    dsparil.z = dsparil.floor;
    dsparil.angle = angle_of(spot);
    dsparil.halt();
    level.events.emplace_back(AppearanceEvent{dsparil.id});
    return;
  }
}

void dsparil_decide(Level& level, Actor& actor) {
  constexpr std::array chance_by_eighths{192, 120, 120, 120, 64, 64, 32, 16, 0};
  if (heretic_level(level).boss_spots.empty()) return;
  const int eighths = std::clamp(actor.health / std::max(level.info(actor).health / 8, 1), 0, 8);
  if (level.random.next() < chance_by_eighths[eighths]) dsparil_teleport(level, actor);
}

void dsparil_attack(Level& level, Actor& actor) {
  const Actor* target = level.find(actor.target);
  if (target == nullptr) return;
  level.play_everywhere(level.info(actor).attack_sound);
  if (strike(level, actor, 20) != nullptr) return;
  if (level.random.next() >= (actor.health < level.info(actor).health / 2 ? 96 : 48)) {
    fire_at(level, actor, *target, Thing::DsparilShot);
    return;
  }
  for (const Angle aside : {-45_deg, 45_deg})
    raven::send_along(level, raven::spawn_shot(level, actor, Thing::DiscipleSeed), actor, actor.angle + aside,
                      1_fx / 2);
}

void dsparil_sparks(Level& level, Actor& actor) {
  for (int spark = 0; spark < 2; ++spark) toss(level, spawn_from(level, actor, Thing::DsparilSpark), 9, 1_fx, 8);
}

void hatch_disciple(Level& level, Actor& actor) {
  Actor& disciple = spawn_from(level, actor, Thing::Disciple, -(level.definitions->things[Thing::Disciple].height / 2));
  if (!raven::fits(level, disciple)) {
    remove(level, disciple);
    return;
  }
  end_flight(level, actor);
  spawn_fog(level, actor.position, actor.z - level.conventions().fog_height);
}

void dsparil_start_dying(Level& level, Actor& actor) {
  actor.memory[0] = 7;
  massacre(level);
}

void dsparil_writhe(Level& level, Actor& actor) {
  if (!count_down(actor.memory[0])) set_state(level, actor, State::Sor2Die4);
}

void dsparil_zap_sound(Level& level, Actor& /*actor*/) { level.play_everywhere(Sound::Sorzap); }
void dsparil_rise_sound(Level& level, Actor& /*actor*/) { level.play_everywhere(Sound::Sorrise); }
void dsparil_sight_sound(Level& level, Actor& /*actor*/) { level.play_everywhere(Sound::Sorsit); }
void dsparil_sphere_sound(Level& level, Actor& /*actor*/) { level.play_everywhere(Sound::Sordsph); }
void dsparil_burst_sound(Level& level, Actor& /*actor*/) { level.play_everywhere(Sound::Sordexp); }
void dsparil_bones_sound(Level& level, Actor& /*actor*/) { level.play_everywhere(Sound::Sordbon); }

}  // namespace mesquite::games::sector::heretic
