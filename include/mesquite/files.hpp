// What the library does with whole files: it verifies demos, and builds maps' nodes.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include <mesquite/game.hpp>

namespace mesquite::inline v1 {

struct DemoFile {
  std::string name;  // Its path. Mods that it was recorded with are looked for beside it.
  std::vector<std::uint8_t> bytes;
};

struct LevelResult {
  std::string map;
  bool finished = false;
  int tics = 0;
  int kills = 0;
  int total_kills = 0;
  int items = 0;
  int total_items = 0;
  int secrets = 0;
  int total_secrets = 0;
};

// As `mesquite demo verify` gives it.
struct Verdict {
  std::string demo;
  std::string error;  // If it is not empty, the demo could not be played, and the rest says nothing.
  std::int64_t tics = 0;
  std::array<double, 3> origin{};
  int health = 0;
  std::vector<LevelResult> levels;
};

// Those in a file, a zip, or a folder at any depth, in order of name. Throws Error if there are none.
std::vector<DemoFile> find_demos(const std::filesystem::path& path, const Warn& warn = {});

// Of any game that Mesquite plays, one after another. If `game` is empty, it is worked out for each.
std::vector<Verdict> verify(std::span<const DemoFile> demos, const std::string& game = {},
                            const std::vector<std::filesystem::path>& mods = {}, const Warn& warn = {});

// The WAD with new nodes, blockmap and reject table for each of its maps.
std::vector<std::uint8_t> build_nodes(std::span<const std::uint8_t> wad, const Warn& warn = {});

}  // namespace mesquite::inline v1
