#include "scene/shaded/reshaping.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "scene/shaded/shapes.hpp"

namespace mesquite::scene::shaded {
namespace {

using Kind = Deform::Kind;
using Quad = std::span<const Vertex, 4>;

Vec3 middle_of(Quad quad) {
  return (quad[0].position + quad[1].position + quad[2].position + quad[3].position) * 0.25F;
}

// The eye's axes, in the instance's terms.
Basis own_view(const Surroundings& around) {
  Basis axes = around.lens.eye.axes;
  for (Vec3& axis : axes) axis = normalised(along(around.instance.placement.axes, axis));
  return axes;
}

void add_sprites(std::span<const Vertex> vertices, const Surroundings& around, Triangles& out) {
  const Basis view = own_view(around);
  for (; vertices.size() >= 4; vertices = vertices.subspan(4)) {
    const Vec3 middle = middle_of(vertices.first<4>());
    const float half_side = length(vertices[0].position - middle) * 0.707F;
    add_card(middle, view[1] * (around.lens.is_mirrored ? -half_side : half_side), view[2] * half_side, -view[0],
             vertices[0].colour, out);
  }
}

// The picture is a sheet of 16 by 16 letters, and the first quad gives their place and height.
void add_text(std::span<const Vertex> vertices, const std::array<char, 32>& letters, Triangles& out) {
  if (vertices.size() < 4) return;
  const Quad quad = vertices.first<4>();
  const auto [low, high] = std::ranges::minmax(quad, {}, [](const Vertex& vertex) { return vertex.position.z; });
  const Vec3 up{0, 0, (high.position.z - low.position.z) / 2};
  const Vec3 left = cross(quad[0].normal, up) * 0.75F;
  const std::string_view text(letters.begin(), std::ranges::find(letters, '\0'));
  Vec3 middle = middle_of(quad) + left * (static_cast<float>(text.size()) - 1);
  for (const char letter : text) {
    const float s = static_cast<float>(letter & 15) / 16;
    const float t = static_cast<float>(letter >> 4 & 15) / 16;
    if (letter != ' ')
      add_card(middle, left, up, quad[0].normal, {255, 255, 255, 255}, out, {s, t, s + 0.0625F, t + 0.0625F});
    middle -= left * 2;
  }
}

// It pivots on the line between the middles of its two shortest edges.
void face_long_sprite(std::span<Vertex, 4> quad, std::span<const std::uint32_t, 6> indices, std::uint32_t first,
                      Vec3 forward) {
  using Edge = std::array<std::uint32_t, 2>;
  const auto size_of = [&](Edge edge) { return length(quad[edge[0]].position - quad[edge[1]].position); };
  std::array<Edge, 6> edges{{{0, 1}, {0, 2}, {0, 3}, {1, 2}, {1, 3}, {2, 3}}};
  for (const int place : {0, 1})
    std::swap(edges[place], *std::ranges::min_element(edges.begin() + place, edges.end(), {}, size_of));

  const auto middle = [&](Edge edge) { return between(quad[edge[0]].position, quad[edge[1]].position, 0.5F); };
  const std::array middles{middle(edges[0]), middle(edges[1])};
  const std::array sizes{size_of(edges[0]), size_of(edges[1])};
  const Vec3 across = normalised(cross(middles[1] - middles[0], forward));
  for (const int end : {0, 1}) {
    const Edge edge = edges[end];
    const bool is_in_order = !std::ranges::search(indices, Edge{first + edge[0], first + edge[1]}).empty();
    const Vec3 half = across * (is_in_order ? -sizes[end] / 2 : sizes[end] / 2);
    quad[edge[0]].position = middles[end] + half;
    quad[edge[1]].position = middles[end] - half;
  }
}

// Along the light, but never so slantwise that it grows long.
void flatten(std::span<Vertex> vertices, const Surroundings& around) {
  const Orientation& place = around.instance.placement;
  const Vec3 up = along(place.axes, {0, 0, 1});
  Vec3 light = around.instance.light_direction;
  light += up * std::max(0.5F - dot(light, up), 0.0F);
  light = light * (1 / dot(light, up));
  for (Vertex& vertex : vertices)
    vertex.position -= light * (dot(vertex.position, up) + place.origin.z - around.shadow_plane);
}

}  // namespace

bool needs_reshaping(const Shader& shader) {
  return std::ranges::any_of(shader.deforms, [](const Deform& deform) { return deform.kind >= Kind::Sprite; });
}

void reshape(const Shader& shader, const Surroundings& around, std::size_t first_vertex, std::size_t first_index,
             Triangles& triangles) {
  for (const Deform& deform : shader.deforms) {
    const std::span<Vertex> vertices = std::span(triangles.vertices).subspan(first_vertex);
    const std::span<const std::uint32_t> indices = std::span(triangles.indices).subspan(first_index);
    if (deform.kind == Kind::FlatShadow) {
      flatten(vertices, around);
    } else if (deform.kind == Kind::LongSprite) {
      for (std::size_t quad = 0; quad < std::min(vertices.size() / 4, indices.size() / 6); ++quad) {
        face_long_sprite(vertices.subspan(4 * quad).first<4>(), indices.subspan(6 * quad).first<6>(),
                         static_cast<std::uint32_t>(first_vertex + 4 * quad), own_view(around)[0]);
      }
    } else if (deform.kind == Kind::Sprite || deform.kind == Kind::Text) {
      const std::vector<Vertex> old(vertices.begin(), vertices.end());
      triangles.vertices.resize(first_vertex);
      triangles.indices.resize(first_index);
      deform.kind == Kind::Sprite ? add_sprites(old, around, triangles)
                                  : add_text(old, around.camera.texts[deform.text], triangles);
    }
  }
}

}  // namespace mesquite::scene::shaded
