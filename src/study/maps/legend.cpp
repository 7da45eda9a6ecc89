#include "study/maps/legend.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "study/maps/convex.hpp"
#include "study/maps/looks.hpp"

namespace mesquite::study {
namespace {

// In ems.
constexpr double column_width = 14.5;
constexpr double row_height = 1.7;
constexpr double sample_width = 2;

constexpr std::size_t most_listed_routes = 12;

Drawing::Shape swatch(double left, double right, double em, Ink ink) {
  return {.outlines = {Extent{{left * em, -0.4 * em}, {right * em, 0.4 * em}}.outline()}, .fill = ink};
}

}  // namespace

Ink ink_of_route(std::size_t number) {
  constexpr auto colours = std::to_array<std::uint32_t>({0xff8f1f, 0xffffff, 0x39e6ff, 0xff7ab8, 0xb4f04a, 0xb79bff});
  return {colours[number % colours.size()]};
}

std::string shortened(std::string_view text, double size, double width) {
  const std::string spelled = spelled_in_ascii(text);
  const auto room = static_cast<std::size_t>(std::max(width / (size * letter_width), 4.0));
  return spelled.size() <= room ? spelled : spelled.substr(0, room - 3) + "...";
}

Legend::Legend(const Plan& plan, double em) : em_(em) {
  for (int symbol = 0; symbol < static_cast<int>(Symbol::Count); ++symbol)
    add_symbol(plan, static_cast<Symbol>(symbol));
  for (int colour = 1; colour <= static_cast<int>(KeyColour::Other); ++colour) {
    const auto key = static_cast<KeyColour>(colour);
    if (std::ranges::count(plan.edges, key, &Plan::Edge::key) + std::ranges::count(plan.zones, key, &Plan::Zone::key) >
        0)
      add_line(key == KeyColour::Other ? "Locked" : fmt::format("Needs {} key", name_of(key)),
               ink_of(Symbol::Door, key));
  }
  add_heights(plan);
  if (!plan.cuts.empty()) add_line("Partition", inks::partition);
  for (std::size_t number = 0; number < std::min(plan.routes.size(), most_listed_routes); ++number)
    add_line(plan.routes[number].name, ink_of_route(number));
}

void Legend::add_symbol(const Plan& plan, Symbol symbol) {
  const std::string title(title_of(symbol));
  const std::size_t count = plan.count(symbol);
  const std::string text = count == 0 ? title : fmt::format("{} ({})", title, count);
  const auto is_unlocked = [&](const auto& part) { return part.symbol == symbol && part.key == KeyColour::None; };
  if (std::ranges::count(plan.marks, symbol, &Plan::Mark::symbol) > 0) {
    items_.push_back({text, {glyph_of(symbol, ink_of(symbol), {}, em_ * (symbol == Symbol::Key ? 0.3 : 0.38))}});
  } else if (std::ranges::any_of(plan.zones, is_unlocked) ||
             std::ranges::count(plan.floors, std::optional(symbol), &Plan::Floor::kind) > 0) {
    items_.push_back({text, {swatch(-0.65, 0.65, em_, {ink_of(symbol).rgb, 0.8})}});
  } else if (std::ranges::any_of(plan.edges, is_unlocked)) {
    add_line(text, ink_of(symbol));
  }
}

void Legend::add_line(std::string text, Ink ink) {
  items_.push_back(
      {std::move(text), {{.outlines = {{{-0.6 * em_, 0}, {0.6 * em_, 0}}}, .stroke = ink, .stroke_width = em_ / 6}}});
}

void Legend::add_heights(const Plan& plan) {
  if (plan.floors.empty()) return;
  const auto [lowest, highest] = std::ranges::minmax_element(plan.floors, {}, &Plan::Floor::height);
  if (lowest->height == highest->height) return;
  Item& item = items_.emplace_back(fmt::format("Floor {:.0f} to {:.0f}", lowest->height, highest->height));
  for (int step = 0; step < 4; ++step) {
    const double left = -0.66 + 0.33 * step;
    item.sample.push_back(swatch(left, left + 0.34, em_, mixed(inks::lowest_floor, inks::highest_floor, step / 3.0)));
  }
}

std::size_t Legend::columns(double width) const {
  return static_cast<std::size_t>(std::max(width / (column_width * em_), 1.0));
}

double Legend::height(double width) const {
  const std::size_t rows = (items_.size() + columns(width) - 1) / columns(width);
  return rows * row_height * em_;
}

Drawing::Layer Legend::layer(Spot corner, double width) const {
  Drawing::Layer layer{.name = "legend"};
  const std::size_t rows = (items_.size() + columns(width) - 1) / columns(width);
  const double pitch = width / columns(width);
  for (std::size_t number = 0; number < items_.size(); ++number) {
    const std::size_t column = number / rows;
    const Spot centre = corner + Spot{column * pitch + 0.7 * em_, (number % rows + 0.5) * row_height * em_};
    for (Drawing::Shape shape : items_[number].sample) {
      for (Spot& spot : shape.outlines.front()) spot = spot + centre;
      layer.shapes.push_back(std::move(shape));
    }
    layer.captions.push_back({shortened(items_[number].text, em_, pitch - em_),
                              centre + Spot{sample_width - 0.7, 0.35} * em_, em_, inks::quiet});
  }
  return layer;
}

}  // namespace mesquite::study
