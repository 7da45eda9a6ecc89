#include "formats/quake/map_lumps.hpp"

#include <cmath>

namespace mesquite::formats::quake {
namespace {

// The light compiler's own rounding decides how many samples there are, so it is repeated here.
bool measure_lightmap(LitMap::TextureAxis& axis, std::span<const Vec3> corners) {
  float least = CheckedReader::largest_number;
  float most = -least;
  for (const Vec3 corner : corners) {
    const auto texel = static_cast<float>(precise_dot(corner, axis.direction) + axis.offset);
    least = std::min(least, texel);
    most = std::max(most, texel);
  }
  if (!(most >= least && most - least <= max_lit_extent && std::abs(least) < 1e8F)) return false;
  const int first = truncated(std::floor(least / LitMap::texels_per_sample));
  axis.first_texel = first * LitMap::texels_per_sample;
  axis.samples = truncated(std::ceil(most / LitMap::texels_per_sample)) - first + 1;
  return true;
}

}  // namespace

LitMap::Range checked_range(const CheckedReader& in, LitMap::Range wanted, std::size_t size, std::string_view what) {
  if (wanted.count == 0) return {};
  in.index(std::int64_t{wanted.first} + wanted.count - 1, size, what);
  return wanted;
}

LitMap::Range corner_range(const CheckedReader& in, LitMap::Range wanted, const LitMap& map) {
  const LitMap::Range corners = checked_range(in, wanted, map.corners.size(), "edge");
  if (corners.count > max_face_corners)
    in.fail(fmt::format("it has {} corners, and the limit is {}", corners.count, max_face_corners));
  return corners;
}

void count_use(const CheckedReader& in, std::size_t& used, LitMap::Range range, std::size_t size) {
  used += range.count;
  if (used > 16 * size) in.fail("too many entries share the same faces");
}

void place_lightmap(LitMap::Face& face, const LitMap& map, bool wants_light) {
  const bool is_lit =
      wants_light && measure_lightmap(face.s, map.corners_of(face)) && measure_lightmap(face.t, map.corners_of(face));
  if (!is_lit) face.s.samples = face.t.samples = 0;
  const std::size_t styles = std::ranges::find(face.styles, LitMap::no_style) - face.styles.begin();
  if (!is_lit || face.first_sample + styles * face.s.samples * face.t.samples > map.sample_count())
    face.styles.fill(LitMap::no_style);
}

void check_parents(const LitMap& map, const CheckedReader& in) {
  std::vector<bool> has_parent(map.nodes.size());
  for (const LitMap::Node& node : map.nodes) {
    for (const std::int32_t child : node.children) {
      if (child < 0) continue;
      if (has_parent[child]) in.fail(fmt::format("node {} has two parents", child));
      has_parent[child] = true;
    }
  }
}

}  // namespace mesquite::formats::quake
