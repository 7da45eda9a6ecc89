#include "games/wolf/view/labels.hpp"

#include <algorithm>
#include <iterator>

#include "base/enum_names.hpp"
#include "games/wolf/content.hpp"

namespace mesquite::games::wolf {

scene::Label view::label_for(const Actor& actor) {
  // Maps have dead guards for scenery.
  const bool is_dead = (info(actor.kind).hit_points[0] > 0 && actor.hit_points <= 0) || actor.state == State::GuardDie4;
  return is_dead ? corpse_label : label_for(actor.kind);
}

std::vector<std::string> Content::label_names() const {
  std::vector<std::string> names = enumerator_names<Kind::Spark>();
  names.erase(names.begin(), names.begin() + static_cast<int>(Kind::Inert));
  std::ranges::move(enumerator_names<ItemKind::Spear>(), std::back_inserter(names));
  names.emplace_back("corpse");
  return names;
}

}  // namespace mesquite::games::wolf
