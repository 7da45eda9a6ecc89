#include "games/quake3/client/server_files.hpp"

#include <algorithm>
#include <set>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "games/quake3/common/info_string.hpp"

namespace mesquite::games::quake3 {
namespace {

// As many as fit in a command.
constexpr std::size_t max_proven_paks = 64;

std::vector<std::int32_t> numbers_in(std::string_view text) {
  const Words words(text);
  std::vector<std::int32_t> numbers(words.size());
  for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] = words.integer(i);
  return numbers;
}

}  // namespace

std::optional<std::string> other_mod_of(const ClientState& state, const Assets& ours) {
  std::string_view mod = state.system_info("fs_game");
  if (equal_ignoring_case(mod, ours.path().folders().front()->name)) mod = {};
  if (equal_ignoring_case(mod, ours.mod_name())) return {};
  if (mod.starts_with('.') || mod.find_first_of("/:") != std::string_view::npos)
    throw GameFault(fmt::format("The server's mod is called \"{}\", which cannot be a folder's name.", printable(mod)));
  return std::string(mod);
}

std::shared_ptr<const Assets> assets_allowed_by(const ClientState& state, const std::shared_ptr<const Assets>& ours) {
  const std::vector<std::int32_t> checksums = numbers_in(state.system_info("sv_paks"));
  if (checksums.empty()) return ours;
  return std::make_shared<Assets>(ours->path().restricted_to(checksums), ours->warn());
}

std::string describe_missing_paks(const ClientState& state, const Assets& assets) {
  const std::vector<std::int32_t> checksums = numbers_in(state.system_info("sv_referencedPaks"));
  const Words names(state.system_info("sv_referencedPakNames"));
  std::vector<std::string> missing;
  for (std::size_t i = 0; i < std::min(checksums.size(), names.size()); ++i) {
    const auto is_it = [&](const SearchPath::Member& member) { return member.pak->checksum() == checksums[i]; };
    if (std::ranges::none_of(assets.path().paks(), is_it)) missing.push_back(printable(names[i]) + ".pk3");
  }
  if (missing.empty()) return {};
  return fmt::format(
      "The server uses paks that are missing here, or differ: {}. Mesquite downloads nothing, so copy them into the "
      "game's folders.",
      fmt::join(missing, ", "));
}

void require_files_for(const ClientState& state, const Assets& assets) {
  const auto require = [&](const std::string& path, std::string_view what) {
    if (assets.files().find(path)) return;
    const std::string paks = describe_missing_paks(state, assets);
    throw GameFault(fmt::format("The game needs {} {}, which is not among the files here that it allows. {}", what,
                                printable(path),
                                paks.empty() ? "Copy the pak that has it into the game's folder." : paks));
  };
  require(map_path(state.server_info("mapname")), "the map");
  if (!state.system_info("sv_paks").empty()) require("vm/cgame.qvm", "the module");
}

std::string proof_of_paks(const ClientState& state, const Assets& assets) {
  const std::int32_t feed = state.checksum_feed();
  const auto proof_for = [&](std::string_view path) {
    const SearchPath::Member* const member = assets.path().pak_with(path);
    return member != nullptr ? member->pak->pure_checksum(feed) : 0;
  };
  std::set<std::int32_t> proofs;
  for (const SearchPath::Member& member : assets.path().paks()) {
    if (proofs.size() < max_proven_paks) proofs.insert(member.pak->pure_checksum(feed));
  }
  std::int32_t all = feed ^ static_cast<std::int32_t>(proofs.size());
  for (const std::int32_t proof : proofs) all ^= proof;
  return fmt::format("cp {} {} {} @ {} {}", leading_integer(state.system_info("sv_serverid")),
                     proof_for("vm/cgame.qvm"), proof_for("vm/ui.qvm"), fmt::join(proofs, " "), all);
}

}  // namespace mesquite::games::quake3
