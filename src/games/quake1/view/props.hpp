// What a level is furnished with. It is slow to look up, so a view keeps it across jumps within the level.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/quake1/client/client_state.hpp"

namespace mesquite::games::quake1 {

class Props {
 public:
  // The client has a world. A model that is missing is reported, and is then invisible.
  Props(const Assets& assets, const ClientState& client);

  bool suits(const ClientState& client) const {
    return world_.bsp == client.world.bsp && paths_ == client.level.listing.models;
  }

  // An empty one for a number that the level does not list.
  const Model& model(std::size_t number) const { return models_[number < models_.size() ? number : 0]; }
  // If the map asks for one.
  std::optional<float> liquid_opacity() const { return liquid_opacity_; }

 private:
  Model world_;
  std::vector<std::string> paths_;
  std::vector<Model> models_;
  std::optional<float> liquid_opacity_;
};

}  // namespace mesquite::games::quake1
