#include "games/wolf/floor/items.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace mesquite::games::wolf {
namespace {

using enum ItemKind;

// Codes and sprites both run in the order of these lists.
constexpr int first_code = 23;
constexpr int first_sprite = 2;

// clang-format off
constexpr std::array wolf_items{
    Scenery, Obstacle, Obstacle, Obstacle, Scenery, Obstacle, DogFood, Obstacle, Obstacle, Scenery, Obstacle, Obstacle,
    Obstacle, Obstacle, Scenery, Scenery, Obstacle, Obstacle, Obstacle, Scenery, GoldKey, SilverKey, Obstacle, Scenery,
    Food, FirstAid, Clip, MachineGun, Chaingun, Cross, Chalice, Chest, Crown, ExtraLife, Gibs, Obstacle, Obstacle,
    Obstacle, Gibs, Obstacle, Obstacle, Scenery, Scenery, Scenery, Scenery, Obstacle, Obstacle, Scenery, UsedClip,
};
constexpr std::array spear_items{
    Scenery, Obstacle, Obstacle, Obstacle, Scenery, Obstacle, DogFood, Obstacle, Obstacle, Scenery, Obstacle, Obstacle,
    Obstacle, Obstacle, Scenery, Obstacle, Obstacle, Obstacle, Obstacle, Scenery, GoldKey, SilverKey, Obstacle, Scenery,
    Food, FirstAid, Clip, MachineGun, Chaingun, Cross, Chalice, Chest, Crown, ExtraLife, Gibs, Obstacle, Obstacle,
    Obstacle, Gibs, Obstacle, Scenery, Scenery, Scenery, Scenery, Obstacle, Obstacle, Obstacle, Scenery, Obstacle,
    AmmoBox, Obstacle, Spear,
};
// clang-format on

}  // namespace

std::optional<Item> item_for_code(const Edition& edition, int code, TileSpot spot) {
  const auto kinds = edition.is_spear() ? std::span<const ItemKind>(spear_items) : wolf_items;
  const int index = code - first_code;
  if (index < 0 || index >= std::ssize(kinds)) return std::nullopt;
  if (kinds[index] == UsedClip) return dropped_item(UsedClip, spot);
  return Item{kinds[index], static_cast<std::uint8_t>(first_sprite + index), spot};
}

Item dropped_item(ItemKind kind, TileSpot spot) {
  const auto index = std::ranges::find(wolf_items, kind == UsedClip ? Clip : kind) - wolf_items.begin();
  return {kind, static_cast<std::uint8_t>(first_sprite + index), spot};
}

}  // namespace mesquite::games::wolf
