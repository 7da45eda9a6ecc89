#include "study/check/shader_shelf.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/core.h>

#include "base/tolerance.hpp"
#include "formats/quake3/image.hpp"
#include "formats/quake3/shader.hpp"
#include "scene/shaded/texture_store.hpp"

namespace mesquite::study {

// Within a file the first of a name counts, and among files the last.
ShaderShelf::ShaderShelf(const vfs::FileTree& files, bool has_scripts) : files_(files) {
  if (!has_scripts) return;
  const std::vector<std::string> paths = files.paths("scripts/", ".shader");
  for (const std::string& path : std::views::reverse(paths)) {
    const File file = or_warning(ignore_warning, [&] { return *files.find(path); });
    for (const auto& [name, body] : formats::quake3::split_shader_script(file, ignore_warning))
      bodies_.try_emplace(scene::shaded::key_of(name), body);
  }
}

bool ShaderShelf::has_picture(std::string_view name) const {
  const std::string stem = scene::shaded::key_of(formats::quake3::without_extension(name));
  return std::ranges::any_of(std::array{".tga", ".jpg", ".jpeg", ".png"},
                             [&](const char* ending) { return files_.contains(stem + ending); });
}

void ShaderShelf::check(std::string_view name, const std::string& entry, Severity if_missing, Report& report) const {
  const auto body = bodies_.find(scene::shaded::key_of(formats::quake3::without_extension(name)));
  if (body == bodies_.end()) {
    if (!has_picture(name))
      report.add(if_missing, kinds::missing_shader, entry, fmt::format("there is no shader or picture {}", name));
    return;
  }
  const formats::quake3::Shader shader = formats::quake3::read_shader(body->second, [&](const std::string& warning) {
    report.warn(kinds::bad_shader, entry, fmt::format("in {}, {}", name, warning));
  });
  for (const formats::quake3::Stage& stage : shader.stages) {
    if (stage.source != formats::quake3::Stage::Source::Pictures) continue;
    for (const std::string& picture : stage.files) {
      if (!has_picture(picture))
        report.add(if_missing, kinds::missing_texture, entry,
                   fmt::format("{} shows {}, and there is no such picture", name, picture));
    }
  }
}

}  // namespace mesquite::study
