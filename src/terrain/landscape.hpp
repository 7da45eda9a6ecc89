// A terrain as one viewer has it in memory. It follows the viewer, and never waits for the disk unless asked to.
#pragma once

#include <array>
#include <chrono>
#include <functional>
#include <vector>

#include "terrain/budget.hpp"
#include "terrain/clipmap.hpp"
#include "terrain/mesh.hpp"
#include "terrain/streamer.hpp"

namespace mesquite::terrain {

class Landscape {
 public:
  // `read` is called here for the coarsest pages, and then from another thread.
  Landscape(const Header& header, const std::function<Page(PageId)>& read, const Budget& budget);

  const Header& header() const { return header_; }
  // Unlike its address, no later landscape has the same.
  std::uint64_t serial() const { return serial_; }
  const Clipmap& clipmap(Layer layer) const { return clipmaps_[static_cast<std::size_t>(layer)]; }

  // Once a frame, with the time since the last. It takes in some of the pages that have come, and asks for more.
  void follow(const Viewpoint& eye, double seconds);
  // Waits until all that the viewer needs there is in memory.
  void settle(const Viewpoint& eye);

  // Below the viewer.
  double ground() const { return ground_; }
  // Whether the view is as it would be once settled.
  bool is_complete() const { return is_complete_; }
  const Mesh& mesh() const { return mesh_; }

 private:
  Place in_texels(Layer layer, Place metres) const;
  int finest_needed(Layer layer, double clearance) const;
  void add_missing(Place place, double clearance);

  Header header_;
  std::uint64_t serial_ = std::chrono::steady_clock::now().time_since_epoch().count();
  std::array<Clipmap, layers.size()> clipmaps_;
  Mesh mesh_;
  Place place_;
  double ground_ = 0;
  bool is_complete_ = false;
  std::vector<PageId> missing_;
  Streamer streamer_;
};

}  // namespace mesquite::terrain
