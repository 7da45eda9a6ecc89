#include "games/sector/doom/edition.hpp"

#include <algorithm>
#include <array>

namespace mesquite::games::sector::doom {
namespace {

// Lumps that must all be there. Unused places are empty.
using Marks = std::array<Name8, 3>;

bool has_all(const vfs::Wad& wad, std::span<const Name8> names) {
  return std::ranges::all_of(names, [&](Name8 name) { return name.empty() || wad.find(name) != nullptr; });
}

// In each table the first row that matches counts, so a game comes before those whose marks it also has.
const auto* first_match(const vfs::Wad& wad, const auto& table) {
  const auto row = std::ranges::find_if(table, [&](const auto& known) { return has_all(wad, known.marks); });
  return row == table.end() ? nullptr : &*row;
}

struct MarkedEdition {
  Marks marks;
  Edition edition;
};

constexpr auto editions = std::to_array<MarkedEdition>({
    {{"MAP01", "FREEDM"}, {"freedm", "FreeDM", Campaign::Doom2, true}},
    {{"MAP01", "FREEDOOM"}, {"freedoom2", "Freedoom: Phase 2", Campaign::Doom2, true}},
    {{"E1M1", "FREEDOOM"}, {"freedoom1", "Freedoom: Phase 1", Campaign::Ultimate, true}},
    {{"MAP01", "HACX-R"}, {"hacx", "HacX", Campaign::Doom2}},
    {{"MAP01", "REDTNT2"}, {"tnt", "Final Doom: TNT Evilution", Campaign::Tnt}},
    {{"MAP01", "CAMO1"}, {"plutonia", "Final Doom: The Plutonia Experiment", Campaign::Plutonia}},
    {{"MAP01"}, {"doom2", "Doom II: Hell on Earth", Campaign::Doom2}},
    {{"E1M1", "E4M1"}, {"doom", "The Ultimate Doom", Campaign::Ultimate}},
    {{"E1M1", "E2M1"}, {"doom", "Doom", Campaign::Registered}},
    {{"E1M1"}, {"doom1", "Doom Shareware", Campaign::Shareware}},
});

struct MarkedName {
  Marks marks;
  std::string_view name;
};

constexpr auto rereleases = std::to_array<MarkedName>({
    {{"GAMECONF"}, "KEX"},
    {{"DMENUPIC", "M_ACPT", "M_CHG"}, "BFG Edition"},
    {{"DMENUPIC"}, "Unity"},
    {{"DMAPINFO"}, "Unity"},
});

constexpr auto relatives = std::to_array<MarkedName>({
    {{"I_RELB", "FXAA_F"}, "Strife: Veteran Edition"},
    {{"E1M1", "CYCLA1", "FLMBA1"}, "Chex Quest 3"},
    {{"E4M1", "W94_1", "POSSH0M0"}, "Chex Quest"},
    {{"HACX-E"}, "HacX 2"},
    {{"0HAWK01", "0CARA3"}, "Harmony"},
    {{"AD2LIB"}, "Action Doom 2"},
});

// The signature alone does not tell: some mods are signed IWAD, and the BFG Edition and Chex Quest are signed PWAD.
bool is_whole(const vfs::Wad& wad) {
  constexpr auto essentials = std::to_array<Name8>({"PLAYPAL", "COLORMAP", "PNAMES", "TEXTURE1", "F_SKY1"});
  constexpr auto seldom_replaced = std::to_array<Name8>({"GENMIDI", "S_START", "P_START", "PISGA0", "BRDR_TL"});
  return has_all(wad, essentials) && (wad.is_main() || has_all(wad, seldom_replaced));
}

}  // namespace

std::optional<Edition> recognise(const vfs::Wad& wad) {
  const bool is_licensed = has_all(wad, Marks{"TITLE", "TINTTAB"}) || has_all(wad, Marks{"ENDSTRF"});
  const MarkedEdition* known =
      is_whole(wad) && !is_licensed && !recognise_relative(wad) ? first_match(wad, editions) : nullptr;
  if (known == nullptr) return std::nullopt;
  Edition edition = known->edition;
  if (const MarkedName* rerelease = first_match(wad, rereleases); rerelease != nullptr && !edition.is_free)
    edition.rerelease = rerelease->name;
  return edition;
}

std::optional<std::string_view> recognise_relative(const vfs::Wad& wad) {
  // Its rules are in a patch, which only version 1.2 has inside it.
  if (wad.is_main() && has_all(wad, Marks{"HACX-R"}) && wad.find("DEHACKED") == nullptr) return "HacX before 1.2";
  const MarkedName* relative = wad.is_main() || is_whole(wad) ? first_match(wad, relatives) : nullptr;
  return relative != nullptr ? std::optional(relative->name) : std::nullopt;
}

}  // namespace mesquite::games::sector::doom
