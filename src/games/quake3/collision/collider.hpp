// A map's collision, as the command line sees it.
#pragma once

#include <memory>

#include "game/collider.hpp"
#include "games/quake3/collision/collision_map.hpp"

namespace mesquite::games::quake3 {

std::unique_ptr<game::Collider> collider_of(std::shared_ptr<const CollisionMap> map);

}  // namespace mesquite::games::quake3
