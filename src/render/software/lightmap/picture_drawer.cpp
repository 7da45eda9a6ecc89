#include "render/software/lightmap/picture_drawer.hpp"

#include <algorithm>
#include <cmath>

namespace mesquite::render::software::lightmap {
namespace {

float within_unit(float value) { return value > 0 ? std::min(value, 1.0F) : 0; }

Grade grade_of(const scene::LightmapWorld& world, float gamma) {
  const int strength = rounded(within_unit(world.tint_strength) * 256);
  const auto added = [&](float channel) {
    return static_cast<Rgb>(rounded(within_unit(channel) * 255) * strength / 256);
  };
  Grade grade{.kept = static_cast<std::uint16_t>(256 - strength),
              .added = added(world.tint.x) << 16 | added(world.tint.y) << 8 | added(world.tint.z),
              .has_curve = gamma > 0 && gamma != 1};
  const auto curve = [&](std::size_t stretch) {
    return rounded(255 * std::pow(static_cast<float>(stretch) / 16, gamma));
  };
  for (std::size_t stretch = 0; grade.has_curve && stretch < grade.starts.size(); ++stretch) {
    grade.starts[stretch] = curve(stretch);
    grade.rises[stretch] = curve(stretch + 1) - curve(stretch);
  }
  return grade;
}

}  // namespace

void PictureDrawer::draw(const scene::LightmapWorld& world, std::span<const scene::Pass> later_passes,
                         const formats::Palette* palette, const Surface& surface, const Layers& layers, float gamma,
                         const ShareOut& share_out) {
  surface_ = surface;
  layers_ = layers;
  writer_.emplace(surface, palette);
  palette_ = rgb_palette_of(palette != nullptr ? *palette : formats::Palette{});
  sight_.look(world, surface.viewport, [&](int count, const auto& job) {
    share_out(count, [&](int number, Easel& /*easel*/) { job(number); });
  });
  surfaces_.begin_frame(world);
  overlays_.look(later_passes, PixelGrid(surface.viewport));
  if (!world.colouring->is_true_colour) return draw_bands(world, still_indices_, &Easel::indices, share_out);

  const bool needs_indices =
      surface.pixels != nullptr && (surface.format == PixelFormat::Indexed8 || overlays_.recolours());
  match_ = needs_indices ? &sight_.palette_match() : nullptr;
  grade_ = grade_of(world, needs_indices ? 1 : world.gamma * gamma);
  draw_bands(world, still_colours_, &Easel::colours, share_out);
}

template <class Pixel>
void PictureDrawer::draw_bands(const scene::LightmapWorld& world, PixelBuffer<Pixel>& still,
                               PixelBuffer<Pixel> Easel::* buffer, const ShareOut& share_out) {
  const int width = surface_.viewport.width;
  const int height = surface_.viewport.height;
  const auto for_each_band = [&](const auto& draw_band) {
    share_out((height + band_height - 1) / band_height, [&](int number, Easel& easel) {
      draw_band(Rect{{0, width}, {number * band_height, std::min((number + 1) * band_height, height)}}, easel);
    });
  };
  Lines<Pixel> whole;
  if (world.is_submerged) {
    whole = still.reshape(height, width);
    warp_.begin_frame(surface_.viewport, world.time, whole.stride);
    const LayerPen pen(still_layers(whole.stride), whole.stride);
    for_each_band([&](Rect band, Easel& easel) {
      easel.bands.draw(sight_, surfaces_, band, whole.from(band.rows.first, 0), pen);
    });
  }
  for_each_band([&](Rect band, Easel& easel) {
    const Lines<Pixel> pixels = (easel.*buffer).reshape(band_height, width);
    if (world.is_submerged) {
      warp_.draw(whole.pixels, band.rows, pixels);
      warp_layers(band.rows);
    } else {
      easel.bands.draw(sight_, surfaces_, band, pixels, {layers_, width});
    }
    if (surface_.pixels != nullptr) finish(band, pixels, easel);
  });
}

Layers PictureDrawer::still_layers(std::ptrdiff_t stride) {
  const auto room_in = [&](auto& buffer, const void* wanted) {
    if (wanted != nullptr) buffer.resize(stride * surface_.viewport.height);
    return wanted != nullptr ? buffer.data() : nullptr;
  };
  return {room_in(still_depths_, layers_.depth), room_in(still_labels_, layers_.labels)};
}

void PictureDrawer::warp_layers(Interval rows) const {
  const auto warp = [&]<class Value>(const std::vector<Value>& still, Value* layer) {
    if (layer != nullptr)
      warp_.draw(still.data(), rows, Lines<Value>{layer, surface_.viewport.width}.from(rows.first, 0));
  };
  warp(still_depths_, layers_.depth);
  warp(still_labels_, layers_.labels);
}

void PictureDrawer::finish(Rect band, Lines<std::uint8_t> pixels, Easel& easel) const {
  overlays_.draw(PixelGrid(surface_.viewport), band.rows, pixels, easel.strip);
  writer_->write(pixels, band, *easel.strip.kernels().rows);
}

// Overlays are drawn as indices, onto holes through which the world then shows.
void PictureDrawer::finish(Rect band, Lines<Rgb> pixels, Easel& easel) const {
  const ColourKernels& kernels = *easel.strip.kernels().runs->colours;
  const Lines<std::uint8_t> indices = easel.indices.reshape(band_height, band.columns.size());
  const auto graded = [&](int line) {
    const std::span row(pixels[line], band.columns.size());
    if (grade_.kept != 256 || grade_.has_curve) kernels.grade(grade_, row);
    return row;
  };
  if (match_ != nullptr) {
    for (int line = 0; line < band.rows.size(); ++line)
      std::ranges::transform(graded(line), indices[line], std::cref(*match_));
    return finish(band, indices, easel);
  }
  const Interval reached = overlays_.columns_reached(band.rows);
  const std::size_t count = std::max(reached.size(), 0);
  for (int line = 0; line < band.rows.size(); ++line) std::fill_n(indices[line] + reached.first, count, hole);
  overlays_.draw(PixelGrid(surface_.viewport), band.rows, indices, easel.strip);
  for (int line = 0; line < band.rows.size(); ++line) {
    const std::span row = graded(line);
    kernels.lay_over({indices[line] + reached.first, count}, palette_, row.data() + reached.first);
    writer_->write(row, 0, band.rows.first + line);
  }
}

}  // namespace mesquite::render::software::lightmap
