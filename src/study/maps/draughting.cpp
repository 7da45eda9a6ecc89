// Lays a plan out on a page, and inks it.
#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include <fmt/core.h>

#include "study/maps/convex.hpp"
#include "study/maps/legend.hpp"
#include "study/maps/looks.hpp"
#include "study/maps/plan.hpp"

namespace mesquite::study {
namespace {

// No map is larger, though a damaged one's numbers may be, or may be no numbers at all.
double within_reach(double value) { return std::isnan(value) ? 0 : std::clamp(value, -1e6, 1e6); }
Spot within_reach(Spot spot) { return {within_reach(spot.x), within_reach(spot.y)}; }

Extent extent_of(const Plan& plan) {
  Extent extent;
  const auto add = [&](const Outline& outline) {
    for (const Spot spot : outline) extent.add(within_reach(spot));
  };
  for (const Plan::Floor& floor : plan.floors) add(floor.outline);
  for (const Plan::Edge& edge : plan.edges) add({edge.from, edge.to});
  for (const Plan::Zone& zone : plan.zones) {
    if (zone.symbol == Symbol::Wall) std::ranges::for_each(zone.outlines, add);
  }
  if (extent.empty()) extent.add(Spot{});
  const Spot margin{plan.body_radius, plan.body_radius};
  return {extent.low - margin, extent.high + margin};
}

class Draughtsman {
 public:
  Draughtsman(const Plan& plan, int width, int height)
      : plan_(plan),
        extent_(extent_of(plan)),
        em_(std::max(std::min(width, height) / 90.0, 12.0)),
        legend_(plan, em_),
        drawing_{.paper = inks::paper, .title = plan.title.empty() ? plan.name : plan.name + ": " + plan.title} {
    lay_out(width, height);
  }

  Drawing finish() && {
    add_floors();
    add_zones();
    add_cuts();
    add_edges();
    add_marks();
    add_routes();
    if (has_words_) add_words();
    std::erase_if(drawing_.layers, [](const auto& layer) { return layer.shapes.empty() && layer.captions.empty(); });
    return std::move(drawing_);
  }

 private:
  double margin() const { return has_words_ ? 1.6 * em_ : 2; }
  double heading_height() const { return has_words_ ? 3.8 * em_ : 0; }
  double legend_height(double width) const { return has_words_ ? legend_.height(width - 2 * margin()) + em_ : 0; }
  // The width of a fine line.
  double hair() const { return std::clamp(plan_.body_radius * scale_ / 5, 0.75, em_ / 11); }

  // The page shrinks to the map's shape, but stays wide enough for its words.
  void lay_out(int width, int height) {
    const double narrowest = std::min<double>(width, 64 * em_);
    has_words_ = width >= 30 * em_ && height - heading_height() - legend_height(narrowest) >= height / 2.0;
    const Spot size = extent_.high - extent_.low;
    const double room = height - 2 * margin() - heading_height() - legend_height(narrowest);
    scale_ = std::max(std::min((width - 2 * margin()) / size.x, room / size.y), 0.0);
    const double wide = std::max(size.x * scale_ + 2 * margin(), has_words_ ? narrowest : 1);
    const double high = size.y * scale_ + 2 * margin() + heading_height() + legend_height(wide);
    drawing_.width = std::min(static_cast<int>(std::ceil(wide)), width);
    drawing_.height = std::min(static_cast<int>(std::ceil(high)), height);
    corner_ = {(drawing_.width - size.x * scale_) / 2, margin() + heading_height()};
  }

  Spot on_page(Spot spot) const {
    spot = within_reach(spot);
    return corner_ + Spot{spot.x - extent_.low.x, extent_.high.y - spot.y} * scale_;
  }

  Outline area_on_page(Outline outline) const {
    outline = part_within(std::move(outline), extent_);
    for (Spot& spot : outline) spot = on_page(spot);
    if (signed_area(outline) < 0) std::ranges::reverse(outline);
    return outline;
  }

  bool is_on_map(Spot spot) const {
    return spot.x >= extent_.low.x && spot.x <= extent_.high.x && spot.y >= extent_.low.y && spot.y <= extent_.high.y;
  }

  std::vector<Drawing::Shape>& new_layer(std::string_view name) { return drawing_.layers.emplace_back(name).shapes; }

  // From the bottom up. A floor's shade goes by its rank, so that one deep pit does not flatten the rest.
  void add_floors() {
    std::map<std::tuple<double, bool, std::optional<Symbol>>, std::vector<Outline>> levels;
    for (const auto& [outline, height, kind, has_border] : plan_.floors)
      levels[{std::round(within_reach(height)), has_border, kind}].push_back(area_on_page(outline));
    auto& shapes = new_layer("floors");
    for (auto& [level, outlines] : levels) {
      const auto [height, has_border, kind] = level;
      const double rank = (shapes.size() + 0.5) / levels.size();
      const Ink shade = mixed(inks::lowest_floor, inks::highest_floor, rank);
      const Ink fill = kind ? mixed(shade, ink_of(*kind), 0.5) : shade;
      // A border of its own colour hides the seams between one level and the next.
      shapes.push_back({.outlines = std::move(outlines),
                        .fill = fill,
                        .stroke = has_border ? mixed(fill, inks::bright, 0.45) : fill,
                        .stroke_width = has_border ? 1.5 * hair() : 0.6});
    }
  }

  void add_zones() {
    auto& shapes = new_layer("zones");
    for (const auto& [symbol, outlines, key, note] : plan_.zones) {
      const Ink ink = ink_of(symbol, key);
      Drawing::Shape shape{.fill = {ink.rgb, symbol == Symbol::Wall ? 0.16 : 0.45}, .note = note};
      for (const Outline& outline : outlines) shape.outlines.push_back(area_on_page(outline));
      // A zone of several pieces has edges of its own around it.
      if (outlines.size() == 1) {
        shape.stroke = ink;
        shape.stroke_width = hair();
      }
      shapes.push_back(std::move(shape));
    }
  }

  // The root's is the boldest, and lies on top.
  void add_cuts() {
    constexpr int faintest_depth = 9;
    std::map<int, std::vector<Outline>, std::greater<>> by_depth;
    for (const auto& [from, to, depth] : plan_.cuts)
      by_depth[std::min(depth, faintest_depth)].push_back({on_page(from), on_page(to)});
    auto& shapes = new_layer("partition");
    for (auto& [depth, outlines] : by_depth) {
      const double weight = std::pow(0.72, depth);
      shapes.push_back({.outlines = std::move(outlines),
                        .stroke = {inks::partition.rgb, 0.45 + 0.55 * weight},
                        .stroke_width = 0.5 + hair() * 3 * weight});
    }
  }

  void add_edges() {
    std::map<std::tuple<bool, bool, Symbol, KeyColour>, std::vector<Outline>> kinds;
    for (const auto& [symbol, from, to, key] : plan_.edges)
      kinds[{symbol != Symbol::Step, symbol != Symbol::Wall, symbol, key}].push_back({on_page(from), on_page(to)});
    auto& shapes = new_layer("lines");
    for (auto& [kind, outlines] : kinds) {
      const auto [is_bold, is_special, symbol, key] = kind;
      const double width = symbol == Symbol::Exit || key != KeyColour::None ? 2.8 : symbol == Symbol::Door ? 1.7 : 1.2;
      shapes.push_back({.outlines = std::move(outlines),
                        .stroke = {ink_of(symbol, key).rgb, is_bold ? 1 : 0.6},
                        .stroke_width = hair() * (is_bold ? width : 0.65)});
    }
  }

  // Starts, keys and secrets are few, and must not be lost among the rest.
  void add_marks() {
    const auto stands_out = [](Symbol symbol) {
      return symbol == Symbol::Start || symbol == Symbol::Key || symbol == Symbol::Secret;
    };
    std::vector<Plan::Mark> marks = plan_.marks;
    std::ranges::stable_sort(marks, {}, [&](const Plan::Mark& mark) {
      return std::pair(stands_out(mark.symbol), -static_cast<int>(mark.symbol));
    });
    const double radius = std::clamp(plan_.body_radius * scale_, std::min(em_ / 4.5, drawing_.width / 150.0), em_ / 2);
    auto& shapes = new_layer("things");
    for (const auto& [symbol, at, degrees, key, note] : marks) {
      if (!is_on_map(at)) continue;
      const double size = stands_out(symbol) ? std::min(1.5 * radius, em_ / 2) : radius;
      shapes.push_back(glyph_of(symbol, ink_of(symbol, key), on_page(at), size, within_reach(degrees)));
      shapes.back().note = note;
    }
  }

  // A leap too long for a step, as through a teleporter, is a faint line. A disc marks the end.
  void add_routes() {
    auto& shapes = new_layer("routes");
    for (std::size_t number = 0; number < plan_.routes.size(); ++number) {
      const Ink ink = ink_of_route(number);
      Drawing::Shape walked{.stroke = {inks::paper.rgb, 0.7}, .stroke_width = 4 * hair()};
      Drawing::Shape leaps{.stroke = {ink.rgb, 0.4}, .stroke_width = hair()};
      std::optional<Spot> last;
      for (const Spot spot : plan_.routes[number].spots) {
        const double distance = last ? std::hypot(spot.x - last->x, spot.y - last->y) : 0;
        if (!is_on_map(spot) || (last && distance * scale_ < 1)) continue;
        const bool leapt = distance > 8 * plan_.body_radius + 1 / scale_;
        if (leapt) leaps.outlines.push_back({on_page(*last), on_page(spot)});
        if (leapt || !last) walked.outlines.emplace_back();
        walked.outlines.back().push_back(on_page(spot));
        last = spot;
      }
      if (!last) continue;
      if (!leaps.outlines.empty()) shapes.push_back(std::move(leaps));
      shapes.push_back(walked);
      shapes.push_back({std::move(walked.outlines), no_ink, ink, 2 * hair(), plan_.routes[number].name});
      shapes.push_back(glyph_of(Symbol::Person, ink, on_page(*last), 4.5 * hair()));
    }
  }

  void add_words() {
    const double right = drawing_.width - margin();
    const double length = std::exp2(std::floor(std::log2(9 * em_ / scale_)));
    const double left = right - std::max(length * scale_, 7 * em_);
    const double end = left + length * scale_;
    const double bar = margin() + 1.2 * em_;
    const double room = left - margin() - em_;
    drawing_.layers.push_back(
        {.name = "heading",
         .shapes = {{.outlines = {{{left, bar - em_ / 3}, {left, bar}, {end, bar}, {end, bar - em_ / 3}}},
                     .stroke = inks::quiet,
                     .stroke_width = em_ / 11}},
         .captions = {{shortened(drawing_.title, 1.6 * em_, room), {margin(), bar}, 1.6 * em_, inks::bright},
                      {shortened(plan_.game, em_, room), {margin(), bar + 1.6 * em_}, em_, inks::quiet},
                      {fmt::format("{} {}", length, plan_.units), {left, bar + 1.6 * em_}, em_, inks::quiet}}});
    const double top = drawing_.height - margin() - legend_height(drawing_.width) + em_;
    drawing_.layers.push_back(legend_.layer({margin(), top}, right - margin()));
  }

  const Plan& plan_;
  Extent extent_;
  double em_;
  Legend legend_;
  Drawing drawing_;
  bool has_words_ = true;
  double scale_ = 1;
  Spot corner_;  // Of the map, at its top left.
};

}  // namespace

Drawing draw(const Plan& plan, int width, int height) { return Draughtsman(plan, width, height).finish(); }

}  // namespace mesquite::study
