#include "catalog/doom/download.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>
#include <utility>

#include <fmt/core.h>

#include "catalog/doom/included_patches.hpp"
#include "catalog/doom/licensees.hpp"
#include "catalog/doom/mod_maps.hpp"
#include "catalog/names.hpp"

namespace mesquite::catalog::doom {
namespace {

bool is_wad(const Part& part) { return part.role == Role::Mod; }

[[noreturn]] void fail_as_ambiguous(const std::string& package, const Part& one, const Part& other,
                                    std::string_view reason) {
  throw DataError(package, fmt::format("it holds alternatives: {} and {} {}", one.file.name, other.file.name, reason),
                  "Name the files that you want by those paths, in the order to load them.");
}

void drop_copies(std::vector<Part>& parts) {
  std::set<std::string_view> seen;
  std::vector<Part> distinct;
  for (const Part& part : parts) {
    if (seen.insert(as_text(part.file.bytes)).second) distinct.push_back(part);
  }
  parts = std::move(distinct);
}

void leave_out(std::vector<Part>& parts, const auto& is_unwanted, std::string_view reason, const Diagnostics& warn) {
  std::erase_if(parts, [&](const Part& part) {
    if (!is_unwanted(part)) return false;
    warn(fmt::format("{}: it is left out, since {}", part.file.name, reason));
    return true;
  });
}

// Many downloads have one WAD for Doom and one for Doom II.
void drop_wads_for_other_games(std::vector<Part>& parts, const Edition& edition, const Diagnostics& warn) {
  if (are_for_another_game(wads_among(parts), edition)) return;
  const auto is_for_another = [&](const Part& part) { return are_for_another_game(wads_among({&part, 1}), edition); };
  leave_out(parts, is_for_another, fmt::format("its maps are not for {}", edition.name), warn);
}

void check_wads_complement(const std::string& package, std::span<const Part> parts) {
  constexpr Edition doom2;
  std::unordered_map<Name8, const Part*> map_owners;
  std::map<std::set<Name8>, const Part*> lump_owners;
  std::map<bool, const Part*> kind_owners;
  for (const Part& part : parts) {
    if (!is_wad(part)) continue;
    const vfs::Wad wad(part.file);
    const std::vector<formats::doom::MapLumps> maps = maps_of(wad);
    for (const formats::doom::MapLumps& map : maps) {
      const Part* const owner = map_owners.emplace(map.name(), &part).first->second;
      if (owner != &part) fail_as_ambiguous(package, *owner, part, "both have " + printable(map.name().text()));
    }
    if (!maps.empty()) {
      kind_owners.emplace(are_for_another_game({&wad, 1}, doom2), &part);
      continue;
    }
    std::set<Name8> names;
    for (const vfs::Lump& lump : wad.lumps()) names.insert(lump.name);
    const Part* const owner = lump_owners.emplace(std::move(names), &part).first->second;
    if (owner != &part) fail_as_ambiguous(package, *owner, part, "replace the same lumps");
  }
  if (kind_owners.size() > 1)
    fail_as_ambiguous(package, *kind_owners[true], *kind_owners[false], "are for Doom and for Doom II");
}

// Of several patches, those named after a WAD are the mod's own, and a .deh is the twin of a .bex for the original.
void choose_patches(const std::string& package, std::vector<Part>& parts, const Diagnostics& warn) {
  std::set<std::string> wad_stems;
  std::set<std::string> names;
  for (const Part& part : parts) {
    if (is_wad(part)) wad_stems.insert(stem_of(part.file.name));
    names.insert(name_of(part.file.name));
  }
  const auto is_twin = [&](const Part& part) {
    return extension_of(part.file.name) == ".bex" && names.contains(stem_of(part.file.name) + ".deh");
  };
  leave_out(parts, is_twin, "the .deh of the same name is loaded", warn);

  const auto is_own = [&](const Part& part) { return !is_wad(part) && wad_stems.contains(stem_of(part.file.name)); };
  if (std::ranges::any_of(parts, is_own)) {
    const auto is_extra = [&](const Part& part) { return !is_wad(part) && !is_own(part); };
    leave_out(parts, is_extra, "another patch has the mod's own name", warn);
  }
  const auto patches = std::ranges::stable_partition(parts, is_wad);
  for (auto patch = patches.begin(); patches.end() - patch > 1; ++patch) {
    if (!is_own(*patch) || stem_of(patch[0].file.name) == stem_of(patch[1].file.name))
      fail_as_ambiguous(package, patch[0], patch[1], "are both DeHackEd patches");
  }
}

}  // namespace

std::vector<Part> arrange_download(const std::string& package, std::vector<Part> parts, const GameFile* game,
                                   const Diagnostics& warn) {
  drop_copies(parts);
  if (game != nullptr && !recognise_licensed(vfs::Wad(game->file)))
    drop_wads_for_other_games(parts, edition_of(*game), warn);
  check_wads_complement(package, parts);
  const std::vector<Part> included = take_included_patches(parts);
  choose_patches(package, parts, warn);
  restore_included_patches(included, parts);
  return parts;
}

}  // namespace mesquite::catalog::doom
