#include "render/gl/mesh_drawer.hpp"

#include <array>
#include <cstddef>

#include "render/gl/textures.hpp"

namespace mesquite::render::gl {
namespace {

using formats::Mesh;

// The fourth bytes are for alignment.
struct PosedCorner {
  std::array<std::uint8_t, 4> position;
  std::array<std::int8_t, 4> normal;
};

PosedCorner posed(const Mesh& mesh, std::size_t pose, std::size_t vertex) {
  const ByteSpan packed = mesh.poses[pose].vertices.subspan(vertex * Mesh::vertex_size);
  const Vec3 normal = mesh.normal(pose, vertex);
  const auto to_byte = [](float part) { return static_cast<std::int8_t>(rounded(part * 127)); };
  return {{packed[0], packed[1], packed[2]}, {to_byte(normal.x), to_byte(normal.y), to_byte(normal.z)}};
}

Transform transform_of(const scene::MeshInstance& instance) {
  const auto [x, y, z, origin] = Transform::of(instance.placement);
  return {x * instance.scale, y * (instance.is_mirrored ? -instance.scale : instance.scale), z * instance.scale,
          origin};
}

}  // namespace

MeshDrawer::Shape::Shape(const Mesh& mesh) {
  glBindVertexArray(layout.name());
  fill(GL_ELEMENT_ARRAY_BUFFER, triangles, mesh.triangles, GL_STATIC_DRAW);
  fill(GL_ARRAY_BUFFER, texels, mesh.corners, GL_STATIC_DRAW);
  set_attribute(attribute::texel, 2, GL_FLOAT, sizeof(Mesh::Corner), offsetof(Mesh::Corner, s));
  std::vector<PosedCorner> corners;
  for (std::size_t pose = 0; pose < mesh.poses.size(); ++pose) {
    for (const Mesh::Corner& corner : mesh.corners) corners.push_back(posed(mesh, pose, corner.vertex));
  }
  fill(GL_ARRAY_BUFFER, poses, corners, GL_STATIC_DRAW);
}

void MeshDrawer::draw(const scene::MeshInstance& instance, const scene::Colouring& colouring, WorldShaders& shaders) {
  const Mesh& mesh = *instance.mesh;
  const Shape& shape = shapes_.find(instance.mesh, [&] { return Shape(mesh); });
  glBindVertexArray(shape.layout.name());
  glBindBuffer(GL_ARRAY_BUFFER, shape.poses.name());
  const auto read_pose = [&](std::size_t pose, GLuint position, GLuint normal) {
    const std::size_t start = pose * mesh.corners.size() * sizeof(PosedCorner);
    set_attribute(position, 4, GL_UNSIGNED_BYTE, sizeof(PosedCorner), start + offsetof(PosedCorner, position));
    set_attribute(normal, 4, GL_BYTE, sizeof(PosedCorner), start + offsetof(PosedCorner, normal));
  };
  read_pose(instance.poses[0], attribute::position, attribute::normal);
  read_pose(instance.poses[1], attribute::next_position, attribute::next_normal);

  bind(Unit::Picture, skin_of(instance, colouring));
  shaders.use({.material = instance.shell ? Material::Shell : Material::Skin,
               .has_holes = mesh.is_holey,
               .transform = transform_of(instance),
               .opacity = instance.opacity,
               .texture_width = mesh.skin_width,
               .texture_height = mesh.skin_height,
               .colour = instance.shell.value_or(Vec3{})});
  shaders.set_pose(instance);
  glFrontFace(instance.is_mirrored ? GL_CCW : GL_CW);
  glEnable(GL_CULL_FACE);
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(3 * mesh.triangles.size()), GL_UNSIGNED_INT, nullptr);
  glDisable(GL_CULL_FACE);
}

const Texture& MeshDrawer::skin_of(const scene::MeshInstance& instance, const scene::Colouring& colouring) {
  if (const formats::Skin* skin = instance.separate_skin.get()) {
    const PalettedArt art{.indices = skin->texels, .width = skin->width, .height = skin->height, .has_mipmaps = false};
    return separate_skins_.find(instance.separate_skin, [&] { return make_texture(art, colouring); });
  }
  const auto make = [&] {
    constexpr std::uint8_t clear_texel = 255;
    const Mesh& mesh = *instance.mesh;
    // A skin is many pieces side by side, which mipmaps would run together.
    return make_texture({.indices = mesh.skin_pictures[instance.skin],
                         .width = mesh.skin_width,
                         .height = mesh.skin_height,
                         .hole = mesh.is_holey ? std::optional(clear_texel) : std::nullopt,
                         .recolour = instance.recolour,
                         .has_mipmaps = false},
                        colouring);
  };
  if (instance.recolour == nullptr) return skins_.find({instance.mesh, instance.skin}, make);
  return recoloured_skins_.find({instance.mesh, instance.skin, *instance.recolour}, make);
}

void MeshDrawer::end_frame() {
  shapes_.end_frame();
  skins_.end_frame();
  separate_skins_.end_frame();
  recoloured_skins_.end_frame();
}

}  // namespace mesquite::render::gl
