// All that the bots know of space: the map's areas and routes, its entities, and what is where in this frame.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "games/quake3/bots/bot_world.hpp"
#include "games/quake3/bots/navigation/areas.hpp"
#include "games/quake3/bots/navigation/entity_table.hpp"
#include "games/quake3/bots/navigation/map_entities.hpp"
#include "games/quake3/bots/navigation/physics.hpp"
#include "games/quake3/bots/navigation/travel_flags.hpp"
#include "games/quake3/bots/variables.hpp"

namespace mesquite::games::quake3::bots {

class Router;

// What a model of the map is, where that matters to someone standing on it.
enum class ModelRole : std::uint8_t { Other, Lift, BobbingPlatform, Floor };

// It can be asked anything at any time. Without a map, everywhere is solid.
class Navigation {
 public:
  Navigation();
  Navigation(Navigation&&) noexcept;
  Navigation& operator=(Navigation&&) noexcept;
  ~Navigation();

  // By its name alone, "oa_dm1". Throws DataError, and then has no map.
  void load_map(std::string_view name, const Variables& variables, const BotWorld& world);
  void load_map(AreaMap areas, std::vector<MapEntity> entities, const Variables& variables);
  bool has_map() const { return areas_.count() > 1; }
  // From the first frame after a map is loaded.
  bool is_ready() const { return is_ready_; }

  // In seconds.
  void start_frame(float time);
  float time() const { return time_; }
  // An entity that is gone needs no word: it is simply not updated.
  void update_entity(int number, const EntityUpdate& update, const BotWorld& world) {
    entities_.update(number, update, time_, world.map());
  }

  const Areas& areas() const { return areas_; }
  const Physics& physics() const { return physics_; }
  const EntityTable& entities() const { return entities_; }
  std::span<const MapEntity> map_entities() const { return map_entities_; }
  ModelRole role_of_model(int model) const;
  Router& router() { return *router_; }

  // Routes do not enter a disabled area. Games disable those behind doors that a bot has yet to open.
  void set_enabled(int area, bool enabled);

  // In hundredths of a second, from a point in an area. Zero if there is no way.
  int travel_time(int area, Vec3 origin, int goal_area, TravelFlags flags);

 private:
  Areas areas_;
  std::unique_ptr<Router> router_;
  Physics physics_;
  EntityTable entities_;
  std::vector<MapEntity> map_entities_;
  std::vector<ModelRole> model_roles_;
  float time_ = 0;
  bool is_ready_ = false;
};

}  // namespace mesquite::games::quake3::bots
