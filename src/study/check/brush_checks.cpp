#include "study/check/brush_checks.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/quake/bsp.hpp"
#include "formats/quake3/aas.hpp"
#include "formats/quake3/image.hpp"
#include "games/brush/block_checksum.hpp"
#include "study/check/tasks.hpp"

namespace mesquite::study {
namespace {

void check_brush_textures(const BrushStock& stock, const BrushMap& map, Report& report) {
  std::map<std::uint32_t, std::size_t> faces_with;
  std::set<const BrushMap::Part*> shown{map.parts.data()};
  for (const MapEntity& entity : map.entities) {
    if (!entity.classname().starts_with("trigger_")) shown.insert(map.part_of(entity));
  }
  shown.erase(nullptr);
  for (const BrushMap::Part* part : shown) {
    for (const BrushMap::Face& face : map.faces_of(*part)) faces_with[face.texture] += face.corners.count > 0 ? 1 : 0;
  }
  std::set<std::string> names;
  for (const auto& [number, faces] : faces_with) {
    const auto& [name, finish, picture] = map.textures[number];
    const std::string entry = fmt::format("texture {}", number);
    if (faces == 0 || !names.insert(name).second) continue;
    if (map.format == BrushFormat::Quake3) {
      if (finish != BrushMap::Finish::Unseen) stock.shaders.check(name, entry, report.severity_of_flaw(), report);
    } else if (map.format == BrushFormat::Quake && name.empty()) {
      report.add(report.severity_of_flaw(), kinds::missing_texture, entry,
                 "the compiler did not find it, so it is a chequerboard");
    } else if (map.format == BrushFormat::Quake2 && !stock.files->contains("textures/" + name + ".wal")) {
      report.add(report.severity_of_flaw(), kinds::missing_texture, entry,
                 fmt::format("there is no textures/{}.wal", name));
    }
  }
}

void check_brush_limits(const BrushMap& map, const File& file, Report& report) {
  if (map.format == BrushFormat::Quake3) return report.limit("models", "brush models", map.parts.size(), 256);
  const Box& bounds = map.parts.front().bounds;
  const Vec3 reach = highest(bounds.high, -bounds.low);
  constexpr int slack = 1;  // The reader widens bounds by this.
  if (const int furthest = truncated(std::max({reach.x, reach.y, reach.z})) - slack; furthest > 0)
    report.limit("models", "units from the origin", furthest, 4096);
  if (map.format == BrushFormat::Quake2) return;
  const std::string_view signature = as_text(file.bytes).substr(0, 4);
  if (signature == "BSP2" || signature == "2PSB")
    return report.warn(kinds::limit, "", fmt::format("it is a {} map, which the original cannot read", signature));
  report.limit("faces", "faces", map.faces.size(), 32767);
  report.limit("nodes", "nodes", map.nodes.size(), 32767);
  report.limit("clipnodes", "clipnodes", map.solids, 32767);
  report.limit("leaves", "leaves", map.leaves, 8192);
}

void check_companions(const BrushStock& stock, const std::string& stem, const File& file, Report& report) {
  if (const auto lit = stock.format == BrushFormat::Quake ? stock.files->find(stem + ".lit") : std::nullopt)
    formats::quake::read_bsp(file, lit, report.listener(Severity::Warning, kinds::irregular));
  if (const auto areas = stock.format == BrushFormat::Quake3 ? stock.files->find(stem + ".aas") : std::nullopt) {
    report.attempt(kinds::unreadable, [&] {
      if (formats::quake3::read_area_map(*areas).map_checksum != games::brush::block_checksum(file.bytes))
        report.warn(kinds::irregular, stem + ".aas", "it was made for another version of the map, so bots cannot play");
    });
  }
}

void check_brush_map(const BrushStock& stock, const std::string& path, Report& report) {
  const File file = *stock.files->find(path);
  report.set_file(file.name);
  const BrushMap map = read_brush_map(file, stock.format, report.listener(Severity::Warning, kinds::irregular));
  check_brush_textures(stock, map, report);
  check_brush_limits(map, file, report);
  constexpr std::size_t leaves_of_a_room = 64;
  if (map.visibility.empty() && map.leaves > leaves_of_a_room)
    report.warn(kinds::unclosed, "visibility", "it has none, as when a map leaks, so all of it is always drawn");
  check_companions(stock, std::string(formats::quake3::without_extension(path)), file, report);
  check_entities(stock, map, report);
  check_by_starting(stock, brush_map_name(path), map, report);
}

}  // namespace

BrushStock::BrushStock(const game::Content& source, Diagnostics notes)
    : BrushGame(source), shaders(*files, format == BrushFormat::Quake3), note(std::move(notes)) {}

bool BrushStock::has_sound(std::string_view path) const {
  if (files->contains(path)) return true;
  const std::string stem(formats::quake3::without_extension(path));
  return format == BrushFormat::Quake3 &&
         std::ranges::any_of(std::array{".wav", ".ogg", ".opus"},
                             [&](const char* ending) { return files->contains(stem + ending); });
}

std::string entry_of(const BrushMap& map, const MapEntity& entity) {
  return fmt::format("entity {} ({})", &entity - map.entities.data(), entity.classname());
}

std::vector<Task> brush_tasks(const game::Content& content, const CheckOptions& options, const Diagnostics& note) {
  const auto stock = std::make_shared<const BrushStock>(content, note);
  std::vector<Task> tasks;
  const auto add_map = [&](const std::string& path) {
    tasks.push_back(
        {path, brush_map_name(path), [stock, path](Report& report) { check_brush_map(*stock, path, report); }});
  };
  if (!options.map.empty()) {
    add_map(stock->path_of_map(options.map));
    return tasks;
  }
  const std::vector<std::string> maps = stock->own_maps();
  for (const std::string& path : stock->own_files.paths("")) {
    const bool is_map = path.ends_with(".bsp") && std::ranges::binary_search(maps, brush_map_name(path));
    if (!is_map && is_checked_by_ending(*stock, path))
      tasks.push_back({path, "", [stock, path](Report& report) { check_brush_file(*stock, path, report); }});
  }
  for (const std::string& map : maps) add_map("maps/" + map + ".bsp");
  return tasks;
}

}  // namespace mesquite::study
