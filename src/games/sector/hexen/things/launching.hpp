// Aiming, and sending off missiles and blows. Those that return a missile give null if it has exploded at once.
#pragma once

#include "games/sector/hexen/party.hpp"
#include "games/sector/raven/projectiles.hpp"

namespace mesquite::games::sector::hexen {

// Null, too, if the monster has no target.
Actor* fire_at_target(Level& level, const Actor& monster, ThingTypeId type);
// Parallel to the line from its own centre.
void fire_at_target_from(Level& level, const Actor& monster, ThingTypeId type, Point position, Fixed z);
// Straight at the target's chest.
void lob_at_target_from(Level& level, const Actor& monster, ThingTypeId type, Point position, Fixed z);
Actor* fire_along(Level& level, const Actor& shooter, ThingTypeId type, Angle angle, Fixed climb);

// As aim and aim_for. These remember what they found.
Aim take_aim(Level& level, const Actor& body, Angle angle, Fixed range);
AutoAim take_auto_aim(Level& level, const Actor& body, Angle angle);

// A player's shot, `aside` from straight ahead and `lift` above the usual height.
Actor* fire_aimed(Level& level, const Actor& body, ThingTypeId type, Angle aside = {}, Fixed lift = {});

// A player's blow. False if it meets nothing, and so leaves no puff.
bool deal_blow(Level& level, Actor& body, const Shot& blow, Thing puff);

void splatter_blood(Level& level, Point position, Fixed z, const Actor& victim);
void sound_explosion(Level& level, const Actor& missile);

}  // namespace mesquite::games::sector::hexen
