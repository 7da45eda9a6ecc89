// Doom and its licensees: the walk through the BSP tree with the walls that it finds, then planes, then sprites.
#include <array>
#include <map>
#include <numbers>
#include <set>

#include <fmt/core.h>

#include "base/counted.hpp"
#include "render/software/sector/masked_drawer.hpp"
#include "render/steps/partition.hpp"
#include "render/steps/worlds.hpp"

namespace mesquite::render::steps {
namespace {

namespace sector = software::sector;
using formats::doom::SubsectorId;

constexpr Ink reached_ink{0xFF24'4464, "Reached"};
constexpr Ink skipped_ink{0xFF4C'2024, "Skipped"};
constexpr Ink two_sided_ink{0xFF3C'3A42};
constexpr Ink cut_ink{0xFF58'90D0, "Partition"};

// They stand in for planes that have been noted and not yet drawn.
constexpr std::array<Rgb, 7> plane_colours{0xFF34'5878, 0xFF58'4478, 0xFF30'6860, 0xFF70'4458,
                                           0xFF44'4C88, 0xFF50'6838, 0xFF70'5C3C};

// What the walk did next.
struct Visit {
  enum class Kind : std::uint8_t { NearSide, FarSide, HiddenSide, Subsector };

  Kind kind;
  std::uint32_t number = 0;  // Of the node or the subsector.
  int side = 0;
};

// Rows of one column that a wall has settled.
struct Sliver {
  static constexpr std::uint32_t no_plane = ~0U;

  int x = 0;
  sector::Rows rows;
  std::uint32_t plane = no_plane;
};

struct NotedPlane {
  Fixed height;
  std::vector<Sliver> slivers;
  std::set<std::uint32_t> subsectors;
};

std::string_view role_of(const sector::Wall& wall) {
  if (wall.is_solid) return "is solid, and closes";
  if (wall.upper.texture != nullptr && wall.lower.texture != nullptr) return "has a step and a lintel, and narrows";
  if (wall.upper.texture != nullptr) return "has a lintel, and narrows";
  return wall.lower.texture != nullptr ? "has a step, and narrows" : "only bounds a floor or a ceiling, in";
}

class SectorSteps final : public sector::Witness {
 public:
  SectorSteps(const scene::SectorWorld& world, Recorder& recorder) : world_(world), recorder_(recorder) {}

  // The renderer queues its columns, so the first two stages are told afterwards, from the pixels that it left.
  void record() {
    sight_.look(world_, recorder_.viewport());
    const Rect area = sight_.area();
    strip_.move_to(recorder_.grid().bounds());
    openings_.assign(area.columns.end, {area.rows.first, area.rows.end});
    slivers_.resize(sight_.walls().size());
    sector::Silhouettes silhouettes;
    sector::WallDrawer().draw(sight_, area, strip_, silhouettes);
    draw_map();
    tell_walk();
    tell_planes();

    recorder_.begin_stage("Sprites",
                          "Things, and textures with holes, are drawn from the farthest to the nearest. The walls in "
                          "front of each one clip it.");
    recorder_.begin_step(fmt::format("The sectors that the walk reached have {} within the view.",
                                     counted(sight_.sprites().things().size(), "thing")));
    for (const sector::Sprite& sprite : sight_.sprites().things())
      recorder_.mark(Shape::Speck, inks::thing, {spot_of(sprite.thing->position)});
    sector::MaskedDrawer().draw(sight_, area, silhouettes, strip_);
    show("The rest of the sprites.", area.columns);
  }

 private:
  void enters_near_side(std::uint32_t node, int side) override {
    visits_.push_back({Visit::Kind::NearSide, node, side});
  }
  void tests_far_side(std::uint32_t node, int side, bool is_hidden) override {
    visits_.push_back({is_hidden ? Visit::Kind::HiddenSide : Visit::Kind::FarSide, node, side});
  }
  void reaches(SubsectorId subsector) override { visits_.push_back({Visit::Kind::Subsector, subsector.index}); }

  void gathers(std::uint32_t plane, Fixed height, Interval columns, std::span<const sector::Rows> rows) override {
    for (int x = columns.first; x < columns.end; ++x) {
      if (rows[x - columns.first].empty()) continue;
      gathered_.push_back({x, rows[x - columns.first], plane});
      planes_[plane].height = height;
    }
  }

  // What has gone from the openings is the wall's own, unless a plane then takes it.
  void places(const sector::Wall& wall, Interval columns, std::span<const sector::Rows> openings) override {
    std::vector<Sliver>& slivers = slivers_[&wall - sight_.walls().data()];
    for (int x = columns.first; x < columns.end; ++x) {
      const sector::Rows after = openings[x - columns.first];
      const sector::Rows before = std::exchange(openings_[x], after);
      if (before.empty() || after == before) continue;
      slivers.push_back({x, {before.top, after.empty() ? before.bottom : after.top}});
      if (!after.empty()) slivers.push_back({x, {after.bottom, before.bottom}});
    }
    for (const Sliver& sliver : std::exchange(gathered_, {})) {
      slivers.push_back(sliver);
      planes_[sliver.plane].slivers.push_back(sliver);
      planes_[sliver.plane].subsectors.insert(wall.subsector.index);
    }
  }

  void has_drawn(const sector::Sprite& sprite) override {
    if (recorder_.is_full()) return;
    if (sprite.thing == nullptr) {
      show("The weapon comes last, and no wall clips it.", sprite.billboard.columns);
      return;
    }
    const Spot spot = spot_of(sprite.thing->position);
    const std::string caption = fmt::format("The thing in sector {} is {:.0f} units away.", sprite.thing->sector.index,
                                            std::hypot(spot.x - eye_.x, spot.y - eye_.y));
    if (!show(caption, sprite.billboard.columns)) return;
    recorder_.mark(Shape::Dot, inks::drawn, {spot});
    recorder_.point_out(Shape::Dot, {spot});
  }

  void has_drawn_masked(const sector::Wall& wall, Interval columns) override {
    if (recorder_.is_full()) return;
    if (show(fmt::format("Line {} has a texture with holes, through which the rest shows.", wall.seg->line.index),
             columns))
      recorder_.point_out(Shape::BoldLine, ends_of(wall));
  }

  // A step, unless it would change nothing. Says which.
  bool show(std::string caption, Interval columns) {
    recorder_.begin_step(std::move(caption));
    recorder_.catch_up_with(strip_, sight_.area() & Rect{columns, sight_.area().rows});
    return !recorder_.drop_idle_step();
  }

  // The direction of a boundary between columns.
  Spot direction_at(int x) const {
    const std::vector<Angle>& angles = sight_.screen().column_angles;
    const Angle angle =
        world_.facing + angles[std::min<std::size_t>(x - sight_.area().columns.first, angles.size() - 1)];
    return heading(angle.raw * std::numbers::pi / (1U << 31));
  }

  // Of the part that is in its columns.
  std::vector<Spot> ends_of(const sector::Wall& wall) const {
    const Spot from = spot_of(world_.vertices()[wall.seg->from.index]);
    const Spot to = spot_of(world_.vertices()[wall.seg->to.index]);
    const auto end_at = [&](int x, double otherwise) {
      const HalfPlane ray = HalfPlane::right_of(eye_, direction_at(x));
      const double part = ray.height_of(from) / (ray.height_of(from) - ray.height_of(to));
      return between(from, to, part >= 0 && part <= 1 ? part : otherwise);
    };
    return {end_at(wall.columns.first, 0), end_at(wall.columns.end, 1)};
  }

  void draw_map() {
    for (const SubsectorId subsector : partition_.leaves_of(map_.root()))
      recorder_.mark(Shape::Area, inks::ground, partition_.shape_of(subsector));
    for (const formats::doom::Line& line : map_.lines) {
      recorder_.mark(Shape::Line, line.back ? two_sided_ink : inks::map_line,
                     {spot_of(world_.vertices()[line.from.index]), spot_of(world_.vertices()[line.to.index])});
    }
    recorder_.mark_eye(eye_, direction_at(sight_.area().columns.first), direction_at(sight_.area().columns.end));
    for (const sector::Wall& wall : sight_.walls()) seen_.add(ends_of(wall));
    seen_ = seen_.widened(160);
  }

  void tell_walk() {
    const Extent whole = partition_.extent().widened(64);
    recorder_.show_on_plan(whole);
    recorder_.begin_stage("BSP and walls",
                          "Each node of the tree cuts the map in two. Taking the eye's side first finds walls from "
                          "near to far, so no pixel is drawn twice. Plain colours are planes, noted for later.");
    recorder_.begin_step(fmt::format("The tree has {}, which cut the map into {}.", counted(map_.nodes.size(), "node"),
                                     counted(map_.subsectors.size(), "convex subsector")));
    for (const Visit& visit : visits_) {
      recorder_.show_on_plan(seen_);
      visit.kind == Visit::Kind::Subsector ? tell_subsector(SubsectorId(visit.number)) : tell_node(visit);
    }
    recorder_.show_on_plan(whole);
    recorder_.begin_step(fmt::format("The walk is over. It reached {} of the {} subsectors, and found {}.", reached_,
                                     map_.subsectors.size(), counted(sight_.walls().size(), "wall")));
    // Seen from outside the map, some columns never close.
    for (int x = sight_.area().columns.first; x < sight_.area().columns.end; ++x) paint({x, openings_[x]});
    recorder_.show_on_plan(seen_);
  }

  void tell_node(const Visit& visit) {
    const formats::doom::Node& node = map_.nodes[visit.number];
    const formats::doom::Box& box = node.bounds[visit.side];
    const Extent bounds{spot_of({box.left, box.bottom}), spot_of({box.right, box.top})};
    if (reached_ == 0) {  // The plan closes in as the walk first goes down.
      Extent window = bounds.widened(160);
      window.add(seen_.outline());
      recorder_.show_on_plan(window);
    }
    if (visit.kind == Visit::Kind::NearSide) {
      recorder_.begin_step(fmt::format("Node {}: the eye is {} its line, so that side comes first.", visit.number,
                                       visit.side == 0 ? "in front of" : "behind"));
      recorder_.mark(Shape::Line, cut_ink, partition_.cut_of(visit.number));
      return recorder_.point_out(Shape::BoldLine, partition_.cut_of(visit.number));
    }
    if (visit.kind == Visit::Kind::FarSide) {
      recorder_.begin_step(
          fmt::format("Node {}: the box around its far side may show, so that comes next.", visit.number));
    } else {
      const std::vector<SubsectorId> skipped = partition_.leaves_of(node.children[visit.side]);
      recorder_.begin_step(fmt::format("Node {}: no open column shows the box around its far side. That skips {}.",
                                       visit.number, counted(skipped.size(), "subsector")));
      for (const SubsectorId each : skipped) recorder_.mark(Shape::Area, skipped_ink, partition_.shape_of(each));
    }
    recorder_.point_out(Shape::Outline, bounds.outline());
  }

  void tell_subsector(SubsectorId subsector) {
    const std::size_t first = walls_told_;
    while (walls_told_ < sight_.walls().size() && sight_.walls()[walls_told_].subsector == subsector) ++walls_told_;
    ++reached_;
    recorder_.begin_step(fmt::format("Subsector {}, of sector {}, has {} in open columns.", subsector.index,
                                     map_.subsectors[subsector].sector.index, counted(walls_told_ - first, "wall")));
    recorder_.mark(Shape::Area, reached_ink, partition_.shape_of(subsector));
    recorder_.point_out(Shape::Area, partition_.shape_of(subsector));
    for (std::size_t number = first; number < walls_told_; ++number) {
      const sector::Wall& wall = sight_.walls()[number];
      recorder_.begin_step(fmt::format("A seg of line {} {} {}.", wall.seg->line.index, role_of(wall),
                                       counted(wall.columns.size(), "column")));
      for (const Sliver& sliver : slivers_[number]) paint(sliver);
      recorder_.mark(Shape::BoldLine, inks::drawn, ends_of(wall));
      recorder_.point_out(Shape::BoldLine, ends_of(wall));
      recorder_.point_out(Shape::Area, partition_.shape_of(subsector));
    }
  }

  void tell_planes() {
    recorder_.begin_stage("Planes",
                          "Floors and ceilings of one height, texture and light are gathered into a plane. It is drawn "
                          "by rows, along which distance and light do not change.");
    recorder_.begin_step(fmt::format("The walls have left {} to fill.", counted(planes_.size(), "plane")));
    recorder_.erase(cut_ink);
    for (const auto& [number, plane] : planes_) {
      const bool is_floor = plane.height < world_.eye_z;
      const auto sector_id = map_.subsectors[SubsectorId(*plane.subsectors.begin())].sector;
      recorder_.begin_step(fmt::format("A {} at height {} with light {}, from {}.", is_floor ? "floor" : "ceiling",
                                       plane.height.to_int(), world_.sectors[sector_id.index].light,
                                       counted(plane.subsectors.size(), "subsector")));
      for (const Sliver& sliver : plane.slivers) paint({sliver.x, sliver.rows});
      for (const std::uint32_t each : plane.subsectors)
        recorder_.point_out(Shape::Area, partition_.shape_of(SubsectorId(each)));
    }
  }

  void paint(const Sliver& sliver) {
    for (int y = sliver.rows.top; y < sliver.rows.bottom; ++y) {
      recorder_.paint(sliver.x, y,
                      sliver.plane == Sliver::no_plane ? recorder_.colour_of(*strip_.at(sliver.x, y))
                                                       : plane_colours[sliver.plane % plane_colours.size()]);
    }
  }

  const scene::SectorWorld& world_;
  Recorder& recorder_;
  const formats::doom::Map& map_ = *world_.map;
  const Partition partition_{map_};
  const Spot eye_ = spot_of(world_.eye);
  Extent seen_{eye_, eye_};

  sector::Sight sight_{*this};
  software::Strip strip_{*software::supported_kernels().front()};

  std::vector<Visit> visits_;
  std::vector<sector::Rows> openings_;        // For each column.
  std::vector<Sliver> gathered_;              // By the wall in hand.
  std::vector<std::vector<Sliver>> slivers_;  // For each wall.
  std::map<std::uint32_t, NotedPlane> planes_;
  std::size_t reached_ = 0;
  std::size_t walls_told_ = 0;
};

}  // namespace

void record_sector_world(const scene::SectorWorld& world, Recorder& recorder) { SectorSteps(world, recorder).record(); }

}  // namespace mesquite::render::steps
