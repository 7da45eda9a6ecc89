#include "terrain/tour.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace mesquite::terrain {
namespace {

constexpr double texels_per_second = 1000;
constexpr double texels_up = 300;
constexpr double least_seconds_across = 10;
constexpr int frames_ahead = 40;
constexpr int frames_turning = 180;

}  // namespace

Tour::Tour(const PageFile& file) : file_(file) {
  const Header& header = file.header();
  const double texel = header.metres_per_texel().x;
  step_ = std::min(texels_per_second * texel, header.extent.x / least_seconds_across) * frame_seconds;
  clearance_ = std::min(texels_up * texel, header.extent.x / 16);
}

std::size_t Tour::frames_across() const { return std::lround(file_.header().extent.x / step_) + 1; }

Place Tour::place_after(double distance) const {
  const Place extent = file_.header().extent;
  const double weave = std::min(30 * step_, extent.y / 4);
  return {std::abs(std::remainder(distance, 2 * extent.x)), extent.y / 2 + weave * std::sin(distance / (90 * step_))};
}

// Along the way, but turning back through north before each edge, beyond which there is only sky to time.
double Tour::bearing_after(double distance) const {
  const double width = file_.header().extent.x;
  const double northward = place_after(distance).y - place_after(distance + step_).y;
  const double since_west_edge = std::fmod(distance, 2 * width);
  const double ahead = std::atan2(since_west_edge < width ? step_ : -step_, northward) / degree;
  const double frames_left = (width - std::fmod(distance, width)) / step_;
  return ahead * -std::cos(180 * degree * std::min(frames_left / frames_turning, 1.0));
}

double Tour::ground_at(Place place) {
  constexpr std::size_t pages_kept = 4;
  const Header& header = file_.header();
  const int level = std::min(2, header.heights.levels() - 1);
  const Cell texel{rounded(place.x / header.metres_per_cell().x) >> level,
                   rounded(place.y / header.metres_per_cell().y) >> level};
  const PageId id{Layer::Heights, level, {texel.x / page_side, texel.y / page_side}};
  auto page = std::ranges::find(pages_, id, &std::pair<PageId, Page>::first);
  if (page == pages_.end()) {
    if (pages_.size() == pages_kept) pages_.pop_back();
    page = pages_.emplace(pages_.begin(), id, file_.read(id));
  }
  return std::bit_cast<float>(page->second[texel.y % page_side * page_side + texel.x % page_side]);
}

Viewpoint Tour::next_frame() {
  const double distance = static_cast<double>(frame_) * step_;
  const Place place = place_after(distance);
  const double ground = ground_at(place);
  const double wanted = std::max(ground, ground_at(place_after(distance + frames_ahead * step_))) + clearance_;
  altitude_ = std::max(std::lerp(altitude_.value_or(wanted), wanted, 1.0 / frames_ahead), ground + clearance_ / 3);
  ++frame_;
  return {place, *altitude_, bearing_after(distance), 14};
}

}  // namespace mesquite::terrain
