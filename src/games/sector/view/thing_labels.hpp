// The label of each type of thing, in order, and then the one that all the dead share.
#pragma once

#include <string>
#include <vector>

#include "base/enum_names.hpp"
#include "games/sector/level.hpp"
#include "scene/label.hpp"

namespace mesquite::games::sector::inline view {

inline scene::Label label_for(const Actor& actor, std::size_t thing_types) {
  const std::size_t place = actor.has(ActorFlag::Corpse) ? thing_types : actor.type.index;
  return static_cast<scene::Label>(scene::labels::first_object + place);
}

template <auto last_thing>
std::vector<std::string> label_names_of() {
  std::vector<std::string> names = enumerator_names<last_thing>();
  names.emplace_back("corpse");
  return names;
}

}  // namespace mesquite::games::sector::inline view
