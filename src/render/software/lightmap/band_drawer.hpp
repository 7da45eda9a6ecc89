// Draws what is in sight into a band of whole rows. Each thread has its own.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "render/software/lightmap/coverage.hpp"
#include "render/software/lightmap/pixel_buffer.hpp"
#include "render/software/lightmap/sight.hpp"
#include "render/software/lightmap/surface_cache.hpp"
#include "render/software/strip.hpp"

namespace mesquite::render::software::lightmap {

class BandDrawer {
 public:
  explicit BandDrawer(const RunKernels& kernels) : kernels_(kernels), workshop_(kernels) {}

  // The band is at most band_height rows. `pixels` are a LineBuffer's, and begin with its first row.
  void draw(const Sight& sight, SurfaceCache& surfaces, Rect band, Lines<std::uint8_t> pixels, LayerPen pen = {});
  // For a world in true colour.
  void draw(const Sight& sight, SurfaceCache& surfaces, Rect band, Lines<Rgb> pixels, LayerPen pen = {});

 private:
  bool is_true_colour() const { return colours_.pixels != nullptr; }
  void draw_layers(const Sight& sight, SurfaceCache& surfaces, Rect band);
  bool reaches(Rect bounds) const { return bounds.rows.first < band_.rows.end && bounds.rows.end > band_.rows.first; }
  void find_columns_with_depth();
  Sheet sheet_of(const Figure& figure);
  void draw_wall(const Figure& wall);
  void draw_void();
  void record_depths(const Gradient& nearness, Interval columns);
  void clear_depths(Rect bounds);
  void draw_figure(const Figure& figure);
  void draw_runs(const Figure& figure, const Mapping& mapping, std::span<Run> runs);
  void blend(const Figure& figure, const Gradient& nearness, Runs runs);
  void draw_speck(const Speck& speck);
  // These write the layers: all of the runs, and the part of them that is about to be drawn.
  void read_wall(const Gradient& nearness, scene::Label label);
  void read_figure(const Figure& figure, const Mapping& mapping, Runs runs);
  void read_nearer(const Gradient& nearness, Runs runs, scene::Label label, auto is_hole);

  const RunKernels& kernels_;
  SurfaceCache::Workshop workshop_;

  const Sight* sight_ = nullptr;
  SurfaceCache* surfaces_ = nullptr;
  Rect band_;
  Lines<std::uint8_t> pixels_;
  Lines<Rgb> colours_;           // In place of those.
  Lines<std::uint8_t> fetched_;  // A figure's pixels, before they are tested.
  Lines<float> depths_;          // As nearness. They are garbage outside `columns_with_depth_`.

  LayerPen pen_;
  PixelBuffer<Rgb> unhidden_;  // A figure's colours, in which its holes show.

  Coverage coverage_;
  std::vector<Interval> columns_with_depth_;
  Bytes tiles_with_depth_;
  std::array<Interval, band_height> traced_;
  std::array<Run, band_height> polygon_runs_;
  std::vector<Run> runs_;
  std::vector<Run> cut_runs_;
  LineBuffer fetched_buffer_;
  std::vector<float> depth_buffer_;
};

}  // namespace mesquite::render::software::lightmap
