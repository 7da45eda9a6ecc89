// The places that a map names for its players, and those where it suggests that bots camp.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/quake3/bots/goal.hpp"
#include "games/quake3/bots/navigation/navigation.hpp"

namespace mesquite::games::quake3::bots {

class Landmarks {
 public:
  Landmarks() = default;
  explicit Landmarks(const Navigation& navigation);

  // Both give null if there is none, and start from the last in the map.
  const Goal* place_named(std::string_view name) const;
  const Goal* camp(int index) const;

 private:
  struct NamedPlace {
    std::string name;
    Goal goal;
  };

  std::vector<NamedPlace> places_;
  std::vector<Goal> camps_;
};

}  // namespace mesquite::games::quake3::bots
