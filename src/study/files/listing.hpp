// What each kind of archive holds. These throw DataError.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "study/files/entry.hpp"

namespace mesquite::study {

using Sources = std::vector<Entry::Source>;

Entry::Source disk_source(const std::filesystem::path& path, std::string name);
// `bytes` lie in `file`.
Entry::Source stored_source(std::string name, ByteSpan bytes, const File& file);
Entry::Source stored_source(std::string name, ByteSpan bytes, const File& file, Format format);
Entry::Source made_source(std::string name, Bytes bytes, Format format);

Sources list_sources(const Entry& entry);

// Its parts, by family.
Sources list_wad(const Entry& wad);
Sources list_map_parts(const Entry& map);
Sources list_textures(const Entry& recipes);
Sources list_wolf_file(const Entry& file);
Sources list_wad2(const Entry& wad);
Sources list_brush_map(const Entry& map);

}  // namespace mesquite::study
