#include "render/software/lightmap/band_drawer.hpp"

#include <algorithm>
#include <bit>

namespace mesquite::render::software::lightmap {
namespace {

Reading reading_of(float nearness, scene::Label label) {
  if (label == scene::labels::sky) return sky_reading;
  return label == scene::labels::weapon ? weapon_reading : reading_at(1 / nearness, label);
}

}  // namespace

void BandDrawer::draw(const Sight& sight, SurfaceCache& surfaces, Rect band, Lines<std::uint8_t> pixels, LayerPen pen) {
  pen_ = pen;
  pixels_ = pixels;
  colours_ = {};
  draw_layers(sight, surfaces, band);
}

void BandDrawer::draw(const Sight& sight, SurfaceCache& surfaces, Rect band, Lines<Rgb> pixels, LayerPen pen) {
  pen_ = pen;
  colours_ = pixels;
  draw_layers(sight, surfaces, band);
}

void BandDrawer::draw_layers(const Sight& sight, SurfaceCache& surfaces, Rect band) {
  sight_ = &sight;
  surfaces_ = &surfaces;
  band_ = band;
  fetched_ = fetched_buffer_.reshape(band_height, band.columns.end);
  depth_buffer_.resize(band_height * fetched_.stride);
  depths_ = {depth_buffer_.data(), fetched_.stride};
  find_columns_with_depth();

  const Sight::Layers& layers = sight.layers();
  coverage_.reset(band.columns.end, band.rows.size());
  for (const Figure& wall : layers.walls) {
    if (coverage_.is_full()) break;
    if (reaches(wall.bounds)) draw_wall(wall);
  }
  if (!coverage_.is_full()) draw_void();

  for (const Figure& figure : layers.opaque) draw_figure(figure);
  for (const Speck& speck : layers.specks)
    if (reaches(speck.bounds)) draw_speck(speck);
  for (const Figure& figure : layers.blended) draw_figure(figure);
  for (const Figure& figure : layers.held) clear_depths(figure.bounds);
  for (const Figure& figure : layers.held) draw_figure(figure);
}

void BandDrawer::find_columns_with_depth() {
  constexpr int tile = 32;
  tiles_with_depth_.assign(band_.columns.end / tile + 1, 0);
  const auto mark = [&](const auto& layer) {
    for (const auto& item : layer) {
      if (!reaches(item.bounds)) continue;
      const auto [first, end] = item.bounds.columns;
      for (int number = first / tile; number * tile < end; ++number) tiles_with_depth_[number] = 1;
    }
  };
  mark(sight_->layers().opaque);
  mark(sight_->layers().specks);
  mark(sight_->layers().blended);
  columns_with_depth_.clear();
  for (int x = 0; x < band_.columns.end; x += tile) {
    if (tiles_with_depth_[x / tile] == 0) continue;
    if (columns_with_depth_.empty() || columns_with_depth_.back().end != x) columns_with_depth_.push_back({x, x});
    columns_with_depth_.back().end += tile;
  }
}

Sheet BandDrawer::sheet_of(const Figure& figure) {
  Sheet sheet = figure.sheet;
  if (figure.surface.face != nullptr) sheet.texels = surfaces_->texels_of(figure.surface, workshop_);
  return sheet;
}

void BandDrawer::draw_wall(const Figure& wall) {
  const int top = band_.rows.first;
  const Interval rows = wall.bounds.rows & band_.rows;
  LineSet lines = coverage_.open_lines(wall.bounds.columns) & set_of({rows.first - top, rows.end - top});
  if (lines == 0) return;
  const Polygon& polygon = polygons_of(wall).front();
  const int first_line = std::countr_zero(lines);
  wall.shapes->outlines().trace(polygon.outline, {top + first_line, top + band_height - std::countl_zero(lines)},
                                &traced_[first_line]);
  runs_.clear();
  for (; lines != 0; lines &= lines - 1) {
    const int line = std::countr_zero(lines);
    if (!traced_[line].empty())
      coverage_.claim(line, traced_[line], [&](Interval open) { runs_.push_back({line, open.first, open.end}); });
  }
  if (runs_.empty()) return;
  const Mapping mapping = polygon.mapping.from_row(top);
  if (is_true_colour()) {
    kernels_.colours->paint(sheet_of(wall), wall.coat, mapping, runs_, colours_);
  } else {
    (kernels_.*wall.fetch)(sheet_of(wall), mapping, runs_, pixels_);
  }
  record_depths(mapping.nearness, wall.bounds.columns);
  if (pen_) read_wall(mapping.nearness, wall.label);
}

// Where no wall is, as from outside the map.
void BandDrawer::draw_void() {
  runs_.clear();
  for (int line = 0; line < band_.rows.size(); ++line)
    coverage_.claim(line, band_.columns, [&](Interval open) { runs_.push_back({line, open.first, open.end}); });
  if (is_true_colour()) {
    kernels_.colours->paint({}, {.colour = black, .kind = Coat::Kind::Flat}, {}, runs_, colours_);
  } else {
    for (const Run& run : runs_) std::fill(pixels_[run.line] + run.first, pixels_[run.line] + run.end, 0);
  }
  record_depths({}, band_.columns);
  if (!pen_) return;
  for (const Run& run : runs_) pen_.fill_row({run.first, run.end}, band_.rows.first + run.line, {});
}

// Those of `runs_`, which lie within `columns`.
void BandDrawer::record_depths(const Gradient& nearness, Interval columns) {
  for (const Interval wanted : columns_with_depth_) {
    if ((wanted & columns).empty()) continue;
    cut_runs_.clear();
    for (const Run& run : runs_) {
      const Interval cut = wanted & Interval{run.first, run.end};
      if (!cut.empty()) cut_runs_.push_back({run.line, cut.first, cut.end});
    }
    kernels_.fill_depths(nearness, cut_runs_, depths_);
  }
}

void BandDrawer::clear_depths(Rect bounds) {
  const auto [columns, rows] = bounds & band_;
  for (int y = rows.first; y < rows.end; ++y)
    std::fill_n(depths_[y - band_.rows.first] + columns.first, columns.size(), 0.0F);
}

void BandDrawer::draw_figure(const Figure& figure) {
  if (!reaches(figure.bounds)) return;
  const int top = band_.rows.first;

  for (const Polygon& polygon : polygons_of(figure)) {
    if (!reaches(polygon.outline.bounds)) continue;
    const Interval rows = polygon.outline.bounds.rows & band_.rows;
    figure.shapes->outlines().trace(polygon.outline, rows, traced_.data());
    std::size_t count = 0;
    for (int i = 0; i < rows.size(); ++i) {
      polygon_runs_[count] = {rows.first - top + i, traced_[i].first, traced_[i].end};
      count += traced_[i].empty() ? 0 : 1;
    }
    draw_runs(figure, polygon.mapping.from_row(top), {polygon_runs_.data(), count});
  }
}

void BandDrawer::draw_runs(const Figure& figure, const Mapping& mapping, std::span<Run> runs) {
  const Gradient nearness = mapping.nearness * figure.bias;
  // The colour kernels pass over what is hidden by themselves, but a surface would have been built for it.
  if (!is_true_colour() || figure.surface.face != nullptr)
    runs = runs.first(kernels_.keep_visible(nearness, runs, depths_));
  if (runs.empty()) return;
  if (pen_) read_figure(figure, mapping, runs);
  if (is_true_colour())
    return kernels_.colours->paint_nearer(sheet_of(figure), figure.coat, mapping, nearness, runs, colours_, depths_);
  (kernels_.*figure.fetch)(sheet_of(figure), mapping, runs, fetched_);
  if (figure.blend != nullptr) return blend(figure, nearness, runs);
  kernels_.merge(nearness, runs, figure.has_holes, fetched_, pixels_, depths_);
}

// It leaves the depths alone, so that blended figures whose order is wrong do not hide each other.
void BandDrawer::blend(const Figure& figure, const Gradient& nearness, Runs runs) {
  const BlendTable& table = *figure.blend;
  const int clear = figure.has_holes ? hole : -1;
  for (const Run run : runs) {
    const Ramp ramp = nearness.along(run);
    const std::uint8_t* from = fetched_[run.line];
    const float* depths = depths_[run.line];
    std::uint8_t* pixels = pixels_[run.line];
    for (int x = run.first; x < run.end; ++x)
      if (ramp.at(x - run.first) > depths[x] && from[x] != clear) pixels[x] = table[from[x]][pixels[x]];
  }
}

void BandDrawer::read_wall(const Gradient& nearness, scene::Label label) {
  for (const Run& run : runs_) {
    const Ramp ramp = nearness.along(run);
    for (int x = run.first; x < run.end; ++x)
      pen_.put(x, band_.rows.first + run.line, reading_of(ramp.at(x - run.first), label));
  }
}

void BandDrawer::read_nearer(const Gradient& nearness, Runs runs, scene::Label label, auto is_hole) {
  for (const Run& run : runs) {
    const Ramp ramp = nearness.along(run);
    for (int x = run.first; x < run.end; ++x) {
      const float own = ramp.at(x - run.first);
      if (own > depths_[run.line][x] && !is_hole(run.line, x))
        pen_.put(x, band_.rows.first + run.line, reading_of(own, label));
    }
  }
}

void BandDrawer::read_figure(const Figure& figure, const Mapping& mapping, Runs runs) {
  const auto read = [&](auto is_hole) { read_nearer(mapping.nearness * figure.bias, runs, figure.label, is_hole); };
  if (!figure.has_holes) return read([](int, int) { return false; });
  if (is_true_colour()) {
    const Lines<Rgb> colours = unhidden_.reshape(band_height, band_.columns.end);
    kernels_.colours->paint(sheet_of(figure), figure.coat, mapping, runs, colours);
    read([&](int line, int x) { return colours[line][x] == 0; });
  } else {
    (kernels_.*figure.fetch)(sheet_of(figure), mapping, runs, fetched_);
    read([&](int line, int x) { return fetched_[line][x] == hole; });
  }
}

void BandDrawer::draw_speck(const Speck& speck) {
  const auto [columns, rows] = speck.bounds & band_;
  runs_.clear();
  for (int y = rows.first; y < rows.end; ++y) runs_.push_back({y - band_.rows.first, columns.first, columns.end});
  if (pen_) read_nearer({speck.nearness}, runs_, scene::labels::other, [](int, int) { return false; });
  if (is_true_colour())
    return kernels_.colours->paint_nearer({}, speck.coat, {}, {speck.nearness}, runs_, colours_, depths_);
  std::fill_n(fetched_[0] + columns.first, columns.size(), speck.colour);
  kernels_.merge({speck.nearness}, runs_, false, {fetched_.pixels, 0}, pixels_, depths_);
}

}  // namespace mesquite::render::software::lightmap
