#include "games/quake3/bots/goals/landmarks.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/vec3.hpp"

namespace mesquite::games::quake3::bots {

Landmarks::Landmarks(const Navigation& navigation) {
  for (const MapEntity& entity : navigation.map_entities()) {
    const std::string_view class_name = entity.text("classname");
    if (class_name != "target_location" && class_name != "info_camp") continue;
    const Vec3 origin = entity.vector("origin");
    const Goal goal{.origin = origin, .area = navigation.areas().at(origin), .box = {all_axes(-8), all_axes(8)}};
    if (class_name == "target_location") {
      places_.push_back({std::string(entity.text("message")), goal});
    } else if (goal.area != 0) {
      camps_.push_back(goal);
    }
  }
  std::ranges::reverse(places_);
  std::ranges::reverse(camps_);
}

const Goal* Landmarks::place_named(std::string_view name) const {
  const auto found =
      std::ranges::find_if(places_, [&](const NamedPlace& place) { return equal_ignoring_case(place.name, name); });
  return found == places_.end() ? nullptr : &found->goal;
}

const Goal* Landmarks::camp(int index) const {
  return index >= 0 && index < std::ssize(camps_) ? &camps_[index] : nullptr;
}

}  // namespace mesquite::games::quake3::bots
