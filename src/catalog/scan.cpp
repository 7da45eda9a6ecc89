#include "catalog/scan.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "catalog/catalog.hpp"
#include "catalog/names.hpp"
#include "vfs/folder.hpp"

namespace mesquite::catalog {
namespace {

namespace fs = std::filesystem;

constexpr vfs::WalkLimits listing_limits{.depth = 0, .entries = 10'000};
constexpr std::size_t max_files_opened = 1'000;

// The likeliest first, since not all may be opened.
std::vector<std::string> candidates_in(const fs::path& folder) {
  // Other ports let DOOMWADPATH name a game's file itself.
  if (std::error_code error; fs::is_regular_file(folder, error)) return {folder};
  const std::vector<std::string_view> names = from_all_engines(&Customs::game_names);
  const std::vector<std::string_view> extensions = from_all_engines(&Customs::data_extensions);
  vfs::Listing listing = vfs::walk_folder(folder, listing_limits);
  if (!listing.is_complete) {
    for (const std::string_view name : names)
      listing.files.insert(listing.files.end(), {folder / name, folder / to_upper(name)});
  }

  std::vector<std::pair<int, std::string>> ranked;
  ranked.reserve(listing.files.size());
  for (const fs::path& file : listing.files) {
    const std::string& path = file.native();
    ranked.emplace_back(is_among(name_of(path), names) ? 0 : is_among(extension_of(path), extensions) ? 1 : 2, path);
  }
  std::ranges::sort(ranked);
  ranked.resize(std::min(ranked.size(), max_files_opened));

  std::vector<std::string> paths;
  paths.reserve(ranked.size());
  for (auto& [rank, path] : ranked) paths.push_back(std::move(path));
  return paths;
}

std::optional<GameFile> game_at(const std::string& path) {
  const std::optional<Bytes> head = vfs::read_head(path, head_size);
  const Kind kind = head ? classify({.path = path, .head = *head}) : Kind{};
  try {
    return kind.role == Role::Game ? kind.engine->identify(map_file(path)) : std::nullopt;
  } catch (const DataError&) {
    return std::nullopt;
  }
}

// The same for links and copies. Archives end with their directory, so releases differ there.
std::pair<std::size_t, std::uint32_t> fingerprint(ByteSpan bytes) {
  return {bytes.size(), checksum(bytes.last(std::min<std::size_t>(bytes.size(), 64 << 10)))};
}

}  // namespace

std::vector<GameFile> scan_for_games(std::span<const fs::path> folders) {
  std::vector<GameFile> games;
  std::set<std::pair<std::size_t, std::uint32_t>> seen;
  std::set<std::string> companions;
  for (const fs::path& folder : folders) {
    for (const std::string& path : candidates_in(folder)) {
      if (companions.contains(path)) continue;
      std::optional<GameFile> game = game_at(path);
      if (game) companions.insert(game->companions.begin(), game->companions.end());
      if (game && seen.insert(fingerprint(game->file.bytes)).second) games.push_back(std::move(*game));
    }
  }
  std::ranges::stable_sort(games, {}, &GameFile::rank);
  std::map<std::string, int> releases;
  for (GameFile& game : games) {
    if (const int release = ++releases[game.id]; release > 1) game.id += '-' + std::to_string(release);
  }
  return games;
}

std::vector<FoundGame> find_games(const std::vector<fs::path>& folders) {
  std::vector<FoundGame> found;
  for (const GameFile& game : scan_for_games(folders))
    found.push_back({game.id, game.name, std::string(game.engine->customs().engine), game.file.name});
  return found;
}

}  // namespace mesquite::catalog
