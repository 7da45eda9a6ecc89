#include "catalog/wolf/file_set.hpp"

#include <algorithm>
#include <filesystem>
#include <vector>

#include <fmt/core.h>

#include "base/text.hpp"
#include "catalog/names.hpp"
#include "catalog/search.hpp"

namespace mesquite::catalog::wolf {
namespace {

namespace fs = std::filesystem;

struct MemberInfo {
  Member member;
  std::string_view stem;
  Member leader;  // Of those that make sense only together.
};

constexpr auto members = std::to_array<MemberInfo>({
    {Member::Pages, "VSWAP", Member::Pages},
    {Member::Maps, "GAMEMAPS", Member::Maps},
    {Member::MapHead, "MAPHEAD", Member::Maps},
    {Member::Graphics, "VGAGRAPH", Member::Graphics},
    {Member::GraphicsHead, "VGAHEAD", Member::Graphics},
    {Member::Dictionary, "VGADICT", Member::Graphics},
    {Member::Audio, "AUDIOT", Member::Audio},
    {Member::AudioHead, "AUDIOHED", Member::Audio},
});

const MemberInfo& info(Member member) { return *std::ranges::find(members, member, &MemberInfo::member); }

std::string name_in_set(const MemberInfo& member, const File& known) {
  return std::string(member.stem) + to_upper(extension_of(known.name));
}

File find_beside(const File& known, const std::string& name) {
  const std::optional<Location> location = find_path(fs::path(known.name).replace_filename(name), {});
  if (!location) return {};
  Unpacker unpacker;
  Contents contents;
  try {
    contents = unpacker.unpack(*location);
  } catch (const DataError&) {
    return {};  // The zip has no such entry.
  }
  return contents.is_package ? File{} : unpacker.read_game(contents.items.front());
}

File find_member(const MemberInfo& member, const File& known) {
  if (member_named(known.name) == member.member) return known;
  File file = find_beside(known, name_in_set(member, known));
  // Spear of Destiny's mission packs share its pictures and sounds.
  const bool is_mission = extension_of(known.name).starts_with(".sd") && extension_of(known.name) != ".sdm";
  const bool is_shared = member.leader == Member::Graphics || member.leader == Member::Audio;
  return file.name.empty() && is_mission && is_shared ? find_beside(known, std::string(member.stem) + ".SOD") : file;
}

}  // namespace

std::optional<Member> member_named(std::string_view path) {
  const std::string extension = extension_of(path);
  if (extension.size() != 4 || extension == ".bak" || extension == ".txt" || extension == ".old") return std::nullopt;
  const std::string stem = to_upper(stem_of(path));
  const auto* const found = std::ranges::find(members, stem, &MemberInfo::stem);
  return found != members.end() ? std::optional(found->member) : std::nullopt;
}

Sources gather_set(const File& file) {
  Sources set;
  for (const MemberInfo& member : members) set[member.member] = find_member(member, file);
  return set;
}

bool is_whole(const Sources& set) { return std::ranges::none_of(set.files, &std::string::empty, &File::name); }

void refuse_incomplete(const File& file, const Sources& set) {
  std::vector<std::string> missing;
  for (const MemberInfo& member : members) {
    if (set[member.member].name.empty()) missing.push_back(name_in_set(member, file));
  }
  throw DataError(file.name, fmt::format("it is part of a game that lacks {}", listed(missing, members.size())),
                  "Put all eight files of one edition together. If these are a mod, name them with --mod and its game "
                  "with --game.");
}

void apply_mod(const File& file, Sources& sources) {
  const Member leader = info(member_named(file.name).value()).leader;
  for (const MemberInfo& member : members) {
    if (member.leader != leader) continue;
    File found = find_member(member, file);
    // Some editors pack their pictures with the game's own dictionary.
    if (found.name.empty() && member.member == Member::Dictionary) continue;
    if (found.name.empty())
      throw DataError(file.name, fmt::format("it is no use without {}", name_in_set(member, file)),
                      "Put that beside it.");
    sources[member.member] = std::move(found);
  }
  sources.mods.push_back(file);
}

}  // namespace mesquite::catalog::wolf
