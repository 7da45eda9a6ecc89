#include "render/software/stamp.hpp"

#include <algorithm>
#include <array>

#include "render/software/short_runs.hpp"
#include "scene/wall_texture.hpp"

namespace mesquite::render::software {
namespace {

using formats::Picture;

constexpr int fraction_bits = 28;

// Where a picture's texels fall among pixels, along one axis.
class Ruler {
 public:
  Ruler(double start, double pixels_per_texel)
      : start_(to_fixed_point<fraction_bits>(start - 0.5)),
        scale_(to_fixed_point<fraction_bits>(pixels_per_texel)),
        step_(to_fixed_point<fraction_bits>(1 / pixels_per_texel)),
        first_pixel_(round_up<fraction_bits>(start_)),
        first_texel_(to_fixed_point<fraction_bits>((first_pixel_ + 0.5 - start) / pixels_per_texel)) {}

  Interval pixels_of(int first_texel, int end_texel, Interval clip) const {
    return {clip.clamp(round_up<fraction_bits>(start_ + first_texel * scale_)),
            clip.clamp(round_up<fraction_bits>(start_ + end_texel * scale_))};
  }
  // Unless that is so far off that the picture cannot reach the target.
  static int first_pixel_of(double start) {
    return Interval{-(1 << 24), 1 << 24}.clamp(round_up<fraction_bits>(to_fixed_point<fraction_bits>(start - 0.5)));
  }
  // In fixed point.
  std::int64_t texel_at(int pixel) const { return first_texel_ + (pixel - first_pixel_) * step_; }
  std::int64_t step() const { return step_; }

 private:
  std::int64_t start_;
  std::int64_t scale_;
  std::int64_t step_;
  std::int64_t first_pixel_;
  std::int64_t first_texel_;
};

std::uint32_t to_column_position(std::int64_t position) {
  return static_cast<std::uint32_t>(std::max<std::int64_t>(position, 0) >> (fraction_bits - Column::fraction_bits));
}

void draw_runs(const scene::Stamp& stamp, int picture_x, Rect rect, const Ruler& down, Strip& strip,
               const Reading* reading) {
  const Picture& picture = *stamp.picture;
  for (const Picture::Run& run : picture.column(stamp.mirrored ? picture.width - 1 - picture_x : picture_x)) {
    const Interval rows = down.pixels_of(run.top, run.top + run.length, rect.rows);
    if (rows.empty()) continue;
    if (reading != nullptr) strip.layers().fill({rect.columns, rows}, *reading);
    // Made where it goes: copying one that has just been written stalls the processor.
    const auto column = [&]() __attribute__((always_inline)) {
      return Column{
          .pixels = strip.at(rect.columns.first, rows.first),
          .texels = &picture.pixels[run.first_pixel],
          .light = stamp.recolour,
          .position = to_column_position(down.texel_at(rows.first) - (std::int64_t{run.top} << fraction_bits)),
          .step = to_column_position(down.step()),
          .count = static_cast<std::uint16_t>(rows.size()),
          .width = static_cast<std::uint16_t>(rect.columns.size()),
          .last = static_cast<std::uint16_t>(run.length - 1)};
    };
    if (run.first_pixel + run.length + scene::texel_padding <= picture.pixels.size()) {
      if (stamp.blend != nullptr) {
        strip.blend(column(), *stamp.blend);
      } else {
        strip.queue(column());
      }
    } else {
      strip.flush();  // A picture from elsewhere than a sector game's art need not be padded.
      plain_kernels.draw_columns(std::array{column()}, strip.columns_from(rect.columns.first, 0).stride);
    }
  }
}

// The classic screen's usual case.
void copy_runs(const Picture& picture, int left, int top, Rect clip, Strip& strip) {
  const Interval columns = Interval{left, left + picture.width} & clip.columns;
  if (columns.empty()) return;
  const bool is_padded =
      !picture.runs.empty() &&
      picture.runs.back().first_pixel + picture.runs.back().length + vector_slack <= picture.pixels.size();
  if (is_padded && columns.size() == picture.width && clip.rows.contains(top))
    return strip.kernels().copy_picture(picture, strip.columns_from(left, top), clip.rows.end - top);
  const std::uint8_t* texels = picture.pixels.data();
  const Lines<std::uint8_t> pixels = strip.columns_from(columns.first, 0);
  for (int x = columns.first; x < columns.end; ++x) {
    for (const Picture::Run run : picture.column(x - left)) {
      const int run_top = top + run.top;
      const Interval rows = Interval{run_top, run_top + run.length} & clip.rows;
      if (!rows.empty())
        copy_run(texels + run.first_pixel + (rows.first - run_top), rows.size(),
                 pixels[x - columns.first] + rows.first);
    }
  }
}

}  // namespace

void draw_stamp(const scene::Stamp& stamp, const PixelGrid& grid, Strip& strip, const Reading* reading) {
  const Picture* picture = stamp.picture;
  // Outside these a picture is a speck, or one of its texels fills the target.
  constexpr double least_scale = 1.0 / 4096;
  constexpr double greatest_scale = scene::max_viewport_side;
  const double x_scale = stamp.scale * grid.x_scale();
  const double y_scale = height_scale(stamp) * grid.y_scale();
  if (picture == nullptr || !(std::min(x_scale, y_scale) >= least_scale) || std::max(x_scale, y_scale) > greatest_scale)
    return;

  const double left = grid.to_pixel_x(stamp.x - picture->origin_x * double{stamp.scale});
  // Most stamps lie in other strips.
  const Rect bounds = strip.bounds();
  if (left > bounds.columns.end + 1 || left + picture->width * x_scale < bounds.columns.first - 1) return;
  const Rect clip = stamp.clip ? grid.cover(*stamp.clip) & bounds : bounds;
  if (clip.empty()) return;
  const double top = grid.to_pixel_y(stamp.y - picture->origin_y * height_scale(stamp));
  const bool is_as_stored = !stamp.mirrored && stamp.recolour == nullptr && stamp.blend == nullptr;
  if (x_scale == 1 && y_scale == 1 && is_as_stored && reading == nullptr)
    return copy_runs(*picture, Ruler::first_pixel_of(left), Ruler::first_pixel_of(top), clip, strip);

  const Ruler across(left, x_scale);
  const Interval columns = across.pixels_of(0, picture->width, clip.columns);
  if (columns.empty()) return;
  const Ruler down(top, y_scale);
  const int last = picture->width - 1;
  std::int64_t texel = across.texel_at(columns.first);
  for (int x = columns.first; x < columns.end;) {
    const int first = x;
    const int shown = Interval{0, last}.clamp(texel >> fraction_bits);
    const std::int64_t next_texel = std::int64_t{shown + 1} << fraction_bits;
    if (shown == last) x = columns.end;
    for (; x < columns.end && texel < next_texel; ++x) texel += across.step();
    draw_runs(stamp, shown, {{first, x}, clip.rows}, down, strip, reading);
  }
  strip.flush();
}

}  // namespace mesquite::render::software
