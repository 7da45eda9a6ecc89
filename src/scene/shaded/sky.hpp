// A sky is a box around the eye, of which only the parts behind the map's sky surfaces are drawn.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string_view>

#include "scene/shaded/draw_list.hpp"

namespace mesquite::scene::shaded {

struct SkyFace {
  std::string_view suffix;  // Of its picture's name.
  Basis axes;               // Of someone who looks at it.
  bool has_clouds = true;
};

inline constexpr std::array<SkyFace, 6> sky_faces{{
    {"rt", {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}},
    {"lf", {{{-1, 0, 0}, {0, -1, 0}, {0, 0, 1}}}},
    {"bk", {{{0, 1, 0}, {-1, 0, 0}, {0, 0, 1}}}},
    {"ft", {{{0, -1, 0}, {1, 0, 0}, {0, 0, 1}}}},
    {"up", {{{0, 0, 1}, {0, 1, 0}, {-1, 0, 0}}}},
    {"dn", {{{0, 0, -1}, {0, 1, 0}, {1, 0, 0}}}, false},
}};

class SkyBox {
 public:
  explicit SkyBox(Vec3 eye);

  // What is behind that convex polygon is to be drawn.
  void uncover(std::span<const Vec3> polygon);
  // The clouds' coordinates are the texture's, and the box's are the lightmap's.
  void add_face(std::size_t face, float cloud_height, Triangles& out) const;

 private:
  Vec3 eye_;
  std::array<std::array<Plane, 4>, 6> pyramids_;
  std::array<Window, 6> windows_;
  ConvexPolygon piece_;
};

}  // namespace mesquite::scene::shaded
