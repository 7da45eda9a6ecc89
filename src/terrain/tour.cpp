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
  const Place next = place_after(distance + step_);
  const double ground = ground_at(place);
  const double wanted = std::max(ground, ground_at(place_after(distance + frames_ahead * step_))) + clearance_;
  altitude_ = std::max(std::lerp(altitude_.value_or(wanted), wanted, 1.0 / frames_ahead), ground + clearance_ / 3);
  ++frame_;
  return {place, *altitude_, std::atan2(next.x - place.x, place.y - next.y) / degree, 14};
}

}  // namespace mesquite::terrain
