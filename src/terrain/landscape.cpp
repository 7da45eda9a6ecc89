#include "terrain/landscape.hpp"

#include <algorithm>
#include <cmath>

namespace mesquite::terrain {
namespace {

// Copying this many takes about half a millisecond.
constexpr int most_pages_in_a_frame = 12;
constexpr double seconds_ahead = 0.25;
// Time enough for any level to regain its reach.
constexpr double long_enough = 10;

Clipmap clipmap_of(const Header& header, Layer layer, const Budget& budget) {
  return {layer, header[layer], plan_windows(header, layer, budget)};
}

}  // namespace

Landscape::Landscape(const Header& header, const std::function<Page(PageId)>& read, const Budget& budget)
    : header_(header),
      clipmaps_{clipmap_of(header, Layer::Heights, budget), clipmap_of(header, Layer::Colours, budget)},
      mesh_(header),
      streamer_(read) {
  for (const Layer layer : layers) {
    const PageId top{layer, header[layer].levels() - 1, {}};
    clipmaps_[static_cast<std::size_t>(layer)].insert(top, read(top));
  }
}

Place Landscape::in_texels(Layer layer, Place metres) const {
  const Place size = layer == Layer::Heights ? header_.metres_per_cell() : header_.metres_per_texel();
  const double inset = layer == Layer::Heights ? 0.5 : 0;
  return {metres.x / size.x + inset, metres.y / size.y + inset};
}

// With a level to spare, for a descent or a slope nearby.
int Landscape::finest_needed(Layer layer, double clearance) const {
  if (layer == Layer::Heights) return mesh_.finest_level(clearance / 2);
  const double windows_up = clearance / header_.metres_per_texel().x / clipmap(layer).levels()[0].stride();
  return windows_up < 2 ? 0 : std::ilogb(windows_up);
}

// Coarse levels first. The two layers take turns, counting from their tops.
void Landscape::add_missing(Place place, double clearance) {
  for (int depth = 1; depth <= max_levels; ++depth) {
    for (const Layer layer : layers) {
      const int level = static_cast<int>(clipmap(layer).levels().size()) - depth;
      if (level >= finest_needed(layer, clearance))
        clipmap(layer).add_missing(level, in_texels(layer, place), missing_);
    }
  }
}

void Landscape::follow(const Viewpoint& eye, double seconds) {
  const Place before = place_;
  place_ = {std::clamp(eye.place.x, 0.0, header_.extent.x), std::clamp(eye.place.y, 0.0, header_.extent.y)};
  const double clearance = eye.altitude - ground_;
  for (const Layer layer : layers) clipmaps_[static_cast<std::size_t>(layer)].centre_on(in_texels(layer, place_));

  missing_.clear();
  add_missing(place_, clearance);
  int taken = 0;
  std::erase_if(missing_, [&, looked = std::size_t{0}](PageId id) mutable {
    const bool may_take = taken < most_pages_in_a_frame && looked++ < Streamer::capacity;
    const std::optional<Page> page = may_take ? streamer_.take(id) : std::nullopt;
    if (page) clipmaps_[static_cast<std::size_t>(id.layer)].insert(id, *page);
    taken += page ? 1 : 0;
    return page.has_value();
  });
  if (seconds > 0 && seconds < long_enough && missing_.size() < Streamer::capacity) {
    const double lead = seconds_ahead / seconds;
    add_missing({place_.x + (place_.x - before.x) * lead, place_.y + (place_.y - before.y) * lead}, clearance);
  }
  streamer_.want(missing_);

  is_complete_ = true;
  for (const Layer layer : layers)
    is_complete_ &= clipmaps_[static_cast<std::size_t>(layer)].update_reach(seconds, finest_needed(layer, clearance));
  mesh_.shape(clipmap(Layer::Heights), place_, clearance);
  ground_ = mesh_.ground();
}

// The height of the ground is known better with each level, and it decides which levels are needed.
void Landscape::settle(const Viewpoint& eye) {
  for (int calm_rounds = 0; calm_rounds < 2; calm_rounds = is_complete_ ? calm_rounds + 1 : 0) {
    streamer_.wait();
    follow(eye, long_enough);
  }
}

}  // namespace mesquite::terrain
