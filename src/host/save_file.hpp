// Saved games on disk, for every game: a header that names the content, then tagged, compressed chunks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "game/content.hpp"
#include "game/game.hpp"
#include "game/view.hpp"

namespace mesquite::host {

inline constexpr std::size_t max_save_header_size = std::size_t{1} << 20;
inline constexpr std::size_t max_save_chunk_size = std::size_t{256} << 20;  // Once unpacked.

struct Fingerprint {
  std::string name;  // Without its folder.
  std::uint64_t hash = 0;
};

struct SaveHeader {
  std::string game_id;
  std::string game_name;
  std::vector<Fingerprint> files;  // The game's own first, then mods in load order.
  std::string description;
  std::string map;
};

struct LoadedGame {
  SaveHeader header;
  std::unique_ptr<game::Game> game;
  std::unique_ptr<game::View> view;  // Of seat 0.
};

// Those that read or write throw DataError.

// Atomically: after a failure, an earlier file of that name is whole. `view` may be null.
void write_save(const std::filesystem::path& path, const game::Content& content, const game::Game& game,
                const game::View* view, std::string_view description);

// Cheap enough for a menu: it unpacks and hashes nothing.
SaveHeader read_save_header(const std::filesystem::path& path);
SaveHeader read_save_header(const File& file);

// Refuses a save of other content, and names the difference. Files count by their bytes, not their names.
// The game is started with that setup, on the save's map, and then restored.
LoadedGame load_save(const std::filesystem::path& path, const game::Content& content, game::Setup setup = {});

// One that the original game wrote, which `load_save` takes too. It has no header.
bool is_original_save(const std::filesystem::path& path);
LoadedGame load_original_save(const File& file, const game::Content& content);

}  // namespace mesquite::host
