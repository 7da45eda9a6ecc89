// The items in this level: those that the map places, and those that have been dropped since.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "base/vec3.hpp"
#include "games/quake3/bots/bot_world.hpp"
#include "games/quake3/bots/goal.hpp"
#include "games/quake3/bots/goals/item_kinds.hpp"
#include "games/quake3/bots/navigation/navigation.hpp"

namespace mesquite::games::quake3::bots {

inline constexpr std::size_t max_level_items = 2048;

struct LevelItem {
  Goal goal;  // Its area is zero if it cannot be reached, and its entity until the game has shown one.
  Vec3 origin;
  bool is_in_this_game = true;
  bool is_for_bots = true;
  float lure = 1;    // What a place to roam to multiplies its worth by.
  float expiry = 0;  // Of one that was dropped.

  bool is_dropped() const { return (goal.flags & Goal::Dropped) != 0; }
  bool is_roaming_place() const { return (goal.flags & Goal::Roam) != 0; }
};

class LevelItems {
 public:
  LevelItems() = default;
  explicit LevelItems(std::vector<ItemKind> kinds) : kinds_(std::move(kinds)) {}

  // `game_type` is the game's `g_gametype`.
  void place(const Navigation& navigation, const BotWorld& world, int game_type);
  // Matches items to the entities of this frame, and takes those that match none to have been dropped.
  void follow_entities(const Navigation& navigation);

  std::span<const ItemKind> kinds() const { return kinds_; }
  // The newest is first.
  std::span<const LevelItem> items() const { return items_; }
  const ItemKind& kind_of(const LevelItem& item) const { return kinds_[item.goal.item_kind]; }
  // These give null if there is none.
  const LevelItem* find(std::int32_t number) const;
  // The first after that number, or of all if it is negative.
  const LevelItem* next_named(std::string_view name, std::int32_t after) const;

 private:
  std::optional<LevelItem> placed_item(const MapEntity& entity, const Navigation& navigation,
                                       const BotWorld& world) const;
  LevelItem* item_shown_by(const Entity& entity);
  void add_dropped(const Entity& entity, const Navigation& navigation);

  std::vector<ItemKind> kinds_;
  std::vector<LevelItem> items_;
  int placed_count_ = 0;
};

}  // namespace mesquite::games::quake3::bots
