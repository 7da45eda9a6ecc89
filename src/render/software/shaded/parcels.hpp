// A frame's triangles, made ready for its tiles in parcels, which threads share out.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "render/software/growing_list.hpp"
#include "render/software/shaded/kernels.hpp"
#include "render/software/shaded/projector.hpp"
#include "render/software/shaded/vertex_effects.hpp"
#include "scene/shaded/visits.hpp"

namespace mesquite::render::software::shaded {

using scene::shaded::Range;

// Of a batch's own triangles, in one parcel.
inline constexpr std::uint32_t parcel_size = 512;

struct TileGrid {
  explicit TileGrid(const scene::Viewport& viewport)
      : columns((viewport.width + tile_width - 1) / tile_width),
        rows((viewport.height + tile_height - 1) / tile_height) {}

  int columns;
  int rows;
};

// One visit to the pixels of a parcel's triangles.
struct Step {
  Range coats;  // Of the parcel's.
  DepthRule depth;
  bool settles_depth = false;
  bool hides = false;  // It leaves no trace of what it is drawn over.
};

// What one thread has made of its parcels in this frame.
struct Store {
  GrowingList<Triangle> triangles;
  GrowingList<Sample> samples;
  std::vector<Coat> coats;
  std::vector<Step> steps;
  // For each 64 triangles of a parcel, a word for each column of tiles and then for each row, with a bit for each
  // triangle that reaches into it. So binning takes the same room however large the triangles are.
  std::vector<std::uint64_t> bins;
};

struct Parcel {
  const scene::shaded::View* view = nullptr;
  const scene::shaded::Batch* batch = nullptr;
  Range indices;

  // The rest is found by packing it. Ranges and numbers are of the store's lists.
  const Store* store = nullptr;
  Rect bounds;
  Range triangles;
  Range steps;
  std::size_t first_coat = 0;
  std::size_t first_sample = 0;
  std::size_t first_bin = 0;
};

// A batch has no more coats than this.
std::size_t most_coats_of(const scene::shaded::Batch& batch);

class Packer {
 public:
  // What it packed before is forgotten.
  void begin_frame();
  void pack(const scene::shaded::DrawList& list, const Sheets& sheets, const scene::Viewport& viewport, Parcel& parcel);

 private:
  struct Guess {
    std::uint64_t key = 0;  // The parcel's number, and the vertex's.
    std::uint32_t place = 0;
  };

  void gather(std::span<const Vertex> vertices, std::span<const std::uint32_t> indices);
  void add_triangles(const Projector& projector, std::size_t stride);
  void add_steps(const Occasion& occasion, const scene::shaded::Visit& visit,
                 std::span<const scene::shaded::Light> lights, const Sheets& sheets);
  void add_stage(const Occasion& occasion, std::size_t stage, const Sheets& sheets);
  SampleColumn next_column() const;
  void bin(TileGrid grid, Parcel& parcel);

  Store store_;
  // Of the parcel in hand.
  std::size_t first_coat_ = 0;
  SampleColumn samples_;
  std::vector<Vertex> vertices_;
  std::vector<std::uint32_t> origins_;  // Each vertex's number in the frame.
  std::vector<std::uint16_t> indices_;
  std::vector<Projector::Corner> corners_;
  std::uint64_t parcel_number_ = 0;  // In its high half.
  // By the low bits of a vertex's number in the frame. A vertex that is forgotten is only gathered twice.
  std::array<Guess, 1024> guesses_{};
};

}  // namespace mesquite::render::software::shaded
