// The label of each kind of actor, then of each kind of item, and then the one that all the dead share.
#pragma once

#include "games/wolf/enemies/actor.hpp"
#include "games/wolf/enemies/kinds.hpp"
#include "games/wolf/floor/items.hpp"
#include "scene/label.hpp"

namespace mesquite::games::wolf::view {

constexpr scene::Label label_for(Kind kind) {
  return static_cast<scene::Label>(scene::labels::first_object + static_cast<int>(kind) -
                                   static_cast<int>(Kind::Inert));
}

constexpr scene::Label label_for(ItemKind kind) {
  return static_cast<scene::Label>(label_for(Kind::Count) + static_cast<int>(kind));
}

inline constexpr scene::Label corpse_label = label_for(ItemKind::Spear) + 1;

scene::Label label_for(const Actor& actor);

}  // namespace mesquite::games::wolf::view
