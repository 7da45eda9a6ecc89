// From names to entries.
#include <algorithm>

#include <fmt/core.h>

#include "base/error.hpp"
#include "catalog/search.hpp"
#include "study/files/entry.hpp"
#include "study/files/listing.hpp"
#include "vfs/folder.hpp"

namespace mesquite::study {
namespace {

namespace fs = std::filesystem;

Entry seen_through(const Entry& entry) { return entry.format() == Format::Xz ? entry.entries().front() : entry; }

// The longest part of the path that is on disk, and the rest inside it.
std::optional<Entry> open_path(const std::string& path) {
  for (std::size_t end = path.size(); end != 0 && end != std::string::npos; end = path.rfind('/', end - 1)) {
    const std::optional<fs::path> found = vfs::find_ignoring_case(path.substr(0, end));
    if (!found) continue;
    Entry entry(disk_source(*found, found->native()));
    if (end + 1 >= path.size()) return entry;
    if (entry.format() == Format::Folder) break;
    return require_entry(entry, std::string_view(path).substr(end + 1));
  }
  return std::nullopt;
}

}  // namespace

Entry open_entry(const std::string& path, const std::vector<fs::path>& game_folders) {
  if (const std::optional<Entry> entry = open_path(path)) return seen_through(*entry);
  const auto [file, inside] = catalog::Search(game_folders).locate(path);
  const Entry entry(disk_source(file, file.native()));
  return seen_through(inside.empty() ? entry : require_entry(entry, inside));
}

std::optional<Entry> find_entry(const Entry& holder, std::string_view name) {
  if (std::optional<Entry> entry = holder.entry_named(name)) return entry;
  for (std::size_t end = name.find('/'); end != std::string_view::npos; end = name.find('/', end + 1)) {
    if (const std::optional<Entry> inner = holder.entry_named(name.substr(0, end)))
      return find_entry(*inner, name.substr(end + 1));
  }
  return holder.format() == Format::Xz ? find_entry(seen_through(holder), name) : std::nullopt;
}

Entry require_entry(const Entry& holder, std::string_view name) {
  if (std::optional<Entry> entry = find_entry(holder, name)) return *std::move(entry);
  if (!has_entries(holder.format())) {
    throw DataError(holder.where(), fmt::format("it is no archive, and so has no entry {}", name),
                    "`mesquite inspect` says what it is.");
  }
  throw DataError(holder.where(), fmt::format("it has no entry {}", name), "`mesquite ls` lists what it has.");
}

std::optional<Entry> find_beside(const Entry& entry, std::string_view name) {
  if (entry.path() != nullptr) {
    const std::optional<fs::path> found = vfs::find_ignoring_case(entry.path()->parent_path() / name);
    return found ? std::optional(Entry(disk_source(*found, found->native()))) : std::nullopt;
  }
  const Entry* const holder = entry.holder();
  if (holder == nullptr) return std::nullopt;
  if (holder->format() == Format::Xz) {
    const std::optional<Entry> packed = find_beside(*holder, fmt::format("{}.xz", name));
    return packed ? seen_through(*packed) : find_beside(*holder, name);
  }
  return holder->entry_named(entry.name().substr(0, entry.name().rfind('/') + 1).append(name));
}

std::vector<Entry> gather_entries(const Entry& entry, const std::function<bool(Format)>& is_wanted) {
  if (is_wanted(entry.format())) return {entry};
  // Listing any other would parse it whole, to find only textures and entities.
  if (!is_archive(entry.format()) && entry.format() != Format::DoomMap) return {};
  std::vector<Entry> gathered;
  for (const Entry& inner : entry.entries())
    std::ranges::move(gather_entries(inner, is_wanted), std::back_inserter(gathered));
  return gathered;
}

}  // namespace mesquite::study
