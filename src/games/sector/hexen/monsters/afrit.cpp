// Afrits unfold from a ball of rock, and flit from side to side as they spit fire.
#include "games/sector/hexen/monsters/pursuit.hpp"
#include "games/sector/hexen/tables/actions.hpp"
#include "games/sector/hexen/things/homing.hpp"
#include "games/sector/hexen/things/launching.hpp"
#include "games/sector/hexen/things/offshoots.hpp"
#include "games/sector/motion/player_motion.hpp"

namespace mesquite::games::sector::hexen {

void afrit_shed_rocks(Level& level, Actor& afrit) {
  for (int count = 0; count < 5; ++count) {
    const ThingTypeId type = nth(Thing::AfritRock1, level.random.next() % 5);
    const Point offset{any_about_zero(level, 12), any_about_zero(level, 12)};
    Actor& rock = spawn(level, type, afrit.position + offset, afrit.z + any_up_to(level, 11));
    rock.target = afrit.id;
    toss(level, rock, 10, {});
  }
  strafing_steps(afrit) = 0;
  afrit.flags.clear(ActorFlag::JustAttacked);
}

void afrit_rock_bounce(Level& level, Actor& rock) {
  rock.z = rock.floor + 1_fx;
  rock.climb = 2_fx + any_up_to(level, 10);
  rock.velocity = {1_fx * (level.random.next() % 3), 1_fx * (level.random.next() % 3)};
}

void afrit_chase(Level& level, Actor& afrit) {
  wear_off(afrit.reaction_time);
  wear_off(afrit.grudge);
  undulate(afrit, afrit.memory[0], 2);
  if (afrit.z < afrit.floor + 64_fx) afrit.z += 2_fx;
  if (!has_live_target(level, afrit)) {
    find_victim(level, afrit, Field::AllAround);
    return;
  }
  strafe(level, afrit, {.within = 512_fx, .chance = 30, .speed = 8_fx});
  face_heading(afrit);
  if (strafing_steps(afrit) == 0) advance(level, afrit);
  if (afrit.has(ActorFlag::JustAttacked)) {
    afrit.flags.clear(ActorFlag::JustAttacked);
  } else if (wants_to_shoot(level, afrit) && chance(level, 20)) {
    set_state(level, afrit, level.info(afrit).missile_state);
    afrit.flags.set(ActorFlag::JustAttacked);
    return;
  }
  mutter(level, afrit, 3);
}

void afrit_fire(Level& level, Actor& afrit) {
  if (fire_at_target(level, afrit, Thing::AfritShot) != nullptr) level.play_from(afrit, Sound::FireDemonAttack);
}

void afrit_splatter(Level& level, Actor& afrit) {
  for (const Thing type : {Thing::AfritSplotch1, Thing::AfritSplotch2})
    toss(level, spawn_at(level, type, afrit), 11, 3_fx);
}

}  // namespace mesquite::games::sector::hexen
