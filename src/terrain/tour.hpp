// A fixed flight from the west edge to the east and back, low over the ground. It reads its own heights, so it does not
// depend on what is in memory.
#pragma once

#include "terrain/page_file.hpp"
#include "terrain/viewpoint.hpp"

namespace mesquite::terrain {

class Tour {
 public:
  static constexpr double frame_seconds = 1.0 / 60;

  explicit Tour(const PageFile& file);

  std::size_t frames_across() const;
  void skip(std::size_t frames) { frame_ += frames; }
  Viewpoint next_frame();

 private:
  Place place_after(double distance) const;
  double bearing_after(double distance) const;
  double ground_at(Place place);

  const PageFile& file_;
  double step_;  // In metres.
  double clearance_;
  std::size_t frame_ = 0;
  std::optional<double> altitude_;
  std::vector<std::pair<PageId, Page>> pages_;
};

}  // namespace mesquite::terrain
