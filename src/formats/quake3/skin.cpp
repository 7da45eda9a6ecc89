#include "formats/quake3/skin.hpp"

#include <string_view>
#include <utility>

#include "base/text.hpp"
#include "formats/quake3/shader_words.hpp"

namespace mesquite::formats::quake3 {

std::vector<SkinEntry> read_skin(const File& file) {
  std::vector<SkinEntry> entries;
  ScriptWords words(as_text(file.bytes), ',');
  while (entries.size() < max_skin_entries) {
    const auto surface = words.next();
    if (!surface) break;
    SkinEntry entry{to_lower(*surface), std::string(words.on_line())};
    if (!entry.shader.empty() && entry.surface.find("tag_") == std::string::npos) entries.push_back(std::move(entry));
  }
  return entries;
}

}  // namespace mesquite::formats::quake3
