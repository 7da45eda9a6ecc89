#include "games/sector/hexen/world/polyobject_shapes.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "games/sector/hexen/world/special_numbers.hpp"
#include "games/sector/lifecycle.hpp"

namespace mesquite::games::sector::hexen {
namespace {

using formats::doom::Map;
using formats::doom::Seg;

constexpr int material_count = 10;

class Finder {
 public:
  explicit Finder(const Map& map) : map_(map) {
    for (const Seg& seg : map.segs) {
      starting_at_.try_emplace(key_of(seg.from), &seg);
      const formats::doom::Line& line = map.lines[seg.line];
      const auto special = static_cast<Special>(line.special);
      if (special == Special::OutlinePolyobject) outlines_.try_emplace(line.args[0], &seg);
      if (special == Special::NumberPolyobjectLine) numbered_[line.args[0]].push_back(&seg);
    }
    for (const MapThing& thing : map.things) {
      if (thing.type == polyobject_anchor) anchors_.try_emplace(thing.degrees, position_of(thing));
    }
  }

  PolyobjectShape find(const MapThing& spot) {
    PolyobjectShape shape{
        .number = spot.degrees, .crushes = spot.type == crushing_polyobject_spot, .spot = position_of(spot)};
    if (!found_.insert(shape.number).second) fail(shape, "has two start spots");
    if (!anchors_.contains(shape.number)) fail(shape, "has no anchor");
    shape.anchor = anchors_.at(shape.number);

    const bool is_outlined = outlines_.contains(shape.number);
    const std::vector<const Seg*> segs = is_outlined ? follow_outline(shape) : gather_numbered(shape);
    const Arguments& args = map_.lines[segs.front()->line].args;
    shape.mirror = args[is_outlined ? 1 : 2];
    const std::uint8_t material = args[is_outlined ? 2 : 3];
    shape.material = material < material_count ? material : 0;
    for (const Seg* seg : segs) add_face(shape, *seg);
    shape.subsector = formats::doom::subsector_at(map_, middle_of(shape));
    return shape;
  }

 private:
  using Key = std::pair<std::int32_t, std::int32_t>;

  Key key_of(formats::doom::VertexId vertex) const {
    return {map_.vertices[vertex].x.raw, map_.vertices[vertex].y.raw};
  }

  [[noreturn]] void fail(const PolyobjectShape& shape, std::string_view cause) const {
    throw DataError(map_.where, fmt::format("polyobject {} {}", shape.number, cause), "Mend it in a map editor.");
  }

  std::vector<const Seg*> follow_outline(const PolyobjectShape& shape) const {
    std::vector<const Seg*> segs{outlines_.at(shape.number)};
    while (key_of(segs.back()->to) != key_of(segs.front()->from)) {
      const auto next = starting_at_.find(key_of(segs.back()->to));
      if (next == starting_at_.end() || segs.size() == max_polyobject_segs)
        fail(shape, fmt::format("is not a closed loop of at most {} walls", max_polyobject_segs));
      segs.push_back(next->second);
    }
    return segs;
  }

  std::vector<const Seg*> gather_numbered(const PolyobjectShape& shape) {
    std::vector<const Seg*> segs = numbered_[shape.number];
    if (segs.empty()) fail(shape, "has a start spot, but no lines");
    if (segs.size() > max_polyobject_segs) fail(shape, fmt::format("has more than {} walls", max_polyobject_segs));
    std::ranges::stable_sort(segs, {}, [this](const Seg* seg) { return map_.lines[seg->line].args[1]; });
    return segs;
  }

  void add_face(PolyobjectShape& shape, const Seg& seg) const {
    const Point offset = map_.vertices[seg.from] - shape.anchor;
    if (!overlap(box_around({}, max_polyobject_reach), box_around(offset, {})))
      fail(shape, fmt::format("reaches {} units or more from its anchor", max_polyobject_reach.to_int()));
    const auto line = static_cast<std::uint32_t>(std::ranges::find(shape.lines, seg.line) - shape.lines.begin());
    shape.faces.push_back({seg, offset, line, line == shape.lines.size()});
    if (line == shape.lines.size()) shape.lines.push_back(seg.line);
    if (std::ranges::count(shape.corners, seg.from) == 0) shape.corners.push_back(seg.from);
  }

  static Point middle_of(const PolyobjectShape& shape) {
    int x = 0;
    int y = 0;
    for (const PolyobjectShape::Face& face : shape.faces) {
      x += (shape.spot.x + face.offset.x).to_int();
      y += (shape.spot.y + face.offset.y).to_int();
    }
    const auto count = static_cast<int>(shape.faces.size());
    return {Fixed::from_int(x / count), Fixed::from_int(y / count)};
  }

  const Map& map_;
  std::map<Key, const Seg*> starting_at_;
  // These are by polyobject number.
  std::map<int, const Seg*> outlines_;
  std::map<int, std::vector<const Seg*>> numbered_;
  std::map<int, Point> anchors_;
  std::set<int> found_;
};

}  // namespace

IdVector<PolyobjectId, PolyobjectShape> find_polyobjects(const Map& map) {
  IdVector<PolyobjectId, PolyobjectShape> shapes;
  std::optional<Finder> finder;
  for (const MapThing& thing : map.things) {
    if (thing.type != polyobject_spot && thing.type != crushing_polyobject_spot) continue;
    if (!finder) finder.emplace(map);
    shapes.add(finder->find(thing));
  }
  return shapes;
}

}  // namespace mesquite::games::sector::hexen
