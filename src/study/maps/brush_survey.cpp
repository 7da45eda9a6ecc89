// The plan of a map of one of the Quakes. Where floors lie over one another, the highest shows.
#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/text.hpp"
#include "study/maps/brush_game.hpp"
#include "study/maps/convex.hpp"
#include "study/maps/surveys.hpp"

namespace mesquite::study {
namespace {

// The first whose prefix a classname has counts.
struct ClassRule {
  std::string_view prefix;
  std::optional<Symbol> symbol;
  KeyColour key = KeyColour::None;
};

constexpr auto point_rules = std::to_array<ClassRule>({
    {"info_player_start", Symbol::Start},
    {"info_player_deathmatch", Symbol::DeathmatchStart},
    {"team_ctf_redflag", Symbol::Key, KeyColour::Red},
    {"team_ctf_blueflag", Symbol::Key, KeyColour::Blue},
    {"team_ctf_neutralflag", Symbol::Key},
    {"team_ctf_", Symbol::DeathmatchStart},
    {"monster_", Symbol::Monster},
    {"misc_insane", Symbol::Person},
    {"misc_actor", Symbol::Person},
    {"weapon_", Symbol::Weapon},
    {"ammo_", Symbol::Ammunition},
    {"item_shells", Symbol::Ammunition},
    {"item_spikes", Symbol::Ammunition},
    {"item_rockets", Symbol::Ammunition},
    {"item_cells", Symbol::Ammunition},
    {"item_weapon", Symbol::Ammunition},
    {"item_health", Symbol::Health},
    {"item_armor", Symbol::Armour},
    {"item_key1", Symbol::Key, KeyColour::Silver},
    {"item_key2", Symbol::Key, KeyColour::Yellow},
    {"key_blue", Symbol::Key, KeyColour::Blue},
    {"key_red", Symbol::Key, KeyColour::Red},
    {"key_", Symbol::Key, KeyColour::Other},
    {"item_botroam", std::nullopt},
    {"item_", Symbol::Item},
    {"holdable_", Symbol::Item},
    {"info_teleport_destination", Symbol::Arrival},
    {"misc_teleporter_dest", Symbol::Arrival},
    {"misc_explobox", Symbol::Scenery},
    {"target_secret", Symbol::Secret},
    {"trigger_secret", Symbol::Secret},
});

constexpr auto part_rules = std::to_array<ClassRule>({
    {"trigger_secret", Symbol::Secret},
    {"trigger_changelevel", Symbol::Exit},
    {"trigger_teleport", Symbol::Teleporter},
    {"trigger_push", Symbol::Lift},
    {"func_door", Symbol::Door},
    {"func_plat", Symbol::Lift},
    {"func_button", Symbol::Trigger},
});

ClassRule rule_for(std::span<const ClassRule> rules, const MapEntity& entity) {
  const std::string name = to_lower(entity.classname());
  const auto found = std::ranges::find_if(rules, [&](const ClassRule& rule) { return name.starts_with(rule.prefix); });
  return found == rules.end() ? ClassRule{} : *found;
}

Spot from_above(Vec3 point) { return {point.x, point.y}; }
Extent from_above(const Box& box) { return {from_above(box.low), from_above(box.high)}; }

class BrushSurveyor {
 public:
  BrushSurveyor(const BrushMap& map, const PlanOptions& options)
      : map_(map), skill_(map.format == BrushFormat::Quake3 ? std::nullopt : chosen_skill(options, 0, 3)) {
    for (const MapEntity& entity : map.entities) {
      if (!entity["targetname"].empty()) named_.emplace(entity["targetname"], &entity);
      if (!entity.part() && rule_for(point_rules, entity).symbol)
        highest_thing_ = std::max(highest_thing_.value_or(entity.origin().z), entity.origin().z);
    }
    add_floors(map.parts.front(), {});
    for (std::size_t number = 0; number < map.entities.size(); ++number) add_entity(number);
    Extent extent;
    for (const Plan::Floor& floor : plan_.floors) {
      for (const Spot spot : floor.outline) extent.add(spot);
    }
    if (options.has_partition && !extent.empty()) divide(map.root, extent.outline(), 0);
    if (!map.entities.empty()) plan_.title = title_of(map.entities.front()["message"]);
  }

  Plan finish() && { return std::move(plan_); }

 private:
  // Its first line. The high bit of a letter only colours it.
  static std::string title_of(std::string_view message) {
    std::string title(message.substr(0, std::min(message.find("\\n"), message.find('\n'))));
    for (char& letter : title) letter &= 0x7f;
    return std::string(trim(title));
  }

  // What lies far above every thing in the map is taken for a roof, which would hide the rooms.
  void add_floors(const BrushMap::Part& part, Vec3 offset) {
    constexpr float steepest = 0.1F;  // Cliffs too, or what lies under a hill would show.
    constexpr float roof_clearance = 72;
    for (const BrushMap::Face& face : map_.faces_of(part)) {
      const BrushMap::Finish finish = map_.textures[face.texture].finish;
      const std::span<const Vec3> corners = map_.corners_of(face);
      if (!(face.normal.z >= steepest) || finish == BrushMap::Finish::Unseen || corners.size() < 3) continue;
      Plan::Floor floor{.has_border = face.normal.z > 0.999F};
      for (const Vec3 corner : corners) {
        floor.outline.push_back(from_above(corner + offset));
        floor.height += (corner.z + offset.z) / static_cast<double>(corners.size());
      }
      if (finish != BrushMap::Finish::Solid)
        floor.kind = finish == BrushMap::Finish::Liquid ? Symbol::Liquid : Symbol::Hazard;
      if (!highest_thing_ || floor.height < *highest_thing_ + roof_clearance) plan_.floors.push_back(std::move(floor));
    }
  }

  bool is_met(const MapEntity& entity) const {
    constexpr std::uint32_t not_on_easy = 256;
    return !skill_ || ((entity.spawn_flags() & not_on_easy << std::min(*skill_, 2)) == 0 &&
                       entity.classname() != "info_player_deathmatch");
  }

  // Quake II's exits are triggers that name one.
  bool leads_out(const MapEntity& entity) const {
    const auto found = named_.find(entity["target"]);
    return found != named_.end() && found->second->classname() == "target_changelevel";
  }

  KeyColour lock_of(const MapEntity& entity) const {
    constexpr std::uint32_t gold = 8;
    constexpr std::uint32_t silver = 16;
    if (map_.format != BrushFormat::Quake || entity.classname() != "func_door") return KeyColour::None;
    const std::uint32_t flags = entity.spawn_flags();
    return (flags & gold) != 0 ? KeyColour::Yellow : (flags & silver) != 0 ? KeyColour::Silver : KeyColour::None;
  }

  void add_entity(std::size_t number) {
    const MapEntity& entity = map_.entities[number];
    if (!is_met(entity)) return;
    std::string note = fmt::format("entity {}, {}", number, entity.classname());
    const BrushMap::Part* part = map_.part_of(entity);
    if (part == nullptr) {
      if (const ClassRule rule = rule_for(point_rules, entity); rule.symbol) {
        plan_.marks.push_back(
            {*rule.symbol, from_above(entity.origin()), leading_number(entity["angle"]), rule.key, std::move(note)});
      }
    } else if (const auto symbol = leads_out(entity) ? Symbol::Exit : rule_for(part_rules, entity).symbol) {
      plan_.zones.push_back(
          {*symbol, {from_above(part->bounds + entity.origin()).outline()}, lock_of(entity), std::move(note)});
    } else if (entity.classname().starts_with("func_") && !std::exchange(has_floors_[*entity.part()], true)) {
      add_floors(*part, entity.origin());
    }
  }

  // Only an upright plane is a line from above. Further down the tree, the storeys' lines would be a tangle.
  void divide(std::int32_t child, const Outline& region, int depth) {
    constexpr int deepest = 9;
    if (child < 0 || depth > deepest || region.size() < 3) return;
    const auto& [plane, children, bounds, faces] = map_.nodes[child];
    if (std::abs(plane.normal.z) > 0.01F) {
      for (const std::int32_t next : children) divide(next, region, depth);
      return;
    }
    const Divider divider{from_above(plane.normal * plane.distance), {-plane.normal.y, plane.normal.x}};
    if (const auto chord = chord_of(part_within(region, from_above(bounds)), divider))
      plan_.cuts.push_back({chord->first, chord->second, depth});
    divide(children[0], part_in_front(region, divider), depth + 1);
    divide(children[1], part_in_front(region, divider.reversed()), depth + 1);
  }

  const BrushMap& map_;
  std::optional<int> skill_;
  std::map<std::string_view, const MapEntity*> named_;
  std::optional<float> highest_thing_;
  std::map<std::size_t, bool> has_floors_;  // By part, since any number of entities may name one.
  Plan plan_;
};

}  // namespace

Plan survey_brushes(const BrushGame& game, const PlanOptions& options) {
  const std::string path = game.path_of_map(options.map);
  const BrushMap map = read_brush_map(*game.files->find(path), game.format, game.warn);
  Plan plan = BrushSurveyor(map, options).finish();
  plan.name = brush_map_name(path);
  return plan;
}

}  // namespace mesquite::study
