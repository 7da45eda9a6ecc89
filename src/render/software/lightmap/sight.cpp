#include "render/software/lightmap/sight.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace mesquite::render::software::lightmap {
namespace {

using formats::LitMap;

// Nothing nearer is drawn.
constexpr double least_face_depth = 0.01;
constexpr double least_particle_depth = 8;

// Of the faces, and of all meshes. It is far more than any real scene has, and bounds a frame's memory.
constexpr std::size_t most_edges = 1 << 21;

// A door that lies flush with a wall shows in front of it.
constexpr float part_bias = 1 + 0x1p-12F;

constexpr float liquid_ripple = 8;
constexpr double ripples_per_second = 20.0 / ripple_period;
constexpr double skies_per_second = 8.0 / 128;
// The sky is a dome, flattened this many times.
constexpr float sky_flatness = 3;

float phase_of(double turns) { return static_cast<float>(turns - std::floor(turns)); }

std::uint16_t share_of(float opacity) { return opacity < 1 ? std::max(rounded(opacity * opaque), 0) : opaque; }

Rgb rgb_of(Vec3 colour) {
  const auto channel = [](float part) { return part > 0 ? rounded(std::min(part, 1.0F) * 255) : 0; };
  return black | channel(colour.x) << 16 | channel(colour.y) << 8 | channel(colour.z);
}

// A floor is as level as the games let a player stand on.
scene::Label label_of(const scene::PartInstance& part, const LitMap::Face& face) {
  constexpr float least_level = 0.7F;
  if (part.label != scene::labels::wall) return part.label;
  if (part.map->textures[face.texture].finish == LitMap::Finish::Sky) return scene::labels::sky;
  const float rise = part.placement.axes.to_world(face.plane.normal).z;
  return rise > least_level ? scene::labels::floor : rise < -least_level ? scene::labels::ceiling : scene::labels::wall;
}

int mip_level(const LitMap::Face& face, const Outline& outline, const scene::Lens& lens) {
  const float density = (length(face.s.direction) + length(face.t.direction)) / 2;
  const int stretch = 1 + (density < 0.99F ? 1 : 0) + (density < 0.49F ? 1 : 0) + (density < 0.32F ? 1 : 0);
  const double pixels_per_texel = lens.focal_x * stretch / outline.least_depth;
  auto level = static_cast<int>(
      std::ranges::count_if(std::array{1.0, 0.4, 0.2}, [&](double least) { return pixels_per_texel < least; }));
  // A face larger than the original allowed may not cost far more to light than to draw.
  const std::int64_t most_texels =
      std::max(std::int64_t{64} * outline.bounds.columns.size() * outline.bounds.rows.size(), std::int64_t{256} * 256);
  while (level + 1 < LitMap::mip_levels && (face.s.texels() >> level) * (face.t.texels() >> level) > most_texels)
    ++level;
  return level;
}

}  // namespace

void Sight::in_turn(int count, const std::function<void(int)>& job) {
  for (int number = 0; number < count; ++number) job(number);
}

void Sight::look(const scene::LightmapWorld& world, const scene::Viewport& viewport, const ShareOut& share_out) {
  world_ = &world;
  is_true_colour_ = world.colouring->is_true_colour;
  fixed_part_.map = world.map;
  tables_.begin_frame(world.colouring);
  const Rect screen{{0, viewport.width}, {0, viewport.height}};
  shapes_.reset(screen, most_edges);
  for (auto* figures : {&layers_.walls, &layers_.opaque, &layers_.blended, &layers_.held}) figures->clear();
  layers_.specks.clear();

  const scene::Frustum frustum(world, viewport);
  const Camera camera(world, {});
  meshes_.clear();
  for (const scene::MeshInstance& mesh : world.meshes)
    if (mesh.opacity > 0 && frustum.may_see(mesh)) meshes_.push_back({&mesh, dress(mesh)});
  share_out(1 + static_cast<int>(mesh_shapers_.size()), [&](int number) {
    if (number == 0) return add_faces(frustum, camera);
    MeshShaper& shaper = mesh_shapers_[number - 1];
    shaper.reset(screen, most_edges / mesh_shapers_.size());
    for (std::size_t i = number - 1; i < meshes_.size(); i += mesh_shapers_.size())
      shaper.add(world, *meshes_[i].instance, meshes_[i].figure);
  });
  for (auto& [mesh, figure] : meshes_)
    add_figure(figure, mesh->opacity, mesh->placement.origin, mesh->is_held ? layers_.held : layers_.opaque);
  for (const scene::SpriteInstance& sprite : world.sprites) add_sprite(sprite, camera);
  for (const scene::Beam& beam : world.beams)
    if (is_true_colour_) add_beam(beam, camera);
  for (const scene::Particle& particle : world.particles) add_particle(particle, camera, viewport);
  std::ranges::stable_sort(layers_.blended, std::greater{}, &Figure::distance);
}

void Sight::add_figure(Figure& figure, float opacity, Vec3 centre, std::vector<Figure>& layer) {
  if (figure.polygons.count == 0 || !(opacity > 0)) return;
  if (is_true_colour_) {
    figure.coat.palette = &tables_.colours(figure.has_holes);
    figure.coat.opacity = share_of(opacity);
  } else {
    figure.blend = tables_.blend(opacity);
  }
  if ((figure.blend == nullptr && figure.coat.opacity == opaque) || &layer == &layers_.held)
    return layer.push_back(figure);
  figure.distance = std::fmax(length(centre - world_->eye.origin), 0.0F);  // NaN could not be sorted.
  layers_.blended.push_back(figure);
}

void Sight::add_faces(const scene::Frustum& frustum, const Camera& camera) {
  for (const std::uint32_t face : visible_faces_.find(*world_, frustum))
    add_face(fixed_part_, camera, world_->map->faces[face]);
  for (const scene::PartInstance& part : world_->parts)
    if (frustum.may_see(part)) add_part(part);
}

void Sight::add_part(const scene::PartInstance& part) {
  const Camera camera(*world_, part.placement);
  const LitMap::Range faces = part.map->parts[part.part].faces;
  for (const LitMap::Face& face : std::span(part.map->faces).subspan(faces.first, faces.count))
    if (face.plane.height_of(camera.eye()) > 0) add_face(part, camera, face);
}

void Sight::add_face(const scene::PartInstance& part, const Camera& camera, const LitMap::Face& face) {
  corners_.clear();
  Vec3 sum;
  for (const Vec3 corner : part.map->corners_of(face)) {
    corners_.push_back(camera.view(corner));
    sum += corner;
  }
  const std::optional<Outline> outline = shapes_.outlines().add(corners_, least_face_depth);
  if (!outline) return;
  const bool moves = &part != &fixed_part_;
  Figure figure{.bias = moves ? part_bias : 1, .face = &face, .label = label_of(part, face)};
  Polygon polygon{*outline, {.nearness = camera.nearness_of(face.plane)}};
  paint_face(part, camera, face, figure, polygon);
  shapes_.add(polygon, figure);
  add_figure(figure, scene::opacity_of(face, part, *world_),
             part.placement.to_world(sum * (1 / static_cast<float>(face.corner_count))),
             moves || figure.has_holes ? layers_.opaque : layers_.walls);
}

void Sight::paint_sky(const scene::PartInstance& part, const Camera& camera, const LitMap::Texture& texture,
                      Figure& figure, Mapping& mapping) const {
  const Axes axes = is_true_colour_ ? world_->sky_axes : Axes{.up = {0, 0, sky_flatness}};
  const auto rays = [&](Vec3 way) { return camera.rays_along(part.placement.axes.to_own(way)); };
  mapping = {mapping.nearness, rays(axes.forward), rays(-axes.right), rays(axes.up)};
  figure.fetch = &RunKernels::fetch_sky;
  figure.sheet = {texture.mips[0].data(), texture.width, texture.height};
  figure.sheet.phase = phase_of(world_->time * skies_per_second);
  figure.coat = {.colour = black, .kind = Coat::Kind::Flat};
  if (const scene::SkyBox* box = world_->sky.get(); box != nullptr && is_true_colour_) {
    figure.sheet = {reinterpret_cast<const std::uint8_t*>(box->colours.data()), box->side, box->side};
    figure.coat.kind = Coat::Kind::Sky;
  }
}

void Sight::paint_face(const scene::PartInstance& part, const Camera& camera, const LitMap::Face& face, Figure& figure,
                       Polygon& polygon) {
  const LitMap::Texture& texture = scene::texture_shown(part, face, world_->time);
  Mapping& mapping = polygon.mapping;
  if (texture.finish == LitMap::Finish::Sky) return paint_sky(part, camera, texture, figure, mapping);

  const bool is_liquid = texture.finish == LitMap::Finish::Liquid;
  const bool is_lit = face.is_lit() && !is_liquid;
  const int mip = is_liquid ? 0 : mip_level(face, polygon.outline, world_->lens);
  const auto texels_along = [&](const LitMap::TextureAxis& axis) {
    const double scale = 1.0 / (1 << mip);
    const double at_eye = precise_dot(axis.direction, camera.eye()) + axis.offset - (is_lit ? axis.first_texel : 0);
    return camera.rays_along(axis.direction) * scale + mapping.nearness * (at_eye * scale - 0.5);
  };
  mapping.s = texels_along(face.s);
  mapping.t = texels_along(face.t);
  figure.has_holes = texture.finish == LitMap::Finish::Fence;
  const float flow = scene::flow_of(texture, world_->time) / static_cast<float>(1 << mip);
  if (is_lit) {
    figure.fetch = &RunKernels::fetch_surface;
    figure.surface = {.part = &part, .face = &face, .texture = &texture, .mip = mip, .flow = rounded(flow)};
    if (is_true_colour_) {
      figure.surface.colours = &tables_.colours(figure.has_holes);
    } else {
      figure.surface.tables = &tables_.light(nullptr, figure.has_holes);
    }
    figure.sheet = {nullptr, figure.surface.width(), figure.surface.height()};
  } else {
    if (texture.flows) mapping.s = mapping.s + mapping.nearness * flow;
    figure.fetch = &RunKernels::fetch_rippling;
    figure.coat.kind = Coat::Kind::Rippling;
    figure.sheet = {texture.mips[mip].data(), texture.width >> mip, texture.height >> mip};
    figure.sheet.ripple = is_liquid ? liquid_ripple : 0;
    figure.sheet.phase = phase_of(world_->time * ripples_per_second);
  }
}

Figure Sight::dress(const scene::MeshInstance& instance) {
  const formats::Mesh& mesh = *instance.mesh;
  const formats::Skin* skin = instance.separate_skin.get();
  Figure figure{.fetch = &RunKernels::fetch_shaded,
                .has_holes = mesh.is_holey,
                .label = instance.is_held ? scene::labels::weapon : instance.label};
  figure.sheet = skin != nullptr ? Sheet{skin->texels.data(), skin->width, skin->height}
                                 : Sheet{mesh.skin_pictures[instance.skin].data(), mesh.skin_width, mesh.skin_height};
  if (is_true_colour_) {
    figure.coat = {.colour = rgb_of(instance.shell.value_or(scene::skin_light_of(instance).hue)),
                   .kind = instance.shell ? Coat::Kind::Flat : Coat::Kind::Shaded};
  } else {
    figure.sheet.tables = &tables_.light(instance.recolour, mesh.is_holey);
  }
  return figure;
}

void Sight::add_sprite(const scene::SpriteInstance& instance, const Camera& camera) {
  const formats::Sprite::Picture& picture = instance.sprite->pictures[instance.picture];
  if (picture.texels.empty()) return;
  const auto corner = [&](int s, int t) {
    return camera.view(instance.origin + instance.right * (static_cast<float>(picture.left) + static_cast<float>(s)) +
                       instance.up * (static_cast<float>(picture.top) - static_cast<float>(t)));
  };
  const std::array points{corner(0, 0), corner(picture.width, 0), corner(picture.width, picture.height),
                          corner(0, picture.height)};
  const std::optional<Outline> outline = shapes_.outlines().add(points, least_face_depth);
  if (!outline) return;
  const Interpolator across({points[0], points[1], points[3]});
  Figure figure{.sheet = {picture.texels.data(), picture.width, picture.height},
                .has_holes = true,
                .coat = {.kind = Coat::Kind::Clamped},
                .bias = part_bias,
                .label = instance.label};
  shapes_.add({*outline,
               {across.spread(1, 1, 1), across.spread(-0.5, picture.width - 0.5, -0.5),
                across.spread(-0.5, -0.5, picture.height - 0.5)}},
              figure);
  add_figure(figure, instance.opacity, instance.origin, layers_.opaque);
}

void Sight::add_beam(const scene::Beam& beam, const Camera& camera) {
  const Vec3 aside = scene::breadth_of(beam, camera.eye()) * 0.5F;
  const std::array points{camera.view(beam.from - aside), camera.view(beam.to - aside), camera.view(beam.to + aside),
                          camera.view(beam.from + aside)};
  const std::optional<Outline> outline = shapes_.outlines().add(points, least_face_depth);
  if (!outline) return;
  Figure figure{.coat = {.colour = tables_.colours(false)[beam.colour], .kind = Coat::Kind::Flat}};
  shapes_.add({*outline, {Interpolator({points[0], points[1], points[3]}).spread(1, 1, 1)}}, figure);
  add_figure(figure, beam.opacity, between(beam.from, beam.to, 0.5F), layers_.opaque);
}

void Sight::add_particle(const scene::Particle& particle, const Camera& camera, const scene::Viewport& viewport) {
  const ViewPoint point = camera.view(particle.position);
  if (!(point.depth >= least_particle_depth)) return;
  const double nearness = 1 / point.depth;
  const double side = std::clamp(256 * nearness, 1.0, 4.0) * viewport.width / scene::canvas_width;
  const auto cover = [](double middle, double size, int limit) {
    const int pixels = std::max(rounded(size), 1);
    const std::int64_t first = to_integer(std::floor(middle - (pixels - 1) / 2.0));
    return Interval{Interval{0, limit}.clamp(first), Interval{0, limit}.clamp(first + pixels)};
  };
  const Rect bounds{cover(point.x * nearness, side, viewport.width),
                    cover(point.y * nearness, side / viewport.pixel_aspect, viewport.height)};
  const Coat coat{nullptr, tables_.colours(false)[particle.colour], share_of(particle.opacity), Coat::Kind::Flat};
  if (!bounds.empty()) layers_.specks.push_back({bounds, static_cast<float>(nearness), particle.colour, coat});
}

}  // namespace mesquite::render::software::lightmap
