#include "render/software/sector/masked_drawer.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace mesquite::render::software::sector {
namespace {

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
  masked_.clear();
  Rows* const undrawn = undrawn_.room_for(silhouettes.openings.size() + column_slack);
  for (const Silhouette& silhouette : silhouettes.list.items()) {
    if (silhouette.wall->masked.texture == nullptr) continue;
    masked_.push_back(&silhouette);
    std::copy_n(silhouettes.openings.data() + silhouette.first_opening, silhouette.columns.size(),
                undrawn + silhouette.first_opening);
  }

  Fuzz fuzz(sight);
  for (const Sprite& sprite : sight.sprites().things()) draw_sprite(sprite, fuzz);
  for (const Silhouette* silhouette : std::views::reverse(masked_)) draw_masked_wall(*silhouette, silhouette->columns);
  for (const Sprite& sprite : sight.sprites().weapon()) draw_sprite(sprite, fuzz);
}

void MaskedDrawer::draw_sprite(const Sprite& sprite, Fuzz& fuzz) {
  const Interval columns = sprite.billboard.columns & bounds_.columns;
  if (columns.empty()) return;
  const scene::WorldSprite* const thing = sprite.thing;
  int end = bounds_.rows.end;
  if (thing != nullptr && thing->sunk) {
    const Hanging hanging(sight_->screen(), sprite.anchor, sprite.billboard.size);
    end = bounds_.rows.clamp(hanging.end_without(thing->sunk, *sprite.picture));
  }
  std::fill_n(clips_.room_for(columns.size() + column_slack), columns.size(), Rows{bounds_.rows.first, end});
  if (thing != nullptr) clip_to_walls(sprite, columns);

  const MaskedColumns masked{.screen = &sight_->screen(),
                             .picture = sprite.picture,
                             .anchor = sprite.anchor,
                             .columns = columns,
                             .clips = clips_.data(),
                             .pixels = strip_->columns_from(columns.first, 0),
                             .lights = sprite.light,
                             .billboard = &sprite.billboard};
  if (strip_->kernels().walls->any_rows(masked.clips, columns.size())) {
    sprite.light != nullptr ? paint(masked, sprite.blend) : shimmer(masked, fuzz);
    read(masked, thing != nullptr ? thing->label : scene::labels::weapon);
  }
  if (Witness* witness = sight_->witness()) witness->has_drawn(sprite);
}

void MaskedDrawer::paint(const MaskedColumns& masked, scene::Blend blend) {
  const scene::BlendTable* table = sight_->world().art->blend_table(blend);
  if (table == nullptr) return strip_->kernels().draw_masked(masked);
  masked.for_each_part([&](const Column& part) { strip_->blend(part, *table); });
}

void MaskedDrawer::shimmer(const MaskedColumns& masked, Fuzz& fuzz) {
  masked.for_each_column([&](const HungColumn& column) {
    for (int x = column.columns.first; x < column.columns.end; ++x)
      for (const formats::Picture::Run run : column.runs)
        fuzz.draw(x, column.hanging.rows_of(run, column.clip), *strip_);
  });
}

void MaskedDrawer::read(const MaskedColumns& masked, scene::Label label) const {
  if (!strip_->layers()) return;
  masked.for_each_column([&](const HungColumn& column) {
    const Reading reading = label == scene::labels::weapon
                                ? weapon_reading
                                : reading_at(masked.screen->depth_of(column.hanging.step()), label);
    for (const formats::Picture::Run run : column.runs)
      strip_->layers().fill({column.columns, column.hanging.rows_of(run, column.clip)}, reading);
  });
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
                                       clips_head, clips_feet, clips_.data() + (shared.first - columns.first));
  }
}

void MaskedDrawer::draw_masked_wall(const Silhouette& silhouette, Interval columns) {
  const Wall& wall = *silhouette.wall;
  const WallKernels& kernels = *strip_->kernels().walls;
  Rows* const undrawn = undrawn_.data() + silhouette.place_of(columns.first);
  if (kernels.any_rows(undrawn, columns.size())) {
    const MaskedColumns masked{
        .screen = &sight_->screen(),
        .picture = wall.masked.texture,
        .anchor = wall.masked.anchor,
        .columns = columns,
        .clips = undrawn,
        .pixels = strip_->columns_from(columns.first, 0),
        .lights = sight_->lighting().table(0),
        .samples = sampler_.sample(wall, columns, wall.masked_shading, sight_->screen(), kernels)};
    const std::span blends = sight_->world().line_blends;
    paint(masked, blends.empty() ? scene::Blend::Opaque : blends[wall.seg->line.index]);
    read(masked, scene::labels::wall);
    std::fill_n(undrawn, columns.size(), Rows{});
  }
  if (Witness* witness = sight_->witness()) witness->has_drawn_masked(wall, columns);
}

}  // namespace mesquite::render::software::sector
