// Things that stand still: furniture, and what can be picked up.
#pragma once

#include <cstdint>
#include <optional>

#include "games/wolf/data/edition.hpp"
#include "games/wolf/floor/geometry.hpp"

namespace mesquite::games::wolf {

// clang-format off
enum class ItemKind : std::uint8_t {
  Scenery, Obstacle,
  Cross, Chalice, Chest, Crown, ExtraLife,
  DogFood, Food, FirstAid, Gibs, GoldKey, SilverKey, Clip, UsedClip, AmmoBox, MachineGun, Chaingun, Spear,
  Gone, Count,
};
// clang-format on

constexpr bool is_treasure(ItemKind kind) { return kind >= ItemKind::Cross && kind <= ItemKind::ExtraLife; }
constexpr bool is_pickup(ItemKind kind) { return kind >= ItemKind::Cross && kind <= ItemKind::Spear; }

struct Item {
  ItemKind kind = ItemKind::Gone;
  std::uint8_t sprite = 0;
  TileSpot spot;
};

void fields(auto& archive, Item& item) { archive(item.kind, item.sprite, item.spot); }

// From a code in a map's plane of objects.
std::optional<Item> item_for_code(const Edition& edition, int code, TileSpot spot);
Item dropped_item(ItemKind kind, TileSpot spot);

}  // namespace mesquite::games::wolf
