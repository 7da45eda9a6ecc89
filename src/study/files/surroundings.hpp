// The other files that one needs to be understood: its palette, a texture's patches, a model's skins. They are looked
// for in the archives around it, then beside it on disk, and last in its game.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "formats/picture.hpp"
#include "study/files/entry.hpp"

namespace mesquite::study {

enum class Family : std::uint8_t { Doom, Quake, Quake2, Quake3 };

// Any thread may use it. Its functions throw DataError.
class Surroundings {
 public:
  // Unless `game` names one, the best is taken from among those that are found.
  explicit Surroundings(const std::string& game = {}, std::vector<std::filesystem::path> game_folders = {});

  // `path` is as the game would ask for it: "PLAYPAL", "textures/e1u1/floor1_3.wal".
  std::optional<Entry> find(const Entry& near, Family family, std::string_view path);
  // Those directly in a folder, such as "scripts/", the nearest first.
  std::vector<Entry> find_all(const Entry& near, Family family, std::string_view folder);
  // All that are in its own folder.
  std::vector<Entry> files_beside(const Entry& entry);

  formats::Palette palette(const Entry& near, Family family);

 private:
  struct Shelf {
    std::map<std::string, Entry, std::less<>> entries;  // By name, in lower case.
    std::multimap<std::string, Entry> packs;            // By the folder that they lie in.
  };
  // A folder: in an archive, or else on disk.
  struct Place {
    const Shelf* shelf = nullptr;
    std::string folder;
  };

  static void add_files(const Place& place, std::string_view folder, std::vector<Entry>& files);
  const Shelf& shelf_of(const Entry& archive);
  const Shelf& packs_on_disk(const std::filesystem::path& folder);
  void add_packs(const Shelf& shelf, const std::string& folder, std::vector<Place>& places);
  std::vector<Place> places_near(const Entry& entry);
  std::vector<Place> places_in_game(const Entry& near, Family family);
  std::optional<Entry> choose_game(const Entry* wad, Family family);

  std::optional<Entry> named_game_;
  std::vector<std::filesystem::path> game_folders_;
  std::mutex mutex_;
  std::map<std::string, Shelf> shelves_;
  std::map<std::pair<Family, std::string>, std::optional<Entry>> games_;  // For each WAD, which may suit its own.
  std::map<std::string, formats::Palette> palettes_;
};

}  // namespace mesquite::study
