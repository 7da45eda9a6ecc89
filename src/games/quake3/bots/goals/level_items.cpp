#include "games/quake3/bots/goals/level_items.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/quake3/bots/navigation/places.hpp"

namespace mesquite::games::quake3::bots {
namespace {

constexpr float dropped_item_life = 30;
constexpr float farthest_from_entity = 30;
constexpr int suspended = 1;  // Among an entity's spawn flags.

// The key by which a map keeps an item out of that kind of game.
std::string_view exclusion_for(int game_type) {
  constexpr int single_player = 2;
  return game_type < single_player ? "notfree" : game_type == single_player ? "notsingle" : "notteam";
}

bool hangs_in_air(const BotWorld& world, Vec3 origin, const Box& box) {
  if ((world.contents_at(origin) & contents::water) != 0) return false;
  return world.sweep({origin, origin - Vec3{0, 0, 32}, box, contents::solid | contents::player_clip}, -1).fraction >= 1;
}

void move_to(LevelItem& item, Vec3 origin, const Areas& areas) {
  const AreaEntry place = best_place_to_touch(areas, origin, item.goal.box);
  item.origin = origin;
  item.goal.area = place.area;
  item.goal.origin = place.point;
}

}  // namespace

void LevelItems::place(const Navigation& navigation, const BotWorld& world, int game_type) {
  items_.clear();
  placed_count_ = 0;
  for (const MapEntity& entity : navigation.map_entities()) {
    if (items_.size() == max_level_items) break;
    std::optional<LevelItem> item = placed_item(entity, navigation, world);
    if (!item) continue;
    item->goal.number = ++placed_count_;
    item->is_in_this_game = entity.integer(exclusion_for(game_type)) == 0;
    item->is_for_bots = entity.integer("notbot") == 0;
    items_.push_back(*item);
  }
  std::ranges::reverse(items_);
}

std::optional<LevelItem> LevelItems::placed_item(const MapEntity& entity, const Navigation& navigation,
                                                 const BotWorld& world) const {
  const std::string_view class_name = entity.text("classname");
  const auto kind = std::ranges::find(kinds_, class_name, &ItemKind::class_name);
  if (kind == kinds_.end() || !entity.find("origin")) return std::nullopt;

  const Vec3 origin = entity.vector("origin");
  LevelItem item{.goal = {.origin = origin,
                          .box = kind->box,
                          .flags = Goal::Item,
                          .item_kind = static_cast<std::int32_t>(kind - kinds_.begin())},
                 .origin = origin};
  if (class_name == "item_botroam") {
    item.goal.flags |= Goal::Roam;
    item.lure = entity.number("weight");
  }
  if ((entity.integer("spawnflags") & suspended) == 0) {
    move_to(item, dropped_to_floor(world, origin, kind->box).value_or(origin), navigation.areas());
  } else if (!hangs_in_air(world, origin, kind->box)) {
    move_to(item, origin, navigation.areas());
  } else {
    item.goal.area = jump_pad_area_towards(navigation, world, origin, kind->box);
    if (item.goal.area == 0) return std::nullopt;
  }
  return item;
}

void LevelItems::follow_entities(const Navigation& navigation) {
  std::erase_if(items_, [&](const LevelItem& item) { return item.is_dropped() && item.expiry < navigation.time(); });
  for (const int number : navigation.entities().present()) {
    const Entity& entity = navigation.entities()[number];
    const bool is_at_rest = entity.origin == entity.previous_origin;
    if (number == 0 || entity.type != entity_type::item || entity.details.model == 0 || !is_at_rest) continue;
    LevelItem* item = item_shown_by(entity);
    if (item == nullptr) {
      add_dropped(entity, navigation);
    } else if (item->origin != entity.origin) {
      move_to(*item, entity.origin, navigation.areas());
    }
  }
}

LevelItem* LevelItems::item_shown_by(const Entity& entity) {
  const auto looks_alike = [&](const LevelItem& item) { return kind_of(item).model == entity.details.model; };
  const auto known =
      std::ranges::find_if(items_, [&](const LevelItem& item) { return item.goal.entity == entity.number; });
  if (known != items_.end()) {
    if (looks_alike(*known)) return &*known;
    items_.erase(known);  // The game has used the entity again.
  }
  for (LevelItem& item : items_) {
    if (item.goal.entity != 0 || !item.is_in_this_game || !looks_alike(item)) continue;
    if (length(item.origin - entity.origin) < farthest_from_entity) {
      item.goal.entity = entity.number;
      return &item;
    }
  }
  return nullptr;
}

void LevelItems::add_dropped(const Entity& entity, const Navigation& navigation) {
  const auto kind = std::ranges::find(kinds_, entity.details.model, &ItemKind::model);
  if (kind == kinds_.end() || items_.size() == max_level_items) return;
  LevelItem item{.goal = {.box = kind->box,
                          .entity = entity.number,
                          .number = placed_count_ + entity.number,
                          .flags = Goal::Item | Goal::Dropped,
                          .item_kind = static_cast<std::int32_t>(kind - kinds_.begin())},
                 .expiry = navigation.time() + dropped_item_life};
  move_to(item, entity.origin, navigation.areas());
  if (!navigation.areas().holds(item.goal.area, Area::JumpPad)) items_.insert(items_.begin(), item);
}

const LevelItem* LevelItems::find(std::int32_t number) const {
  const auto found = std::ranges::find_if(items_, [&](const LevelItem& item) { return item.goal.number == number; });
  return found == items_.end() ? nullptr : &*found;
}

const LevelItem* LevelItems::next_named(std::string_view name, std::int32_t after) const {
  bool has_started = after < 0;
  for (const LevelItem& item : items_) {
    if (has_started && item.is_in_this_game && item.is_for_bots && equal_ignoring_case(kind_of(item).name, name))
      return &item;
    has_started |= item.goal.number == after;
  }
  return nullptr;
}

}  // namespace mesquite::games::quake3::bots
