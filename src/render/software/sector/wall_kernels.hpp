// The loops that touch every column of every wall. Most walls are narrower than a vector, so a vector kernel has no
// branch to mispredict. Each instruction set has its own, and all give the plain ones' results.
#pragma once

#include <cstdint>

#include "base/angle.hpp"
#include "base/fixed.hpp"
#include "render/software/growing_list.hpp"
#include "render/software/kernels.hpp"
#include "render/software/sector/rows.hpp"
#include "scene/wall_texture.hpp"

namespace mesquite::render::software::sector {

// Kernels may read this many entries past the end of any array. They write garbage there if it is purely a result, and
// otherwise what they read.
inline constexpr int column_slack = 16;

// A level line on a wall, which is straight on the screen too. In rows, from the wall's first column. What hangs from
// it begins on the first row at or after it, and what stands on it ends on the last row at or before it.
struct Edge {
  double start = 0;
  double step = 0;
};

// The four levels at which a wall begins or ends.
template <class Level>
struct WallLevels {
  Level ceiling;
  Level back_ceiling;
  Level back_floor;
  Level floor;
};

// How a wall narrows the openings through which all that is behind it is seen.
struct WallShape {
  WallLevels<Edge> edges;
  WallLevels<bool> narrows;  // An edge that does not is passed over.
  bool closes = false;
};

// What a wall takes from an opening.
enum class Share : std::uint8_t { Upper, Lower, Middle, Ceiling, Floor, Count };

constexpr unsigned bit_of(Share share) { return 1U << static_cast<unsigned>(share); }

// Walls and sprites grow no lighter past this nearness, which is 16 times their scale on the classic screen.
inline constexpr int greatest_nearness = 47;

// The original's way to find what each column sees of a wall.
struct ClassicRays {
  Fixed first_scale;
  Fixed scale_step;
  Fixed foot_x;  // Where the perpendicular from the eye meets the texture.
  Fixed distance;
  Angle turn;
  const Angle* angles = nullptr;  // From the wall's first column.
  Fixed brightening_step;         // For each step of nearness.
};

// One over the depth is linear across the screen, and so is the place on the wall over the depth.
struct PreciseRays {
  static constexpr double least_closeness = 0.5 / 32767;
  static constexpr double nearness_per_closeness = 16 * 160;
  static constexpr double greatest_figure = 0x1p30;

  double first_closeness = 0;
  double closeness_step = 0;
  double first_slide = 0;
  double slide_step = 0;
  double foot_x = 0;
  double focal_rows = 0;
};

// Nearness takes some of the darkness away, and what is left numbers a light table.
struct Shading {
  int darkness = 0;
  int lightest = 0;
  int darkest = 0;

  int level(int brightening) const { return std::min(std::max(darkness - brightening, lightest), darkest); }
};

// What each of some columns sees of a wall.
struct Samples {
  std::int32_t* scales = nullptr;  // Rows per texel, in 16.16 fixed point.
  std::int32_t* steps = nullptr;   // The inverse, as a Column has it.
  std::int32_t* texture_xs = nullptr;
  std::int32_t* levels = nullptr;
};

// Adjacent columns of one texture.
struct WallColumns {
  Lines<std::uint8_t> pixels;  // From row 0.
  const Rows* rows = nullptr;
  Samples samples;
  int count = 0;
  const scene::WallTexture* texture = nullptr;
  std::uint16_t mask = 0;
  std::uint32_t anchor = 0;  // The position on the horizon.
  int half_rows_to_horizon = 0;

  // Its rows are not empty.
  [[gnu::always_inline]] Column column(int i) const {
    const auto step = static_cast<std::uint32_t>(samples.steps[i]);
    const std::int64_t half_rows = 2 * rows[i].top - half_rows_to_horizon;
    return {.pixels = pixels[i] + rows[i].top,
            .texels = texture->column(samples.texture_xs[i]),
            .light = &texture->shades.lit[samples.levels[i]],
            .position = anchor + static_cast<std::uint32_t>(half_rows * step >> 1),
            .step = step,
            .count = static_cast<std::uint16_t>(rows[i].size()),
            .mask = mask,
            .last = mask,
            .colour_count = static_cast<std::uint16_t>(texture->shades.colour_count)};
  }
};

// Where a row enters or leaves a plane.
struct Crossing {
  std::int16_t x = 0;
  std::int16_t y = 0;
};

// A wall's `columns` count from its first, and arrays begin with the first of them.
struct WallKernels {
  // Narrows the openings, and copies them to `left`. Line `n` of `shares` gets the rows of that Share. It returns the
  // bits of those that have any.
  unsigned (*cut)(const WallShape& shape, Interval columns, Interval rows, Rows* openings, Rows* left,
                  Lines<Rows> shares);
  void (*sample_classically)(const ClassicRays& rays, Interval columns, Shading shading, const Samples& samples);
  void (*sample_precisely)(const PreciseRays& rays, Interval columns, Shading shading, const Samples& samples);

  bool (*any_rows)(const Rows* rows, int count);
  void (*copy_rows)(const Rows* from, int count, Rows* rows);
  void (*clip_rows)(const Rows* by, int count, bool from_above, bool from_below, Rows* rows);
  // Adds the start and the end of each span that the rows of these columns make, in reading order.
  void (*find_spans)(const Rows* rows, Interval columns, GrowingList<Crossing>& crossings);
};

extern const WallKernels plain_wall_kernels;

}  // namespace mesquite::render::software::sector
