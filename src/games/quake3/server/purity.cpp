#include "games/quake3/server/purity.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/core.h>

namespace mesquite::games::quake3 {
namespace {

constexpr std::string_view client_game_file = "vm/cgame.qvm";
constexpr std::string_view menus_file = "vm/ui.qvm";

}  // namespace

bool can_be_pure(const SearchPath& path, std::string_view map_file) {
  return std::ranges::all_of(std::array{map_file, client_game_file, menus_file},
                             [&](std::string_view file) { return path.pak_with(file) != nullptr; });
}

void announce_paks(Cvars& cvars, const SearchPath& path, std::string_view map_file, bool is_pure) {
  const std::array needed{path.pak_with(map_file), path.pak_with(client_game_file), path.pak_with(menus_file)};
  std::string checksums;
  std::string names;
  std::string needed_checksums;
  std::string needed_names;
  for (const SearchPath::Member& member : path.paks()) {
    const std::string checksum = fmt::format("{} ", member.pak->checksum());
    checksums += checksum;
    names += (names.empty() ? "" : " ") + member.pak->name();
    if (std::ranges::count(needed, &member) == 0 && member.folder->name == path.folders().front()->name) continue;
    needed_checksums += checksum;
    needed_names += fmt::format("{}{}/{}", needed_names.empty() ? "" : " ", member.folder->name, member.pak->name());
  }
  cvars.set("sv_paks", is_pure ? checksums : "");
  cvars.set("sv_pakNames", is_pure ? names : "");
  cvars.set("sv_referencedPaks", needed_checksums);
  cvars.set("sv_referencedPakNames", needed_names);
}

bool proves_purity(const Words& words, const SearchPath& path, std::int32_t checksum_feed) {
  constexpr std::size_t first_other = 5;
  const auto shows = [&](std::size_t word, std::string_view file) {
    const SearchPath::Member* const member = path.pak_with(file);
    return member != nullptr && words.integer(word) == member->pak->pure_checksum(checksum_feed);
  };
  if (words.size() <= first_other || !shows(2, client_game_file) || !shows(3, menus_file) || words[4] != "@")
    return false;

  std::set<std::int32_t> unnamed;
  for (const SearchPath::Member& member : path.paks()) unnamed.insert(member.pak->pure_checksum(checksum_feed));
  const std::size_t last = words.size() - 1;
  std::int32_t check = checksum_feed ^ static_cast<std::int32_t>(last - first_other);
  for (std::size_t word = first_other; word < last; ++word) {
    if (unnamed.erase(words.integer(word)) == 0) return false;
    check ^= words.integer(word);
  }
  return check == words.integer(last);
}

}  // namespace mesquite::games::quake3
