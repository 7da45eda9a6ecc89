#include "games/quake3/bots/navigation/navigation.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "games/quake3/bots/navigation/router.hpp"
#include "games/quake3/common/info_string.hpp"

namespace mesquite::games::quake3::bots {
namespace {

// Entities can name no more.
constexpr int max_models = 256;

ModelRole role_of(const MapEntity& entity) {
  const std::string kind = to_lower(entity.text("classname"));
  if (kind == "func_plat") return ModelRole::Lift;
  if (kind == "func_bobbing") return ModelRole::BobbingPlatform;
  return kind == "func_door" || kind == "func_static" ? ModelRole::Floor : ModelRole::Other;
}

}  // namespace

Navigation::Navigation() : router_(std::make_unique<Router>(areas_)) {}
Navigation::Navigation(Navigation&&) noexcept = default;
Navigation& Navigation::operator=(Navigation&&) noexcept = default;
Navigation::~Navigation() = default;

void Navigation::load_map(std::string_view name, const Variables& variables, const BotWorld& world) {
  load_map(AreaMap(), {}, variables);
  const std::string path = fmt::format("maps/{}.aas", name);
  const std::optional<File> file = world.files().find(path);
  if (!file) {
    throw DataError(printable(path), "there is no such file, so bots cannot play this map",
                    "Make it from the map, with bspc -bsp2aas.");
  }
  AreaMap areas = formats::quake3::read_area_map(*file);
  const std::string_view checksum = variables.text("sv_mapChecksum");
  if (!checksum.empty() && leading_integer(checksum) != areas.map_checksum)
    throw DataError(file->name, "it was made from another version of the map", "Make it again, with bspc -bsp2aas.");
  const formats::quake3::Map& map = world.map().map();
  load_map(std::move(areas), read_map_entities(map.entities, map.file.name), variables);
}

void Navigation::load_map(AreaMap areas, std::vector<MapEntity> entities, const Variables& variables) {
  areas_ = Areas(std::move(areas));
  router_ = std::make_unique<Router>(areas_);
  physics_ = Physics::from(variables);
  map_entities_ = std::move(entities);
  is_ready_ = false;
  model_roles_.assign(max_models, ModelRole::Other);
  for (const MapEntity& entity : map_entities_) {
    if (const int model = entity.model(); model > 0 && model < max_models) model_roles_[model] = role_of(entity);
  }
}

void Navigation::start_frame(float time) {
  time_ = time;
  is_ready_ = has_map();
  entities_.start_frame();
}

ModelRole Navigation::role_of_model(int model) const {
  return static_cast<std::size_t>(model) < model_roles_.size() ? model_roles_[model] : ModelRole::Other;
}

void Navigation::set_enabled(int area, bool enabled) {
  if (!areas_.has(area) || areas_.is_enabled(area) == enabled) return;
  areas_.set_enabled(area, enabled);
  router_->forget_routes_through(area);
}

int Navigation::travel_time(int area, Vec3 origin, int goal_area, TravelFlags flags) {
  return router_->route(areas_, area, origin, goal_area, flags).time;
}

}  // namespace mesquite::games::quake3::bots
