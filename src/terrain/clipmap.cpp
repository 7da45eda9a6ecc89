#include "terrain/clipmap.hpp"

#include <algorithm>
#include <cmath>

namespace mesquite::terrain {
namespace {

// Filtering reads a little beyond a point.
constexpr double filter_margin = 2;
constexpr double seconds_to_regain_reach = 0.5;

Cell window_for(const Pyramid& pyramid, int level, int side) {
  return {std::min(side, pyramid.pages_at(level).x), std::min(side, pyramid.pages_at(level).y)};
}

std::size_t texels_in(Cell window) {
  return (window.x * std::size_t{page_side} + 1) * (window.y * std::size_t{page_side} + 1);
}

Place in_level(Place place, int level) { return {std::ldexp(place.x, -level), std::ldexp(place.y, -level)}; }

Cell origin_around(const Clipmap::Level& level, Place place) {
  const auto along = [](double texel, int window, int pages) {
    return static_cast<int>(std::clamp<double>(std::round(texel / page_side - window / 2.0), 0, pages - window));
  };
  return {along(place.x, level.window.x, level.pages.x), along(place.y, level.window.y, level.pages.y)};
}

// The greater of the two ways.
double distance_to(Cell page, Place place) {
  const auto along = [](int number, double texel) { return std::abs(texel - (number + 0.5) * page_side); };
  return std::max(along(page.x, place.x), along(page.y, place.y)) - page_side / 2.0;
}

// What the window covers wherever the viewer is. Using more would make detail come and go as the window steps.
double full_reach(const Clipmap::Level& level) {
  if (level.window == level.pages) return 2.0 * std::max(level.size.x, level.size.y);
  return (std::max(level.window.x, level.window.y) - 1) * page_side / 2.0 - filter_margin;
}

}  // namespace

bool Clipmap::Level::spans(Cell page) const {
  return page.x >= origin.x && page.x < origin.x + window.x && page.y >= origin.y && page.y < origin.y + window.y;
}

Clipmap::Clipmap(Layer layer, const Pyramid& pyramid, std::span<const int> windows) : layer_(layer) {
  for (int level = 0; level < pyramid.levels(); ++level) {
    const Cell window = window_for(pyramid, level, windows[level]);
    levels_.push_back({.size = pyramid.size_at(level),
                       .pages = pyramid.pages_at(level),
                       .window = window,
                       .slots = std::vector<Slot>(window.x * window.y),
                       .texels = std::vector<std::uint32_t>(texels_in(window))});
  }
}

std::size_t Clipmap::bytes_for(const Pyramid& pyramid, std::span<const int> windows) {
  std::size_t texels = 0;
  for (int level = 0; level < pyramid.levels(); ++level)
    texels += texels_in(window_for(pyramid, level, windows[level]));
  return texels * sizeof(std::uint32_t);
}

void Clipmap::centre_on(Place place) {
  centre_ = place;
  for (int number = 0; Level & level : levels_) level.origin = origin_around(level, in_level(place, number++));
}

void Clipmap::add_missing(int level, Place place, std::vector<PageId>& pages) const {
  const Level& own = levels_[level];
  const Cell origin = origin_around(own, in_level(place, level));
  const auto first = std::ssize(pages);
  for (int y = origin.y; y < origin.y + own.window.y; ++y) {
    for (int x = origin.x; x < origin.x + own.window.x; ++x) {
      if (!own.holds({x, y})) pages.push_back({layer_, level, {x, y}});
    }
  }
  const Place centre = in_level(centre_, level);
  std::sort(pages.begin() + first, pages.end(),
            [&](PageId a, PageId b) { return distance_to(a.cell, centre) < distance_to(b.cell, centre); });
}

void Clipmap::insert(PageId id, const Page& page) {
  Level& level = levels_[id.level];
  Slot& slot = level.slots[level.slot_of(id.cell)];
  slot = {id.cell, slot.changes + 1};
  const Cell corner{id.cell.x % level.window.x * page_side, id.cell.y % level.window.y * page_side};
  const auto copy_row = [&](int from, int to) {
    std::uint32_t* const row = &level.texels[to * level.stride()];
    std::copy_n(&page[from * page_side], page_side, row + corner.x);
    if (corner.x == 0) row[level.wrap().x] = row[0];
  };
  for (int y = 0; y < page_side; ++y) copy_row(y, corner.y + y);
  if (corner.y == 0) copy_row(0, level.wrap().y);
}

double Clipmap::reach_allowed(int level) const {
  const Level& own = levels_[level];
  const Place centre = in_level(centre_, level);
  double reach = full_reach(own);
  for (int y = own.origin.y; y < own.origin.y + own.window.y; ++y) {
    for (int x = own.origin.x; x < own.origin.x + own.window.x; ++x) {
      if (!own.holds({x, y})) reach = std::min(reach, distance_to({x, y}, centre) - filter_margin);
    }
  }
  return std::max(reach, 0.0);
}

bool Clipmap::update_reach(double seconds, int finest) {
  bool is_complete = true;
  for (int number = 0; Level & level : levels_) {
    const double full = full_reach(level);
    level.reach = std::min(level.reach + full * seconds / seconds_to_regain_reach, reach_allowed(number));
    if (number++ >= finest && level.reach < full) is_complete = false;
  }
  return is_complete;
}

}  // namespace mesquite::terrain
