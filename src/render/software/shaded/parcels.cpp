#include "render/software/shaded/parcels.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace mesquite::render::software::shaded {
namespace {

namespace blends = scene::shaded::blends;
using scene::shaded::range_from;

static_assert(parcel_size * Projector::most_pieces <= std::numeric_limits<decltype(Block::triangle)>::max());

DepthRule depth_rule_for(const Occasion& occasion, const scene::shaded::Visit& visit) {
  if (!occasion.tests_depth()) return {};
  if (visit.needs_equal_depth) return {DepthRule::Test::Equal};
  return {DepthRule::Test::AsNear, visit.writes_depth && !occasion.batch.is_sky};
}

}  // namespace

std::size_t most_coats_of(const scene::shaded::Batch& batch) {
  return batch.material->shader.stages.size() + std::popcount(batch.lights) + (batch.fog != nullptr ? 1 : 0);
}

void Packer::begin_frame() {
  store_.triangles.clear();
  store_.samples.clear();
  store_.coats.clear();
  store_.steps.clear();
  store_.bins.clear();
}

void Packer::pack(const scene::shaded::DrawList& list, const Sheets& sheets, const scene::Viewport& viewport,
                  Parcel& parcel) {
  const scene::shaded::Batch& batch = *parcel.batch;
  const Occasion occasion{*parcel.view, batch, list.instances[batch.instance]};
  gather(batch.is_of_world ? list.world_vertices : list.triangles.vertices, parcel.indices.of(list.triangles.indices));
  deform(occasion, vertices_);

  const std::size_t stride = most_coats_of(batch);
  const std::size_t first_triangle = store_.triangles.size();
  add_triangles(Projector(occasion, bounds_of(*parcel.view, viewport)), stride);
  parcel.triangles = range_from(first_triangle, store_.triangles.size());
  if (parcel.triangles.count == 0) return;

  parcel.store = &store_;
  parcel.first_coat = first_coat_ = store_.coats.size();
  parcel.first_sample = store_.samples.size();
  samples_ = {store_.samples.room_for(vertices_.size() * stride), stride};
  store_.samples.keep(vertices_.size() * stride);
  const std::size_t first_step = store_.steps.size();
  scene::shaded::for_each_visit(*batch.material, batch.lights != 0, batch.fog != nullptr,
                                [&](const scene::shaded::Visit& visit) {
                                  add_steps(occasion, visit, parcel.view->lights.of(list.lights), sheets);
                                });
  parcel.steps = range_from(first_step, store_.steps.size());
  bin(TileGrid(viewport), parcel);
}

void Packer::gather(std::span<const Vertex> vertices, std::span<const std::uint32_t> indices) {
  origins_.resize(indices.size());
  indices_.resize(indices.size());
  parcel_number_ += std::uint64_t{1} << 32;
  std::uint32_t count = 0;
  for (std::size_t i = 0; i < indices.size(); ++i) {
    const std::uint32_t index = indices[i];
    Guess& guess = guesses_[index % guesses_.size()];
    // In arithmetic, since which vertices are new could not be foreseen.
    const unsigned is_new = guess.key != (parcel_number_ | index) ? 1 : 0;
    guess.place += (count - guess.place) & (0 - is_new);
    guess.key = parcel_number_ | index;
    indices_[i] = static_cast<std::uint16_t>(guess.place);
    origins_[count] = index;
    count += is_new;
  }
  vertices_.resize(count);
  for (std::size_t i = 0; i < count; ++i) vertices_[i] = vertices[origins_[i]];
}

void Packer::add_triangles(const Projector& projector, std::size_t stride) {
  corners_.resize(vertices_.size());
  for (std::size_t i = 0; i < vertices_.size(); ++i) corners_[i] = projector.project(vertices_[i].position);
  GrowingList<Triangle>& triangles = store_.triangles;
  for (std::size_t i = 0; i + 2 < indices_.size(); i += 3) {
    const std::size_t first = triangles.size();
    projector.add(corners_[indices_[i]], corners_[indices_[i + 1]], corners_[indices_[i + 2]], triangles);
    for (std::size_t piece = first; piece < triangles.size(); ++piece) {
      for (std::size_t corner = 0; corner < 3; ++corner)
        triangles.data()[piece].corners[corner] = static_cast<std::uint32_t>(indices_[i + corner] * stride);
    }
  }
}

SampleColumn Packer::next_column() const {
  return {samples_.first + (store_.coats.size() - first_coat_), samples_.stride};
}

void Packer::add_steps(const Occasion& occasion, const scene::shaded::Visit& visit,
                       std::span<const scene::shaded::Light> lights, const Sheets& sheets) {
  const std::size_t first = store_.coats.size();
  for (std::size_t i = 0; visit.pass != nullptr && i < visit.pass->count; ++i)
    add_stage(occasion, visit.pass->first + i, sheets);
  for (std::size_t number = 0; visit.has_lights && number < lights.size(); ++number) {
    if ((occasion.batch.lights >> number & 1) == 0) continue;
    const scene::shaded::Light& light = lights[number];
    sample_light(occasion, light, vertices_, next_column());
    store_.coats.push_back({.colour = argb_of(light.colour, 0),
                            .source = Coat::Source::Light,
                            .blend = light.is_additive ? blends::add : Blend{Factor::ScreenColour, Factor::One}});
  }
  if (visit.has_fog) {
    sample_fog(occasion, vertices_, next_column());
    store_.coats.push_back(
        {.colour = argb_of(occasion.batch.fog->colour, 0), .source = Coat::Source::Fog, .blend = blends::cover});
  }

  // Reading the tile costs next to nothing, so only coats over an opaque one share a step.
  const bool is_one_step = visit.pass != nullptr && visit.pass->kind == scene::shaded::Pass::Kind::Opaque;
  const std::size_t count = is_one_step ? store_.coats.size() - first : 1;
  for (std::size_t coat = first; coat < store_.coats.size(); coat += count) {
    const bool has_holes = store_.coats[coat].test != AlphaTest::None;
    const DepthRule rule = depth_rule_for(occasion, visit);
    store_.steps.push_back({.coats = range_from(coat - first_coat_, coat - first_coat_ + count),
                            .depth = {rule.test, rule.writes && !has_holes},
                            .settles_depth = rule.writes && has_holes,
                            .hides = !has_holes && store_.coats[coat].blend == blends::replace});
  }
}

void Packer::add_stage(const Occasion& occasion, std::size_t stage, const Sheets& sheets) {
  constexpr Argb white = 0xFFFF'FFFF;
  const SampleColumn column = next_column();
  sample_tints(occasion, stage, vertices_, column);
  bool is_even = true;
  for (std::size_t i = 1; i < vertices_.size() && is_even; ++i) is_even = column[i].tint == column[0].tint;

  const scene::shaded::Stage& own = occasion.batch.material->shader.stages[stage];
  Coat coat{.colour = is_even ? column[0].tint : white,
            .tint = is_even ? Coat::Tint::None : Coat::Tint::OfCorners,
            .test = own.alpha_test,
            .blend = own.blend};
  if (coat.blend == Blend{Factor::Zero, Factor::SourceColour}) coat.blend = blends::filter;
  if (const scene::shaded::Texture* const picture = occasion.picture(stage)) {
    sample_coordinates(occasion, stage, vertices_, column);
    coat.source = Coat::Source::Picture;
    coat.sheet = &sheets[*picture];
    if (coat.colour != white) coat.tint = Coat::Tint::Even;
  }
  store_.coats.push_back(coat);
}

void Packer::bin(TileGrid grid, Parcel& parcel) {
  const std::size_t lines = grid.columns + grid.rows;
  const auto triangles = store_.triangles.items().subspan(parcel.triangles.first);
  parcel.first_bin = store_.bins.size();
  store_.bins.resize(parcel.first_bin + (triangles.size() + 63) / 64 * lines);
  Rect all = triangles[0].bounds;
  for (std::size_t i = 0; i < triangles.size(); ++i) {
    const auto [columns, rows] = triangles[i].bounds;
    all = {all.columns | columns, all.rows | rows};
    std::uint64_t* const bins = &store_.bins[parcel.first_bin + i / 64 * lines];
    const std::uint64_t bit = std::uint64_t{1} << i % 64;
    for (int column = columns.first / tile_width; column * tile_width < columns.end; ++column) bins[column] |= bit;
    for (int row = rows.first / tile_height; row * tile_height < rows.end; ++row) bins[grid.columns + row] |= bit;
  }
  parcel.bounds = all;
}

}  // namespace mesquite::render::software::shaded
