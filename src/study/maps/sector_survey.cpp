// The plan of a map of Doom's family. Its floors are the leaves of its tree, so they are what the game would draw.
#include <cmath>

#include <fmt/core.h>

#include "games/sector/hexen/content.hpp"
#include "games/sector/map/map_things.hpp"
#include "study/maps/convex.hpp"
#include "study/maps/glossary.hpp"
#include "study/maps/surveys.hpp"

namespace mesquite::study {
namespace {

namespace doom = formats::doom;

Spot spot_at(doom::Point point) { return {point.x.to_double(), point.y.to_double()}; }

class SectorSurveyor {
 public:
  SectorSurveyor(const Glossary& glossary, const doom::Map& map, const PlanOptions& options)
      : glossary_(glossary), map_(map), has_partition_(options.has_partition), skill_(chosen_skill(options, 1, 5)) {
    for (const doom::Line& line : map.lines) add_line(line);
    for (std::size_t number = 0; number < map.things.size(); ++number) add_thing(number);
    divide(map.root(), extent_.outline(), 0);
    for (auto& [sector, outlines] : secrets_)
      plan_.zones.push_back({.outlines = std::move(outlines), .note = fmt::format("sector {}", sector.index)});
  }

  Plan finish() && { return std::move(plan_); }

 private:
  const doom::Sector& sector_of(doom::SideId side) const { return map_.sectors[map_.sides[side].sector]; }

  std::optional<Symbol> plain_symbol_of(const doom::Line& line) const {
    if (!line.back) return Symbol::Wall;
    const doom::Sector& front = sector_of(line.front);
    const doom::Sector& back = sector_of(line.back);
    const bool is_level = front.floor == back.floor && (front.ceiling > front.floor) == (back.ceiling > back.floor);
    return is_level && !line.flags.has(doom::LineFlag::Blocking) ? std::nullopt : std::optional(Symbol::Step);
  }

  void add_line(const doom::Line& line) {
    const Spot from = spot_at(map_.vertices[line.from]);
    const Spot to = spot_at(map_.vertices[line.to]);
    extent_.add(from);
    extent_.add(to);
    const SpecialMeaning meaning = glossary_.special(line).value_or(SpecialMeaning{});
    if (const std::optional<Symbol> symbol = meaning.symbol ? meaning.symbol : plain_symbol_of(line))
      plan_.edges.push_back({*symbol, from, to, meaning.key});
  }

  bool is_met(const doom::Thing& thing) const {
    if (!skill_) return true;
    const bool is_for_one = glossary_.game() == SectorGame::Hexen
                                ? thing.options.has(doom::ThingOption::Single)
                                : !thing.options.has(doom::ThingOption::MultiplayerOnly);
    return is_for_one && suits_skill(static_cast<games::sector::Skill>(*skill_), thing);
  }

  void add_thing(std::size_t number) {
    const doom::Thing& thing = map_.things[number];
    const std::optional<ThingMeaning> meaning = glossary_.thing(thing.type);
    if (!meaning || !meaning->symbol) return;
    if (meaning->symbol == Symbol::DeathmatchStart ? skill_.has_value() : meaning->type && !is_met(thing)) return;
    plan_.marks.push_back({.symbol = *meaning->symbol,
                           .at = {static_cast<double>(thing.x), static_cast<double>(thing.y)},
                           .degrees = static_cast<double>(thing.degrees),
                           .key = meaning->key,
                           .note = fmt::format("thing {}, type {}", number, thing.type)});
  }

  void divide(doom::NodeChild child, const Outline& region, int depth) {
    if (child.is_leaf()) return add_leaf(map_.subsectors[child.subsector()], region);
    const doom::Node& node = map_.nodes[child.node()];
    const Divider divider{spot_at(node.origin), spot_at(node.direction)};
    if (has_partition_) {
      Extent bounds;
      for (const doom::Box& box : node.bounds) {
        bounds.add(spot_at({box.left, box.bottom}));
        bounds.add(spot_at({box.right, box.top}));
      }
      if (const auto chord = chord_of(part_within(region, bounds), divider))
        plan_.cuts.push_back({chord->first, chord->second, depth});
    }
    divide(node.children[0], part_in_front(region, divider), depth + 1);
    divide(node.children[1], part_in_front(region, divider.reversed()), depth + 1);
  }

  // By its segs' lines, since the ends of a split seg have been rounded.
  void add_leaf(const doom::Subsector& leaf, Outline region) {
    constexpr std::uint32_t most_heeded_segs = 1024;  // Each cut takes time for all the corners so far.
    for (const doom::Seg& seg :
         std::span(map_.segs).subspan(leaf.first_seg, std::min(leaf.seg_count, most_heeded_segs))) {
      const doom::Line& line = map_.lines[seg.line];
      const Spot from = spot_at(map_.vertices[line.from]);
      const Divider wall{from, spot_at(map_.vertices[line.to]) - from};
      const Spot way = spot_at(map_.vertices[seg.to]) - spot_at(map_.vertices[seg.from]);
      const bool is_front =
          line.front == line.back ? way.x * wall.direction.x + way.y * wall.direction.y >= 0 : seg.side == line.front;
      region = part_in_front(region, is_front ? wall : wall.reversed());
    }
    if (std::abs(signed_area(region)) < 0.5) return;  // A sliver, which may reach far along its line.
    const doom::Sector& sector = map_.sectors[leaf.sector];
    const Ground ground = glossary_.ground(sector.special);
    if (ground == Ground::Secret) secrets_[leaf.sector].push_back(region);
    const bool is_harmful = ground == Ground::Harmful || ground == Ground::Ending;
    plan_.floors.push_back(
        {std::move(region), sector.floor.to_double(), is_harmful ? std::optional(Symbol::Hazard) : std::nullopt});
  }

  const Glossary& glossary_;
  const doom::Map& map_;
  bool has_partition_;
  std::optional<int> skill_;
  Extent extent_;
  std::map<doom::SectorId, std::vector<Outline>> secrets_;
  Plan plan_;
};

}  // namespace

Plan survey_sectors(const games::sector::SectorContent& content, const PlanOptions& options) {
  const Glossary glossary(content);
  const Name8 name = glossary.map_named(options.map);
  const vfs::WadStack& wads = content.wads();
  const doom::Map map = doom::read_map(wads.from(wads.require(name)), content.warn(), glossary.format());
  Plan plan = SectorSurveyor(glossary, map, options).finish();
  plan.name = name.text();
  if (const auto* hexen = dynamic_cast<const games::sector::hexen::Content*>(&content))
    plan.title = hexen->lore().info(content.place_named(plan.name)->map).name;
  return plan;
}

}  // namespace mesquite::study
