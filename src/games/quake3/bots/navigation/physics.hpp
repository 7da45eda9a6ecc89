// How the bots believe that players move. A mod may tell them otherwise through the library's variables.
#pragma once

#include "games/quake3/bots/variables.hpp"

namespace mesquite::games::quake3::bots {

struct Physics {
  float friction = 6;
  float water_friction = 1;
  float stopping_speed = 100;
  float gravity = 800;
  float water_gravity = 400;
  float top_speed = 320;
  float walking_speed = 320;
  float crouching_speed = 100;
  float swimming_speed = 150;
  float walking_acceleration = 10;
  float air_acceleration = 1;
  float swimming_acceleration = 4;
  float jump_speed = 270;
  float step_height = 19;
  float barrier_height = 33;
  float least_floor_normal = 0.7F;  // Anything steeper cannot be stood on.

  // Steering has settings of its own for three of these.
  struct Steering {
    float gravity = 800;
    float step_height = 18;
    float barrier_height = 32;
  } steering;

  static Physics from(const Variables& variables);
};

}  // namespace mesquite::games::quake3::bots
