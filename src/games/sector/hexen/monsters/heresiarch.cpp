// The heresiarch casts by whirling three cubes. When they stop, the one in front decides the spell.
#include "games/sector/hexen/monsters/pursuit.hpp"
#include "games/sector/hexen/tables/actions.hpp"
#include "games/sector/hexen/things/homing.hpp"
#include "games/sector/hexen/things/launching.hpp"
#include "games/sector/hexen/things/offshoots.hpp"
#include "games/sector/map/cells.hpp"

namespace mesquite::games::sector::hexen {
namespace {

constexpr int idle_speed = 7;  // Degrees a step.
constexpr int casting_speed = 25;
constexpr int turns_before_casting = 5;
constexpr int barrage_shots = 18;
constexpr Fixed shield_height = 45_fx;

enum Phase : std::uint8_t { Slowing, Quickening, Stopping, Casting, Stopped, Steady, Barrage };

// What it keeps in its arguments. So its special is a script's number, and takes none.
struct Juggling {
  explicit Juggling(Actor& boss)
      : shield_time(boss.args[0]),
        turns(boss.args[1]),
        wanted_speed(boss.args[2]),
        phase(boss.args[3]),
        speed(boss.args[4]),
        rotation(boss.memory[0]),
        chosen_cube(boss.memory[1]) {}

  std::uint8_t& shield_time;
  std::uint8_t& turns;
  std::uint8_t& wanted_speed;
  std::uint8_t& phase;
  std::uint8_t& speed;
  int& rotation;
  int& chosen_cube;
};

int& last_fine_angle(Actor& cube) { return cube.memory[0]; }
int& shots_left(Actor& cube) { return cube.memory[1]; }
std::uint8_t& sweep(Actor& cube) { return cube.args[4]; }

int fine_angle(const Actor& actor) { return static_cast<int>(fine_step(actor.angle)); }
Angle place_in_ring(const Actor& cube) {
  return Angle{0x55555555} * (cube.type.index - ThingTypeId(Thing::YellowCube).index);
}
Fixed head_height(const Level& level, const Actor& boss) { return boss.z - boss.foot_clip + level.info(boss).height; }

void pose(Level& level, Actor& boss, State state) {
  if (boss.health <= 0) return;
  rouse(level, boss);
  show_state(level, boss, state);
}

void light_fuse(Actor& bouncer, int half_seconds) {
  bouncer.args[3] = half_seconds;
  bouncer.args[4] = tics_per_second / 2;
}

void choose_spell(Level& level, Actor& boss) {
  const Juggling juggling(boss);
  const bool crafty = chance(level, 200);
  Thing cube = Thing::YellowCube;
  if (crafty && boss.health < level.info(boss).health / 2) cube = Thing::GreenCube;
  if (crafty && juggling.shield_time == 0) cube = Thing::BlueCube;
  juggling.phase = Stopping;
  juggling.turns = 0;
  juggling.chosen_cube = static_cast<int>(cube);
}

void cast(Level& level, Actor& boss, const Actor& cube) {
  pose(level, boss, State::HeresiarchAttack4);
  if (cube.type == Thing::YellowCube) {
    for (const int degrees : {70, -70}) {
      Actor* skull = fire_along(level, boss, Thing::HeresiarchSkull, cube.angle + 1_deg * degrees, {});
      if (skull == nullptr) continue;
      skull->tracer = boss.target;
      light_fuse(*skull, 15);
    }
  } else if (cube.type == Thing::BlueCube) {
    spawn(level, Thing::HeresiarchShield, cube.position, boss.z - boss.foot_clip + shield_height).target = boss.id;
    boss.game_flags.set({Trait::Reflects, Trait::Invulnerable});
    Juggling(boss).shield_time = 255;
  } else {
    fire_along(level, boss, Thing::BishopSeed, cube.angle + (chance(level, 128) ? 45_deg : -45_deg), 4_fx);
  }
}

void begin_spell(Level& level, Actor& boss, Actor& cube) {
  pose(level, boss, State::HeresiarchAttack1);
  level.play_everywhere(Sound::SorcererSpellCast);
  if (cube.type == Thing::YellowCube && chance(level, 200)) {
    shots_left(cube) = barrage_shots;
    sweep(cube) = 128;
    Juggling(boss).phase = Barrage;
  } else {
    cast(level, boss, cube);
    Juggling(boss).phase = Stopped;
  }
}

void continue_barrage(Level& level, Actor& boss, Actor& cube) {
  if (has_run_out(shots_left(cube))) {
    Juggling(boss).phase = Stopped;
    pose(level, boss, State::HeresiarchAttack4);
    return;
  }
  const int degrees = (sine(byte_angle(sweep(cube))) * 20).to_int();
  sweep(cube) += 15;
  const Actor& foe = or_nobody(level.find(boss.target));
  Actor* bolt = fire_along(level, boss, Thing::HeresiarchBolt, cube.angle + 1_deg * degrees, {});
  if (bolt == nullptr) return;
  bolt->memory[1] = tics_per_second * 5 / 2;
  bolt->climb = climb_to_reach(bolt->position, foe.position, foe.z - bolt->z, {level.info(*bolt).speed});
}

// False once the cubes stand still.
bool whirls(Level& level, Actor& boss, Actor& cube) {
  const Juggling juggling(boss);
  const bool chosen = juggling.chosen_cube == cube.type.index;
  switch (juggling.phase) {
    case Steady: return true;
    case Slowing:
      if (juggling.speed > juggling.wanted_speed) {
        --juggling.speed;
      } else {
        juggling.phase = Steady;
      }
      return true;
    case Quickening:
      if (juggling.speed < juggling.wanted_speed) {
        ++juggling.speed;
      } else if (juggling.speed >= casting_speed) {
        choose_spell(level, boss);
      } else {
        juggling.phase = Steady;
      }
      return true;
    case Stopping:
      if (!chosen || juggling.turns <= turns_before_casting || std::abs(fine_angle(cube) - fine_angle(boss)) >= 960)
        return true;
      juggling.phase = Casting;
      juggling.speed = 0;
      juggling.rotation = (boss.angle - place_in_ring(cube)).to_signed();
      return false;
    case Casting:
      if (chosen) begin_spell(level, boss, cube);
      return false;
    case Barrage:
      if (chosen) continue_barrage(level, boss, cube);
      return false;
    default: return false;
  }
}

}  // namespace

void heresiarch_conjure_cubes(Level& level, Actor& boss) {
  const Juggling juggling(boss);
  juggling.shield_time = 0;
  juggling.phase = Steady;
  juggling.speed = juggling.wanted_speed = idle_speed;
  juggling.rotation = (1_deg).to_signed();
  for (const Thing type : {Thing::YellowCube, Thing::BlueCube, Thing::GreenCube})
    spawn(level, type, boss.position, head_height(level, boss)).target = boss.id;
}

void heresiarch_quicken(Level& /*level*/, Actor& boss) {
  Juggling(boss).phase = Quickening;
  Juggling(boss).wanted_speed = casting_speed;
}

void heresiarch_resume(Level& /*level*/, Actor& boss) {
  Juggling(boss).phase = Quickening;
  Juggling(boss).wanted_speed = idle_speed;
}

void heresiarch_fizzle(Level& level, Actor& boss) {
  const int speed = level.info(boss).speed;
  for (int count = 0; count < 5; ++count) {
    Actor& spark = spawn(level, Thing::HeresiarchSpark, boss.position + polar(5_fx, boss.angle), middle_of(boss));
    const Angle direction = boss.angle + Angle::from_signed(level.random.next() % 5 << 20);
    spark.velocity.x = Fixed{level.random.next() % speed} * cosine(direction);
    spark.velocity.y = Fixed{level.random.next() % speed} * sine(direction);
    spark.climb = 2_fx;
  }
}

void cube_orbit(Level& level, Actor& cube) {
  if (!cube.target) return;
  Actor& boss = level.actors[cube.target];
  const Juggling juggling(boss);
  if (boss.health <= 0) set_state(level, cube, level.info(cube).pain_state);
  cube.angle = Angle::from_signed(juggling.rotation) + place_in_ring(cube);
  if (whirls(level, boss, cube) && cube.type == Thing::YellowCube)
    juggling.rotation = wrapping_add(juggling.rotation, (1_deg * juggling.speed).to_signed());
  if (fine_angle(cube) < last_fine_angle(cube) && juggling.speed == casting_speed) {
    ++juggling.turns;
    level.play_from(cube, Sound::SorcererBallWoosh);
  }
  last_fine_angle(cube) = fine_angle(cube);
  displace(level, cube, boss.position + polar(boss.radius - 2 * cube.radius, cube.angle));
  cube.z = head_height(level, boss);
}

void cube_pop(Level& level, Actor& cube) {
  level.play_everywhere(Sound::SorcererBallPop);
  cube.flags.clear(ActorFlag::NoGravity);
  cube.game_flags.set(Trait::LowGravity);
  cube.velocity = {1_fx * (level.random.next() % 10 - 5), 1_fx * (level.random.next() % 10 - 5)};
  cube.climb = 1_fx * (1 + level.random.roll(3));
  shots_left(cube) = (4_fx).raw;
  light_fuse(cube, 5);
}

void burn_fuse(Level& level, Actor& bouncer) {
  if (!has_run_out(bouncer.args[4])) return;
  if (!has_run_out(bouncer.args[3])) {
    light_fuse(bouncer, bouncer.args[3]);
    return;
  }
  set_state(level, bouncer, level.info(bouncer).death_state);
  sound_explosion(level, bouncer);
}

void heresiarch_skull_seek(Level& level, Actor& skull) {
  burn_fuse(level, skull);
  seek(level, skull, 1_deg * 2, 1_deg * 6);
}

void heresiarch_bolt_age(Level& level, Actor& bolt) {
  if (has_run_out(bolt.memory[1])) show_state(level, bolt, level.info(bolt).death_state);
}

// Into two orbs that circle opposite ways. The first argument marks the one that keeps the time.
void shield_split(Level& level, Actor& shield) {
  for (const int keeps_time : {0, 1}) {
    Actor& orb = spawn_at(level, Thing::HeresiarchShield, shield);
    orb.target = shield.target;
    orb.args[0] = keeps_time;
    orb.memory[0] = shield.angle.to_signed();
    show_state(level, orb, State::HeresiarchShieldOrbit1);
  }
  set_state(level, shield, null_state);
}

void shield_orbit(Level& level, Actor& orb) {
  if (!orb.target) return;
  Actor& boss = level.actors[orb.target];
  std::uint8_t& time_left = Juggling(boss).shield_time;
  const bool keeps_time = orb.args[0] != 0;
  if (boss.health <= 0 || time_left == 0) {
    show_state(level, orb, level.info(orb).death_state);
    time_left = 0;
    boss.game_flags.clear({Trait::Reflects, Trait::Invulnerable});
  } else if (keeps_time) {
    --time_left;
  }
  const Angle angle = Angle::from_signed(orb.memory[0]) + 1_deg * (keeps_time ? 10 : -10);
  orb.memory[0] = angle.to_signed();
  displace(level, orb, boss.position + polar(level.info(boss).radius, angle));
  orb.z = boss.z - boss.foot_clip + shield_height + (keeps_time ? 15_fx * cosine(angle) : 20_fx * sine(angle));
  spawn_at(level, Thing::ShieldTrail, orb);
}

void bishop_seed_flash(Level& level, Actor& seed) {
  spawn_at(level, Thing::BishopFlash, seed);
  level.play_from(seed, level.info(seed).see_sound);
}

void bishop_seed_hatch(Level& level, Actor& seed) {
  Actor& bishop = spawn_at(level, Thing::Bishop, seed);
  if (!raven::fits(level, bishop)) set_state(level, bishop, null_state);
  set_state(level, seed, null_state);
}

}  // namespace mesquite::games::sector::hexen
