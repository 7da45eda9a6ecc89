#include "catalog/doom/included_patches.hpp"

#include <algorithm>
#include <filesystem>
#include <set>
#include <string>

#include "catalog/names.hpp"
#include "formats/doom/dehacked.hpp"
#include "formats/doom/dehacked_signature.hpp"
#include "vfs/folder.hpp"

namespace mesquite::catalog::doom {
namespace {

// In lower case.
std::set<std::string> names_included_by(const File& patch) {
  std::set<std::string> names;
  formats::doom::PatchLog quiet(patch.name, ignore_warning);
  try {
    for (const formats::doom::PatchBlock& block : formats::doom::read_dehacked(patch.bytes, quiet)) {
      if (block.is_include()) names.insert(to_lower(block.text));
    }
  } catch (const DataError&) {
    return {};  // It is reported if the patch is chosen.
  }
  names.erase(name_of(patch.name));
  return names;
}

std::set<std::string> names_included_by(std::span<const Part> parts) {
  std::set<std::string> names;
  for (const Part& part : parts) {
    if (part.role == Role::Patch) names.merge(names_included_by(part.file));
  }
  return names;
}

}  // namespace

std::vector<Part> take_included_patches(std::vector<Part>& parts) {
  const std::set<std::string> names = names_included_by(parts);
  // One that includes others stays, or patches that include each other would all be left out in silence.
  const auto stays = [&](const Part& part) {
    return part.role != Role::Patch || !names.contains(name_of(part.file.name)) ||
           !names_included_by(part.file).empty();
  };
  const auto taken = std::ranges::stable_partition(parts, stays);
  std::vector<Part> included(taken.begin(), taken.end());
  parts.erase(taken.begin(), taken.end());
  return included;
}

void restore_included_patches(std::span<const Part> included, std::vector<Part>& parts) {
  if (included.empty()) return;
  std::set<std::string> names = names_included_by(parts);
  for (const Part& part : included) {
    if (names.erase(name_of(part.file.name)) != 0) parts.push_back(part);
  }
}

void add_included_neighbours(std::vector<File>& patches) {
  for (const File& patch : std::vector(patches)) {
    for (const std::string& name : names_included_by(patch)) {
      if (std::ranges::any_of(patches, [&](const File& other) { return name_of(other.name) == name; })) continue;
      const auto path = vfs::find_ignoring_case(std::filesystem::path(patch.name).replace_filename(name));
      const auto head = path ? vfs::read_head(*path, head_size) : std::nullopt;
      if (head && formats::doom::looks_like_dehacked(*head))
        patches.push_back(read_file(*path, formats::doom::max_patch_size));
    }
  }
}

}  // namespace mesquite::catalog::doom
