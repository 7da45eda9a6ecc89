#include "render/software/sector/masked_drawer.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace mesquite::render::software::sector {
namespace {

using formats::Picture;

// A picture hung at one depth.
class Hanging {
 public:
  Hanging(const Screen& screen, const Picture& picture, Fixed anchor, Magnification size)
      : screen_(screen),
        picture_(picture),
        anchor_(anchor),
        size_(size),
        top_((std::int64_t{screen.horizon} << Fixed::fraction_bits) - (screen.is_classic ? 0 : (1_fx / 2).raw) -
             (std::int64_t{anchor.raw} * size.scale.raw >> Fixed::fraction_bits)) {}

  Rows rows_of(const Picture::Run& run, Rows clip) const {
    const auto row_of = [&](int texel) {
      return Interval{clip.top, clip.bottom}.clamp(
          round_up<Fixed::fraction_bits>(top_ + std::int64_t{size_.scale.raw} * texel));
    };
    return {row_of(run.top), row_of(run.top + run.length)};
  }

  // The row after the last that shows, if this much of its foot is cut off.
  std::int64_t end_without(Fixed foot) const {
    const std::int64_t cut = std::int64_t{foot.raw} * size_.scale.raw >> Fixed::fraction_bits;
    return ((top_ + std::int64_t{size_.scale.raw} * picture_.height - cut) >> Fixed::fraction_bits) + 1;
  }

  // Writes the layers where `draw` would draw.
  void read(int picture_x, Interval columns, Rows clip, scene::Label label, const LayerPen& pen) const {
    const Reading reading =
        label == scene::labels::weapon ? weapon_reading : reading_at(screen_.depth_of(size_.step), label);
    for (const Picture::Run& run : picture_.column(picture_x)) {
      const Rows rows = rows_of(run, clip);
      pen.fill({columns, {rows.top, rows.bottom}}, reading);
    }
  }

  // One column of the picture, in all of `columns`.
  void draw(int picture_x, Interval columns, Rows clip, const formats::ColourMap* light, const scene::BlendTable* blend,
            Strip& strip) const {
    if (blend == nullptr) [[likely]] {
      for_each_part(picture_x, columns, clip, light, strip,
                    [&](const Column& column) __attribute__((always_inline)) { strip.queue(column); });
    } else {
      for_each_part(picture_x, columns, clip, light, strip, [&](const Column& column) { strip.blend(column, *blend); });
    }
  }

 private:
  void for_each_part(int picture_x, Interval columns, Rows clip, const formats::ColourMap* light, const Strip& strip,
                     auto put) const {
    for (const Picture::Run& run : picture_.column(picture_x)) {
      const Rows rows = rows_of(run, clip);
      if (rows.empty()) continue;
      const auto queue = [&](Rows part, std::int64_t position) __attribute__((always_inline)) {
        put(Column{.pixels = strip.at(columns.first, part.top),
                   .texels = &picture_.pixels[run.first_pixel],
                   .light = light,
                   .position = static_cast<std::uint32_t>(position),
                   .step = size_.step,
                   .count = static_cast<std::uint16_t>(part.size()),
                   .width = static_cast<std::uint16_t>(columns.size()),
                   .mask = static_cast<std::uint16_t>(screen_.is_classic ? scene::classic_wall_period - 1
                                                                         : Column::widest_mask),
                   .last = static_cast<std::uint16_t>(run.length - 1)});
      };
      const std::int64_t position = screen_.position_at(rows.top, anchor_ - Fixed::from_int(run.top), size_.step);
      if (position >= 0) [[likely]] {
        queue(rows, position);
        continue;
      }
      // Rounding has put the first pixel just above the run. It shows the first texel, and the rest stay in step.
      queue({rows.top, rows.top + 1}, 0);
      if (rows.size() > 1) queue({rows.top + 1, rows.bottom}, std::max<std::int64_t>(position + size_.step, 0));
    }
  }

  const Screen& screen_;
  const Picture& picture_;
  Fixed anchor_;
  Magnification size_;
  std::int64_t top_;  // The row of the picture's top, in fixed point.
};

bool is_behind(const Wall& wall, const Sprite& sprite, std::span<const Point> vertices) {
  const auto [farthest, nearest] = std::minmax(wall.outline.first_scale, wall.outline.last_scale);
  const Fixed scale = sprite.billboard.size.scale;
  if (nearest < scale) return true;
  const Point from = vertices[wall.seg->from.index];
  return farthest < scale && side_of_partition(sprite.thing->position, from, vertices[wall.seg->to.index] - from) == 0;
}

}  // namespace

void MaskedDrawer::draw(const Sight& sight, Rect bounds, const Silhouettes& silhouettes, Strip& strip) {
  sight_ = &sight;
  silhouettes_ = &silhouettes;
  strip_ = &strip;
  bounds_ = bounds;
  drawn_.assign(silhouettes.openings.size(), 0);

  Fuzz fuzz(sight);
  for (const Sprite& sprite : sight.sprites().things()) draw_sprite(sprite, fuzz);
  for (const Silhouette& silhouette : std::views::reverse(silhouettes.list.items()))
    if (silhouette.wall->masked.texture != nullptr) draw_masked_wall(silhouette, silhouette.columns);
  for (const Sprite& sprite : sight.sprites().weapon()) draw_sprite(sprite, fuzz);
}

void MaskedDrawer::draw_sprite(const Sprite& sprite, Fuzz& fuzz) {
  const Billboard& billboard = sprite.billboard;
  const Interval columns = billboard.columns & bounds_.columns;
  if (columns.empty()) return;
  const Hanging hanging(sight_->screen(), *sprite.picture, sprite.anchor, billboard.size);
  const bool is_sunk = sprite.thing != nullptr && sprite.thing->sunk;
  const int end = is_sunk ? bounds_.rows.clamp(hanging.end_without(sprite.thing->sunk)) : bounds_.rows.end;
  clip_.assign(columns.size() + column_slack, {bounds_.rows.first, end});
  if (sprite.thing != nullptr) clip_to_walls(sprite, columns);

  const scene::BlendTable* blend = sight_->world().art->blend_table(sprite.blend);
  const auto picture_x = [&](int x) {
    const std::int64_t position = billboard.texture_x + (x - billboard.columns.first) * billboard.texture_step;
    return Interval{0, sprite.picture->width - 1}.clamp(position >> Billboard::fraction_bits);
  };
  if (const LayerPen& pen = strip_->layers()) {
    const scene::Label label = sprite.thing != nullptr ? sprite.thing->label : scene::labels::weapon;
    for (int x = columns.first; x < columns.end; ++x)
      hanging.read(picture_x(x), {x, x + 1}, clip_[x - columns.first], label, pen);
  }
  for (int x = columns.first; x < columns.end;) {
    const int first = x++;
    const Rows clip = clip_[first - columns.first];
    if (clip.empty()) continue;
    const int shown = picture_x(first);
    if (sprite.light == nullptr) {
      for (const Picture::Run& run : sprite.picture->column(shown))
        fuzz.draw(first, hanging.rows_of(run, clip), *strip_);
      continue;
    }
    while (x < columns.end && picture_x(x) == shown && clip_[x - columns.first] == clip) ++x;
    hanging.draw(shown, {first, x}, clip, sprite.light, blend, *strip_);
  }
  strip_->flush();
  if (Witness* witness = sight_->witness()) witness->has_drawn(sprite);
}

// Masked textures behind the sprite are drawn on the way, since they must go under it.
void MaskedDrawer::clip_to_walls(const Sprite& sprite, Interval columns) {
  const scene::SectorWorld& world = sight_->world();
  const Silhouette** const overlapping = overlapping_.room_for(silhouettes_->list.size());
  std::size_t count = 0;
  for (const Silhouette& silhouette : silhouettes_->list.items()) {
    overlapping[count] = &silhouette;
    count += (silhouette.columns & columns).empty() ? 0 : 1;
  }
  while (count > 0) {
    const Silhouette& silhouette = *overlapping[--count];
    const Interval shared = silhouette.columns & columns;
    const Wall& wall = *silhouette.wall;
    if (is_behind(wall, sprite, world.vertices())) {
      if (wall.masked.texture != nullptr) draw_masked_wall(silhouette, shared);
      continue;
    }
    const bool clips_head = sprite.anchor + sprite.thing->sunk + world.eye_z > wall.clips_heads_over;
    const bool clips_feet = sprite.thing->z < wall.clips_feet_under;
    strip_->kernels().walls->clip_rows(silhouettes_->openings.data() + silhouette.place_of(shared.first), shared.size(),
                                       clips_head, clips_feet, &clip_[shared.first - columns.first]);
  }
}

void MaskedDrawer::draw_masked_wall(const Silhouette& silhouette, Interval columns) {
  const Wall& wall = *silhouette.wall;
  const auto& [picture, anchor] = wall.masked;
  const scene::SectorWorld& world = sight_->world();
  const scene::BlendTable* blend =
      world.line_blends.empty() ? nullptr : world.art->blend_table(world.line_blends[wall.seg->line.index]);
  const Samples samples =
      sampler_.sample(wall, columns, wall.masked_shading, sight_->screen(), *strip_->kernels().walls);
  for (int x = columns.first; x < columns.end; ++x) {
    const std::size_t place = silhouette.place_of(x);
    const Rows opening = silhouettes_->openings.data()[place];
    if (std::exchange(drawn_[place], 1) != 0 || opening.empty()) continue;
    const int i = x - columns.first;
    const Magnification size{{samples.scales[i]}, static_cast<std::uint32_t>(samples.steps[i])};
    const Hanging hanging(sight_->screen(), *picture, anchor, size);
    const int shown = samples.texture_xs[i] & (picture->width - 1);
    hanging.draw(shown, {x, x + 1}, opening, sight_->lighting().table(samples.levels[i]), blend, *strip_);
    if (strip_->layers()) hanging.read(shown, {x, x + 1}, opening, scene::labels::wall, strip_->layers());
  }
  strip_->flush();
  if (Witness* witness = sight_->witness()) witness->has_drawn_masked(wall, columns);
}

}  // namespace mesquite::render::software::sector
