// The label of each kind of actor, and then of each kind of item.
#pragma once

#include "games/wolf/items.hpp"
#include "games/wolf/kinds.hpp"
#include "scene/label.hpp"

namespace mesquite::games::wolf::view {

constexpr scene::Label label_for(Kind kind) {
  return static_cast<scene::Label>(scene::labels::first_object + static_cast<int>(kind) -
                                   static_cast<int>(Kind::Inert));
}

constexpr scene::Label label_for(ItemKind kind) {
  return static_cast<scene::Label>(label_for(Kind::Count) + static_cast<int>(kind));
}

}  // namespace mesquite::games::wolf::view
