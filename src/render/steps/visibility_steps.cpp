#include "render/steps/visibility_steps.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/core.h>

#include "base/counted.hpp"
#include "render/software/lightmap/camera.hpp"
#include "scene/visible_faces.hpp"

namespace mesquite::render::steps {
namespace {

constexpr Ink map_face_ink{0xFF3C'3A42, "Not in the set"};
constexpr Ink in_set_ink{0xFF80'60B8, "In the set"};
constexpr Ink facing_ink{0xFF48'B0B0, "Facing the eye"};
constexpr Ink in_view_ink{0xFF58'90D0, "In view"};
constexpr Ink leaf_ink{0xFF34'2458, "Leaf at eye level"};
constexpr Rgb behind_wires = 0xFF08'080C;

class VisibilitySteps {
 public:
  VisibilitySteps(const scene::LightmapWorld& world, Recorder& recorder) : world_(world), recorder_(recorder) {}

  void find_set() {
    draw_map();
    const std::size_t own = map_.leaf_at(world_.eye.origin);
    formats::LeafSet visible;
    map_.add_visible_from(own, visible);
    std::vector<std::size_t> leaves;
    std::ranges::copy_if(leaves_, std::back_inserter(leaves), [&](std::size_t leaf) { return visible.contains(leaf); });
    const std::size_t shut_off =
        std::erase_if(leaves, [&](std::size_t leaf) { return world_.closed_areas[map_.leaves[leaf].area]; });

    recorder_.begin_stage("PVS",
                          "A BSP tree cuts the map into convex leaves. For each, the map stores which others can be "
                          "seen from anywhere in it: its potentially visible set. The rest cost nothing.");
    recorder_.begin_step(fmt::format("The map has {} in {}. The eye is in leaf {}{}.",
                                     counted(map_.parts[0].faces.count, "face"),
                                     counted(leaves_.size(), "leaf", "leaves"), own, remark_on(own)));
    recorder_.point_out(Shape::Area, slices_[own]);
    recorder_.point_out(Shape::Outline, slices_[own]);
    clear_wires();
    std::vector<bool> is_marked(map_.faces.size());
    for (const std::size_t leaf : leaves) add_leaf(leaf, is_marked);
    recorder_.begin_step(fmt::format(
        "The set has {} of the {} leaves, with {}.{}", leaves.size(), leaves_.size(), counted(set_.size(), "face"),
        shut_off == 0 ? "" : fmt::format(" That leaves out {} behind shut doors.", shut_off)));
  }

  void cull() {
    Extent window{eye_, eye_};
    for (const std::uint32_t face : set_) window.add(outline_of(map_, map_.faces[face]));
    recorder_.show_on_plan(window.widened(64));
    recorder_.begin_stage("Culling",
                          "The set holds for the whole leaf, and for any way of looking. Cheap tests now drop what "
                          "this eye cannot see.");
    recorder_.begin_step(fmt::format("The set has {}, many of them behind walls.", counted(set_.size(), "face")));

    const std::size_t turned_away = std::erase_if(
        set_, [&](std::uint32_t face) { return !(map_.faces[face].plane.height_of(world_.eye.origin) > 0); });
    recorder_.begin_step(fmt::format("Dropping those that have their backs to the eye takes {}, and leaves {}.",
                                     turned_away, set_.size()));
    show_only(set_, facing_ink);

    scene::VisibleFaces finder;
    const std::span found = finder.find(world_, scene::Frustum(world_, recorder_.viewport()));
    recorder_.begin_step(fmt::format("Dropping the nodes whose boxes lie outside the view leaves {}, from near to far.",
                                     counted(found.size(), "face")));
    show_only(found, in_view_ink);
    recorder_.erase(facing_ink);
    recorder_.erase(leaf_ink);
  }

 private:
  std::string remark_on(std::size_t leaf) const {
    if (leaf == 0 || (map_.clusters > 0 && map_.leaves[leaf].cluster < 0)) return ", outside the map";
    return map_.clusters > 0 ? fmt::format(", whose set is that of cluster {}", map_.leaves[leaf].cluster) : "";
  }

  void draw_map() {
    const formats::LitMap::Part& part = map_.parts[0];
    Extent whole{eye_, eye_};
    for (const formats::LitMap::Face& face : std::span(map_.faces).subspan(part.faces.first, part.faces.count)) {
      std::vector<Spot> outline = outline_of(map_, face);
      whole.add(outline);
      if (face.plane.normal.z > 0.5F) {
        recorder_.mark(Shape::Area, inks::ground, std::move(outline));
      } else if (face.plane.normal.z > -0.5F) {
        recorder_.mark(Shape::Outline, map_face_ink, std::move(outline));
      }
    }
    recorder_.show_on_plan(whole.widened(64));
    slice(part.root, whole.outline());

    const Axes& axes = world_.eye.axes;
    const auto edge = [&](float x) {
      return spot_of(axes.forward + axes.right * ((x - world_.lens.centre_x) / world_.lens.focal_x));
    };
    recorder_.mark_eye(eye_, edge(0), edge(static_cast<float>(recorder_.viewport().width)));
  }

  // Finds the world's leaves from near to far, and where each meets the level of the eye.
  void slice(std::int32_t child, std::vector<Spot> region) {
    if (child >= 0) {
      const formats::LitMap::Node& node = map_.nodes[child];
      const HalfPlane front{spot_of(node.plane.normal),
                            node.plane.distance - node.plane.normal.z * world_.eye.origin.z};
      const int near = node.plane.height_of(world_.eye.origin) >= 0 ? 0 : 1;
      for (const int side : {near, 1 - near})
        slice(node.children[side], clipped(region, side == 0 ? front : front.flipped()));
    } else if (const std::size_t leaf = ~child; leaf != 0 && (map_.clusters == 0 || map_.leaves[leaf].cluster >= 0)) {
      leaves_.push_back(leaf);
      slices_[leaf] = std::move(region);
    }
  }

  void add_leaf(std::size_t leaf, std::vector<bool>& is_marked) {
    const formats::LitMap::Range range = map_.leaves[leaf].faces;
    const std::span faces = std::span(map_.leaf_faces).subspan(range.first, range.count);
    recorder_.begin_step(fmt::format("Leaf {} is in the set, and touches {}.", leaf, counted(faces.size(), "face")));
    recorder_.mark(Shape::Area, leaf_ink, slices_[leaf]);
    recorder_.point_out(Shape::Area, slices_[leaf]);
    for (const std::uint32_t face : faces) {
      if (is_marked[face]) continue;
      recorder_.point_out(Shape::Outline, outline_of(map_, map_.faces[face]));
      is_marked[face] = true;
      set_.push_back(face);
      add_face(face, in_set_ink);
    }
  }

  // On the plan, the rest stay underneath.
  void show_only(std::span<const std::uint32_t> faces, const Ink& ink) {
    clear_wires();
    for (const std::uint32_t face : faces) add_face(face, ink);
  }

  void clear_wires() {
    recorder_.catch_up(recorder_.grid().bounds(), [](int, int) { return behind_wires; });
  }

  void add_face(std::uint32_t number, const Ink& ink) {
    const formats::LitMap::Face& face = map_.faces[number];
    recorder_.mark(Shape::Outline, ink, outline_of(map_, face));
    const std::span corners = map_.corners_of(face);
    for (std::size_t i = 0; i < corners.size(); ++i)
      draw_wire(corners[i], corners[(i + 1) % corners.size()], ink.colour);
  }

  void draw_wire(Vec3 from, Vec3 to, Rgb colour) {
    constexpr double least_depth = 1;
    software::lightmap::ViewPoint near = camera_.view(from);
    software::lightmap::ViewPoint far = camera_.view(to);
    if (near.depth > far.depth) std::swap(near, far);
    if (!(far.depth > least_depth)) return;
    Spot start{near.x, near.y};
    if (near.depth < least_depth)
      start = between(start, {far.x, far.y}, (least_depth - near.depth) / (far.depth - near.depth));
    for_each_pixel_on(start * (1 / std::max(near.depth, least_depth)), Spot{far.x, far.y} * (1 / far.depth),
                      recorder_.grid().bounds(), [&](int x, int y) {
                        recorder_.catch_up({{x, x + 1}, {y, y + 1}}, [&](int, int) { return colour; });
                      });
  }

  const scene::LightmapWorld& world_;
  Recorder& recorder_;
  const formats::LitMap& map_ = *world_.map;
  const software::lightmap::Camera camera_{world_, {}};
  const Spot eye_ = spot_of(world_.eye.origin);

  std::vector<std::size_t> leaves_;  // All but the solid ones.
  std::vector<std::vector<Spot>> slices_{map_.leaves.size()};
  std::vector<std::uint32_t> set_;  // Of faces.
};

}  // namespace

std::vector<Spot> outline_of(const formats::LitMap& map, const formats::LitMap::Face& face) {
  std::vector<Spot> spots;
  for (const Vec3 corner : map.corners_of(face)) spots.push_back(spot_of(corner));
  return spots;
}

void record_visibility(const scene::LightmapWorld& world, Recorder& recorder) {
  VisibilitySteps steps(world, recorder);
  steps.find_set();
  steps.cull();
}

}  // namespace mesquite::render::steps
