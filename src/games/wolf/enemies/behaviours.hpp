// What the table of states names.
#pragma once

#include "games/wolf/level.hpp"

namespace mesquite::games::wolf {

// pursuit.cpp
void keep_watch(Level& level, Actor& actor);
void patrol(Level& level, Actor& actor);
void chase(Level& level, Actor& actor);
void stalk(Level& level, Actor& actor);
void hover(Level& level, Actor& actor);
void hound(Level& level, Actor& actor);
void haunt(Level& level, Actor& actor);

// attacks.cpp
void shoot(Level& level, Actor& actor);
void shoot_and_slash(Level& level, Actor& actor);
void bite(Level& level, Actor& actor);
void launch(Level& level, Actor& actor);
void launch_left(Level& level, Actor& actor);
void launch_right(Level& level, Actor& actor);
void fly(Level& level, Actor& missile);
void fly_in_spurts(Level& level, Actor& missile);
void leave_smoke(Level& level, Actor& missile);

// bosses.cpp
void stamp(Level& level, Actor& actor);
void leave_armour(Level& level, Actor& actor);
void slurp(Level& level, Actor& actor);
void begin_volley(Level& level, Actor& actor);
void continue_volley(Level& level, Actor& actor);
void pant(Level& level, Actor& actor);
void return_if_clear(Level& level, Actor& actor);

// damage.cpp
void scream(Level& level, Actor& actor);

// endings.cpp
void replay_death(Level& level, Actor& actor);
void run_out(Level& level, Actor& actor);
void leap(Level& level, Actor& actor);
void cheer(Level& level, Actor& actor);
void win(Level& level, Actor& actor);

}  // namespace mesquite::games::wolf
