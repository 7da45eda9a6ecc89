// The plan of a floor of Wolfenstein 3D, in tiles.
#include <fmt/core.h>

#include "games/wolf/campaign.hpp"
#include "games/wolf/content.hpp"
#include "games/wolf/floor/map_codes.hpp"
#include "study/maps/convex.hpp"
#include "study/maps/surveys.hpp"
#include "study/maps/tile_reach.hpp"

namespace mesquite::study {
namespace {

namespace wolf = games::wolf;

Symbol symbol_of(wolf::ItemKind kind) {
  using enum wolf::ItemKind;
  if (kind == GoldKey || kind == SilverKey) return Symbol::Key;
  if (kind == MachineGun || kind == Chaingun) return Symbol::Weapon;
  if (kind >= DogFood && kind <= FirstAid) return Symbol::Health;
  if (kind >= Clip && kind <= AmmoBox) return Symbol::Ammunition;
  return is_pickup(kind) && kind != Gibs ? Symbol::Item : Symbol::Scenery;
}

class TileSurveyor {
 public:
  TileSurveyor(const wolf::Edition& edition, const formats::wolf::Map& map, const PlanOptions& options)
      : edition_(edition), tiles_{map}, skill_(chosen_skill(options, 1, wolf::skill_count)) {
    // A floor's unused corners are often open ground.
    const std::vector<TileSpot> reached = tiles_.reachable();
    for (const TileSpot spot : reached) is_open_[Tiles::index_of(spot)] = true;
    for (const TileSpot spot : reached) add_floor(spot, options.has_partition);
    for (const TileSpot spot : Tiles::all()) add_object(spot);
  }

  Plan finish() && { return std::move(plan_); }

 private:
  static Spot centre_of(TileSpot spot) { return {spot.x + 0.5, -spot.y - 0.5}; }

  static Outline box_at(TileSpot spot, Spot half = {0.5, 0.5}) {
    return Extent{centre_of(spot) - half, centre_of(spot) + half}.outline();
  }

  void add_floor(TileSpot spot, bool has_grid) {
    plan_.floors.push_back({.outline = box_at(spot)});
    const int code = tiles_.wall(spot);
    if (wolf::codes::is_door(code)) {
      constexpr std::array keys{KeyColour::None,  KeyColour::Yellow, KeyColour::Silver,
                                KeyColour::Other, KeyColour::Other,  KeyColour::None};
      const int sort = code - wolf::codes::first_door;
      const Spot half = sort % 2 == 0 ? Spot{0.1, 0.5} : Spot{0.5, 0.1};
      plan_.zones.push_back({Symbol::Door, {box_at(spot, half)}, keys[sort / 2]});
    }
    for (const TileSpot step : Tiles::steps) {
      const TileSpot beyond = spot + step;
      const Spot middle = centre_of(spot) + Spot{step.x * 0.5, step.y * -0.5};
      const Spot half{step.y * 0.5, step.x * 0.5};
      if (!Tiles::holds(beyond) || !is_open_[Tiles::index_of(beyond)]) {
        const bool is_exit = step.x != 0 && tiles_.wall(beyond) == wolf::codes::lift_switch;
        plan_.edges.push_back({is_exit ? Symbol::Exit : Symbol::Wall, middle - half, middle + half});
      } else if (has_grid && step.x + step.y > 0) {
        constexpr int grid_depth = 7;
        plan_.cuts.push_back({middle - half, middle + half, grid_depth});
      }
    }
  }

  void add_object(TileSpot spot) {
    const int code = tiles_.object(spot);
    if (code == 0) return;
    const std::string note = fmt::format("object {} at {}, {}", code, spot.x, spot.y);
    const auto mark = [&](Symbol symbol, double degrees, KeyColour key = KeyColour::None) {
      plan_.marks.push_back({symbol, centre_of(spot), degrees, key, note});
    };
    if (code == wolf::codes::pushable || code == wolf::codes::way_out) {
      plan_.zones.push_back({.symbol = code == wolf::codes::pushable ? Symbol::Secret : Symbol::Exit,
                             .outlines = {box_at(spot)},
                             .note = note});
    } else if (wolf::codes::is_start(code)) {
      mark(Symbol::Start, 90 - 90 * (code - wolf::codes::first_start));
    } else if (const std::optional<wolf::Item> item = item_for_code(edition_, code, spot)) {
      const bool is_gold = item->kind == wolf::ItemKind::GoldKey;
      const Symbol symbol = symbol_of(item->kind);
      mark(symbol, 0, symbol != Symbol::Key ? KeyColour::None : is_gold ? KeyColour::Yellow : KeyColour::Silver);
    } else if (const auto posting = posting_for_code(edition_, code)) {
      if (skill_.value_or(wolf::skill_count) >= posting->least_skill)
        mark(Symbol::Monster, 45 * static_cast<int>(posting->facing));
    }
  }

  const wolf::Edition& edition_;
  Tiles tiles_;
  std::optional<int> skill_;
  std::array<bool, Tiles::count> is_open_{};
  Plan plan_{.units = "tiles", .body_radius = 0.28, .counts_southwards = true};
};

}  // namespace

Plan survey_tiles(const games::wolf::Content& content, const PlanOptions& options) {
  const int floor = content.floor_named(options.map);
  Plan plan = TileSurveyor(content.edition(), content.assets().map(floor), options).finish();
  plan.name = floor_name(content.edition(), floor);
  return plan;
}

}  // namespace mesquite::study
