// Draws a lightmapped world and the overlays after it onto a surface, a band at a time.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "render/software/lightmap/band_drawer.hpp"
#include "render/software/lightmap/band_overlays.hpp"
#include "render/software/lightmap/pixel_buffer.hpp"
#include "render/software/lightmap/warp.hpp"
#include "render/software/surface_writer.hpp"

namespace mesquite::render::software::lightmap {

// What one thread draws with.
struct Easel {
  explicit Easel(const Kernels& kernels) : strip(kernels), bands(*kernels.runs) {}

  Strip strip;
  BandDrawer bands;
  PixelBuffer<std::uint8_t> indices;
  PixelBuffer<Rgb> colours;
};

class PictureDrawer {
 public:
  using BandJob = std::function<void(int band, Easel& easel)>;
  // Does the job for each of so many bands, on any threads, and returns when all are done.
  using ShareOut = std::function<void(int bands, const BandJob& job)>;

  void draw(const scene::LightmapWorld& world, std::span<const scene::Pass> later_passes,
            const formats::Palette* palette, const Surface& surface, const Layers& layers, float gamma,
            const ShareOut& share_out);

 private:
  template <class Pixel>
  void draw_bands(const scene::LightmapWorld& world, PixelBuffer<Pixel>& still, PixelBuffer<Pixel> Easel::* buffer,
                  const ShareOut& share_out);
  // Where those of the still picture go, with that stride.
  Layers still_layers(std::ptrdiff_t stride);
  void warp_layers(Interval rows) const;
  // Each adds the overlays, and writes the band out.
  void finish(Rect band, Lines<std::uint8_t> pixels, Easel& easel) const;
  void finish(Rect band, Lines<Rgb> pixels, Easel& easel) const;

  Sight sight_;
  SurfaceCache surfaces_;
  Warp warp_;
  // The whole picture, before it wavers.
  PixelBuffer<std::uint8_t> still_indices_;
  PixelBuffer<Rgb> still_colours_;
  std::vector<float> still_depths_;
  std::vector<scene::Label> still_labels_;
  BandOverlays overlays_;

  Surface surface_;
  Layers layers_;
  std::optional<SurfaceWriter> writer_;
  RgbPalette palette_{};
  Grade grade_;
  const PaletteMatch* match_ = nullptr;  // If true colour must be brought down to the palette.
};

}  // namespace mesquite::render::software::lightmap
