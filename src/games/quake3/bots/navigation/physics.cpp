#include "games/quake3/bots/navigation/physics.hpp"

#include <string_view>

namespace mesquite::games::quake3::bots {

Physics Physics::from(const Variables& variables) {
  Physics physics;
  const auto read = [&](std::string_view name, float& value) { value = variables.number(name, value); };
  read("phys_friction", physics.friction);
  read("phys_waterfriction", physics.water_friction);
  read("phys_stopspeed", physics.stopping_speed);
  read("phys_gravity", physics.gravity);
  read("phys_watergravity", physics.water_gravity);
  read("phys_maxvelocity", physics.top_speed);
  read("phys_maxwalkvelocity", physics.walking_speed);
  read("phys_maxcrouchvelocity", physics.crouching_speed);
  read("phys_maxswimvelocity", physics.swimming_speed);
  read("phys_walkaccelerate", physics.walking_acceleration);
  read("phys_airaccelerate", physics.air_acceleration);
  read("phys_swimaccelerate", physics.swimming_acceleration);
  read("phys_jumpvel", physics.jump_speed);
  read("phys_maxstep", physics.step_height);
  read("phys_maxbarrier", physics.barrier_height);
  read("phys_maxsteepness", physics.least_floor_normal);
  read("sv_gravity", physics.steering.gravity);
  read("sv_step", physics.steering.step_height);
  read("sv_maxbarrier", physics.steering.barrier_height);
  return physics;
}

}  // namespace mesquite::games::quake3::bots
