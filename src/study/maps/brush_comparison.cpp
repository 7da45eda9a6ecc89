// Two maps of one of the Quakes. A compiler cuts faces up as it likes, so they are counted by texture and not listed.

#include <fmt/format.h>

#include "base/counted.hpp"
#include "base/text.hpp"
#include "study/maps/brush_map.hpp"
#include "study/maps/compare.hpp"
#include "study/maps/records.hpp"

namespace mesquite::study {
namespace {

std::string text_of(Vec3 point) { return fmt::format("{} {} {}", point.x + 0.F, point.y + 0.F, point.z + 0.F); }
std::string text_of(const Box& box) { return fmt::format("{} to {}", text_of(box.low), text_of(box.high)); }

// A model's number is only its place in the file, so its bounds stand for it.
std::vector<MapRecord> entities_of(const BrushMap& map) {
  std::vector<MapRecord> records;
  for (const MapEntity& entity : map.entities) {
    const BrushMap::Part* part = map.part_of(entity);
    const std::string classname(entity.classname());
    MapRecord record{.place = entity.origin() + (part != nullptr ? part->bounds.centre() : Vec3{}),
                     .fields = {entity.properties.begin(), entity.properties.end()}};
    if (part != nullptr) record.fields["model"] = text_of(part->bounds);
    const std::string place = part != nullptr || !entity["origin"].empty() ? " at " + text_of(record.place) : "";
    const std::string_view name = entity["targetname"];
    record.name = fmt::format("{}: {}{}", records.size(), classname, place);
    record.likenesses = {classname + place, name.empty() ? "" : fmt::format("{} {}", classname, name), place,
                         classname};
    records.push_back(std::move(record));
  }
  return records;
}

struct Covering {
  std::uint32_t picture = 0;
  std::multimap<std::uint32_t, const BrushMap::Face*> faces;  // By the sum of their corners and alignment.
};

std::map<std::string, Covering> coverings_of(const BrushMap& map) {
  std::map<std::string, Covering> coverings;
  for (const BrushMap::Face& face : map.faces) {
    std::uint32_t sum = face.alignment;
    for (const Vec3 corner : map.corners_of(face)) sum += checksum_of(corner + Vec3{});
    Covering& covering = coverings[to_lower(map.textures[face.texture].name)];
    covering.picture = map.textures[face.texture].picture;
    covering.faces.emplace(sum, &face);
  }
  return coverings;
}

std::string faces_text(const BrushMap& map, const Covering& covering) {
  std::optional<Box> box;
  for (const auto& [sum, face] : covering.faces) {
    for (const Vec3 corner : map.corners_of(*face))
      box = box ? Box{lowest(box->low, corner), highest(box->high, corner)} : Box{corner, corner};
  }
  return counted(covering.faces.size(), "face") + (box ? " within " + text_of(*box) : "");
}

void drop_shared_faces(Covering& before, Covering& after) {
  for (auto face = before.faces.begin(); face != before.faces.end();) {
    const auto twin = after.faces.find(face->first);
    const bool is_shared = twin != after.faces.end();
    if (is_shared) after.faces.erase(twin);
    face = is_shared ? before.faces.erase(face) : std::next(face);
  }
}

void compare_faces(const BrushMap& before, const BrushMap& after, std::vector<Difference>& differences) {
  using enum Difference::Change;
  std::map<std::string, Covering> later = coverings_of(after);
  for (auto& [name, earlier] : coverings_of(before)) {
    auto kept = later.extract(name);
    if (!kept) {
      differences.push_back({Removed, "texture", name, faces_text(before, earlier)});
      continue;
    }
    if (earlier.picture != kept.mapped().picture) differences.push_back({Changed, "texture", name, "its picture"});
    drop_shared_faces(earlier, kept.mapped());
    if (!earlier.faces.empty()) differences.push_back({Removed, "faces", name, faces_text(before, earlier)});
    if (!kept.mapped().faces.empty()) differences.push_back({Added, "faces", name, faces_text(after, kept.mapped())});
  }
  for (const auto& [name, covering] : later)
    differences.push_back({Added, "texture", name, faces_text(after, covering)});
}

}  // namespace

std::vector<Difference> compare_maps(const BrushMap& before, const BrushMap& after) {
  std::vector<Difference> differences;
  compare_records("entity", entities_of(before), entities_of(after), differences);
  compare_faces(before, after, differences);
  const auto add = [&](std::string_view name, std::size_t earlier, std::size_t later, std::string_view units) {
    differences.push_back(
        {.kind = "table", .name = std::string(name), .detail = fmt::format("{} -> {} {}", earlier, later, units)});
  };
  if (before.solids != after.solids)
    add("collision", before.solids, after.solids, before.format == BrushFormat::Quake ? "clipnodes" : "brushes");
  if (before.light != after.light) add("light", before.light.size(), after.light.size(), "bytes");
  if (before.visibility != after.visibility)
    add("visibility", before.visibility.size(), after.visibility.size(), "bytes");
  return differences;
}

}  // namespace mesquite::study
