#include "games/quake1/view/props.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/tolerance.hpp"
#include "formats/quake/entity_text.hpp"

namespace mesquite::games::quake1 {
namespace {

std::optional<float> liquid_opacity_of(const formats::quake::Bsp& bsp) {
  const std::string_view world = bsp.entities.substr(0, bsp.entities.find('}') + 1);
  for (const auto& entity : or_warning(ignore_warning, [&] { return formats::quake::read_entities(world, {}); })) {
    for (const auto& [key, value] : entity) {
      if ((key == "wateralpha" || key == "_wateralpha") && leading_number(value) > 0)
        return std::min(leading_number(value), 1.0);
    }
  }
  return std::nullopt;
}

}  // namespace

Props::Props(const Assets& assets, const ClientState& client)
    : world_(client.world),
      paths_(client.level.listing.models),
      models_(1),
      liquid_opacity_(liquid_opacity_of(*world_.bsp)) {
  for (const std::string& path : paths_)
    models_.push_back(or_warning(assets.warn(), [&] { return assets.model(path, world_); }));
}

}  // namespace mesquite::games::quake1
