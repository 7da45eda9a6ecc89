// Columns of a picture with holes in it, and the Columns that its runs of texels come to.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "render/software/sector/projection.hpp"

namespace mesquite::render::software::sector {

// Where a picture's rows fall when it is hung at one depth.
class Hanging {
 public:
  Hanging(const Screen& screen, Fixed anchor, Magnification size)
      : scale_(size.scale.raw),
        step_(size.step),
        top_((std::int64_t{screen.half_rows_to_horizon()} << (Fixed::fraction_bits - 1)) -
             (anchor.raw * scale_ >> Fixed::fraction_bits)),
        anchor_(anchor),
        half_rows_to_horizon_(screen.half_rows_to_horizon()) {}

  std::uint32_t step() const { return step_; }

  // They may be the wrong way round.
  Interval rows_of(formats::Picture::Run run, Rows clip) const {
    const std::int64_t first = round_up<Fixed::fraction_bits>(top_ + scale_ * run.top);
    const std::int64_t end = round_up<Fixed::fraction_bits>(top_ + scale_ * (run.top + run.length));
    return {static_cast<int>(std::max<std::int64_t>(first, clip.top)),
            static_cast<int>(std::min<std::int64_t>(end, clip.bottom))};
  }

  // As a Column has it.
  std::int64_t position_at(int row, formats::Picture::Run run) const {
    return (std::int64_t{(anchor_ - Fixed::from_int(run.top)).raw} << (Column::fraction_bits - Fixed::fraction_bits)) +
           (std::int64_t{2 * row - half_rows_to_horizon_} * step_ >> 1);
  }

  // The row after the last that shows, if this much of its foot is cut off.
  std::int64_t end_without(Fixed foot, const formats::Picture& picture) const {
    return ((top_ + scale_ * picture.height - (foot.raw * scale_ >> Fixed::fraction_bits)) >> Fixed::fraction_bits) + 1;
  }

 private:
  std::int64_t scale_;
  std::uint32_t step_;
  std::int64_t top_;  // The row of the picture's top, in fixed point.
  Fixed anchor_;
  int half_rows_to_horizon_;
};

// One column of a picture, and the screen's that show it.
struct HungColumn {
  Hanging hanging;
  std::span<const formats::Picture::Run> runs;
  Interval columns;
  Rows clip;
  const formats::ColourMap* light = nullptr;
};

// Of a sprite or of a wall. Arrays begin with the first of the columns.
struct MaskedColumns {
  const Screen* screen = nullptr;
  const formats::Picture* picture = nullptr;
  Fixed anchor;
  Interval columns;
  const Rows* clips = nullptr;
  Lines<std::uint8_t> pixels;                  // From row 0.
  const formats::ColourMap* lights = nullptr;  // A sprite's own, or all that a wall's levels number.
  const Billboard* billboard = nullptr;
  Samples samples;  // If there is no billboard.

  void for_each_column(auto visit) const { billboard != nullptr ? for_each_of_sprite(visit) : for_each_of_wall(visit); }

  void for_each_part(auto put) const {
    const std::uint8_t* const texels = picture->pixels.data();
    const std::uint16_t mask = screen->is_classic ? scene::classic_wall_period - 1 : Column::widest_mask;
    for_each_column([=, lines = pixels, left = columns.first](const HungColumn& column) {
      for (const formats::Picture::Run run : column.runs) {
        Interval rows = column.hanging.rows_of(run, column.clip);
        if (rows.empty()) continue;
        const auto part = [&](int count, std::int64_t position) {
          return Column{.pixels = lines[column.columns.first - left] + rows.first,
                        .texels = texels + run.first_pixel,
                        .light = column.light,
                        .position = static_cast<std::uint32_t>(position),
                        .step = column.hanging.step(),
                        .count = static_cast<std::uint16_t>(count),
                        .width = static_cast<std::uint16_t>(column.columns.size()),
                        .mask = mask,
                        .last = static_cast<std::uint16_t>(run.length - 1)};
        };
        std::int64_t position = column.hanging.position_at(rows.first, run);
        // Rounding has put the first pixel just above the run. It shows the first texel, and the rest stay in step.
        if (position < 0) [[unlikely]] {
          put(part(1, 0));
          if (++rows.first == rows.end) continue;
          position = std::max<std::int64_t>(position + column.hanging.step(), 0);
        }
        put(part(rows.size(), position));
      }
    });
  }

 private:
  // Both work from copies, which no store to a pixel can change.
  struct Shape {
    explicit Shape(const formats::Picture& whole)
        : runs(whole.runs.data()), starts(whole.column_starts.data()), last(whole.width - 1) {}

    std::span<const formats::Picture::Run> column(std::int64_t x) const {
      return {runs + starts[x], runs + starts[x + 1]};
    }

    const formats::Picture::Run* runs;
    const std::uint32_t* starts;
    std::int64_t last;
  };

  void for_each_of_sprite(auto visit) const {
    const Shape shape(*picture);
    const Hanging hanging(*screen, anchor, billboard->size);
    const auto [first, end] = columns;
    const std::int64_t step = billboard->texture_step;
    const formats::ColourMap* const light = lights;
    const Rows* clip = clips;
    std::int64_t position = billboard->texture_x + (first - billboard->columns.first) * step;
    // Only where it is enlarged is it worth looking for neighbours that show the same.
    const bool repeats = std::abs(step) <= std::int64_t{1} << (Billboard::fraction_bits - 1);
    for (int x = first; x < end;) {
      const int start = x;
      const Rows own = *clip;
      const std::int64_t shown = position >> Billboard::fraction_bits;
      do {
        ++x;
        ++clip;
        position += step;
      } while (repeats && x < end && position >> Billboard::fraction_bits == shown && *clip == own);
      if (!own.empty())
        visit(
            HungColumn{hanging, shape.column(std::clamp<std::int64_t>(shown, 0, shape.last)), {start, x}, own, light});
    }
  }

  void for_each_of_wall(auto visit) const {
    const Shape shape(*picture);
    const MaskedColumns own = *this;
    for (int i = 0; i < own.columns.size(); ++i) {
      if (own.clips[i].empty()) continue;
      const int x = own.columns.first + i;
      const Magnification size{{own.samples.scales[i]}, static_cast<std::uint32_t>(own.samples.steps[i])};
      visit(HungColumn{{*own.screen, own.anchor, size},
                       shape.column(own.samples.texture_xs[i] & shape.last),
                       {x, x + 1},
                       own.clips[i],
                       own.lights + own.samples.levels[i]});
    }
  }
};

}  // namespace mesquite::render::software::sector
