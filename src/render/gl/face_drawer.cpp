#include "render/gl/face_drawer.hpp"

#include <algorithm>
#include <tuple>

namespace mesquite::render::gl {
namespace {

using formats::LitMap;

// Drawing from near to far shades fewest pixels, and drawing by texture makes fewest calls. Sorting by texture within
// bands of distance that double in number gets most of both, for it is the few near faces that hide the rest.
template <class Face>
void sort_in_bands(std::span<Face> nearest_first) {
  for (std::size_t size = 8; !nearest_first.empty(); size *= 2) {
    const std::span<Face> band = nearest_first.first(std::min(size, nearest_first.size()));
    std::ranges::sort(band, {}, [](const Face& face) { return std::tuple(face.material, face.texture, face.number); });
    nearest_first = nearest_first.subspan(band.size());
  }
}

}  // namespace

FaceDrawer::Batches FaceDrawer::add(const scene::LightmapWorld& world, std::span<const std::uint32_t> nearest_first) {
  return add_faces(world, {.map = world.map}, nearest_first);
}

FaceDrawer::Batches FaceDrawer::add(const scene::LightmapWorld& world, const scene::PartInstance& part) {
  const Vec3 eye = part.placement.to_own(world.eye.origin);
  const LitMap::Range faces = part.map->parts[part.part].faces;
  part_faces_.clear();
  for (std::uint32_t face = faces.first; face < faces.end(); ++face) {
    if (part.map->faces[face].plane.height_of(eye) > 0) part_faces_.push_back(face);
  }
  return add_faces(world, part, part_faces_);
}

FaceDrawer::Batches FaceDrawer::add_faces(const scene::LightmapWorld& world, const scene::PartInstance& part,
                                          std::span<const std::uint32_t> nearest_first) {
  const LitMap& map = *part.map;
  MapArt& art = maps_.find(part.map, [&] { return MapArt(map, *world.colouring); });
  if (std::ranges::find(maps_seen_, &art) == maps_seen_.end()) maps_seen_.push_back(&art);
  // All boxes of one kind share their lightmaps. As in the original, point lights pass them by.
  const std::span<const scene::PointLight> lights(world.lights.data(), part.map == world.map ? world.lights.size() : 0);

  opaque_.clear();
  translucent_.clear();
  for (const std::uint32_t number : nearest_first) {
    const LitMap::Face& face = map.faces[number];
    const Material material = art.material_of(number);
    if (material == Material::Wall) {
      scene::find_glows(face, part.placement, lights, glows_);
      art.lightmaps().relight(number, world, glows_);
    }
    const auto texture = &scene::texture_shown(part, face, world.time) - map.textures.data();
    const float opacity = scene::opacity_of(face, part, world);
    (opacity >= 1 ? opaque_ : translucent_).push_back({material, static_cast<std::uint32_t>(texture), number, opacity});
  }
  sort_in_bands(std::span(opaque_));
  std::ranges::reverse(translucent_);
  return {add_batches(art, opaque_, part, world.time), add_batches(art, translucent_, part, world.time)};
}

LitMap::Range FaceDrawer::add_batches(MapArt& art, std::span<const SeenFace> faces, const scene::PartInstance& part,
                                      double time) {
  LitMap::Range added{.first = static_cast<std::uint32_t>(batches_.size())};
  for (const SeenFace& face : faces) {
    if (added.count == 0 || batches_.back().texture != face.texture || batches_.back().look.material != face.material ||
        batches_.back().look.opacity != face.opacity) {
      const LitMap::Texture& texture = art.map().textures[face.texture];
      const Look look{.material = face.material,
                      .has_holes = texture.finish == LitMap::Finish::Fence,
                      .transform = Transform::of(part.placement),
                      .opacity = face.opacity,
                      .texture_width = texture.width,
                      .texture_height = texture.height,
                      .flow = scene::flow_of(texture, time)};
      batches_.push_back({&art, face.texture, look, {.first = static_cast<std::uint32_t>(indices_.size())}});
      ++added.count;
    }
    art.add_triangles(face.number, indices_);
    batches_.back().indices.count = static_cast<std::uint32_t>(indices_.size()) - batches_.back().indices.first;
  }
  return added;
}

void FaceDrawer::upload() {
  for (MapArt* const art : maps_seen_) art->lightmaps().upload();
  // Binding it for elements would change whichever vertex array is bound.
  fill(GL_COPY_WRITE_BUFFER, index_buffer_, indices_, GL_STREAM_DRAW);
}

void FaceDrawer::draw(LitMap::Range batches, WorldShaders& shaders) {
  for (const Batch& batch : std::span(batches_).subspan(batches.first, batches.count)) {
    shaders.use(batch.look);
    batch.art->bind_for(batch.texture);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, index_buffer_.name());
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(batch.indices.count), GL_UNSIGNED_INT,
                   buffer_offset(batch.indices.first * sizeof(std::uint32_t)));
  }
}

void FaceDrawer::end_frame() {
  maps_seen_.clear();
  batches_.clear();
  indices_.clear();
  maps_.end_frame();
}

}  // namespace mesquite::render::gl
