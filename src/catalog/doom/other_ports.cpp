#include "catalog/doom/other_ports.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/core.h>

#include "base/text.hpp"
#include "catalog/doom/mod_maps.hpp"
#include "catalog/names.hpp"
#include "formats/doom/map_dialect.hpp"

namespace mesquite::catalog::doom {
namespace {

using namespace std::string_view_literals;
using formats::doom::Dialect;
using formats::doom::MapFormat;
using formats::doom::MapLumps;
using formats::doom::Reliance;

constexpr std::string_view use_that_port =
    "Mesquite plays mods made for the original game: play this one in that port.";

enum class Effect : std::uint8_t { Rules, Order, Looks };

struct PortLump {
  Name8 name;
  std::string_view port;
  Effect effect;
};

constexpr auto port_lumps = std::to_array<PortLump>({
    {"ZSCRIPT", "GZDoom", Effect::Rules},
    {"DECORATE", "ZDoom", Effect::Rules},
    {"LOADACS", "ZDoom", Effect::Rules},
    {"EDFROOT", "Eternity", Effect::Rules},
    {"DDFTHING", "EDGE", Effect::Rules},
    {"UMAPINFO", "PrBoom+", Effect::Order},
    {"MAPINFO", "ZDoom", Effect::Order},
    {"ZMAPINFO", "ZDoom", Effect::Order},
    {"EMAPINFO", "Eternity", Effect::Order},
    {"DMAPINFO", "the Unity port", Effect::Order},
    {"ANIMATED", "Boom", Effect::Looks},
    {"SWITCHES", "Boom", Effect::Looks},
    {"C_START", "Boom", Effect::Looks},
    {"MUSINFO", "PrBoom+", Effect::Looks},
    {"ANIMDEFS", "ZDoom", Effect::Looks},
    {"TEXTURES", "ZDoom", Effect::Looks},
    {"TX_START", "ZDoom", Effect::Looks},
    {"SNDINFO", "ZDoom", Effect::Looks},
    {"SKYDEFS", "ID24", Effect::Looks},
    {"SBARDEF", "ID24", Effect::Looks},
    {"HEHACKED", "Crispy Heretic", Effect::Rules},
});

// "ANIMATED (Boom) and SWITCHES (Boom)", or empty.
std::string lumps_with(Effect effect, const vfs::Wad& mod, std::span<const Name8> own_lumps) {
  std::vector<std::string> found;
  for (const PortLump& known : port_lumps) {
    if (known.effect == effect && mod.find(known.name) != nullptr && std::ranges::count(own_lumps, known.name) == 0)
      found.push_back(fmt::format("{} ({})", known.name.text(), known.port));
  }
  return listed(found);
}

// What COMPLVL asks for, such as "VANILLA" or "MBF21", or empty.
std::string declared_rules(const vfs::Wad& mod) {
  const vfs::Lump* const lump = mod.find("COMPLVL");
  const std::string_view text = lump != nullptr ? as_text(lump->bytes).substr(0, 16) : "";
  return printable(to_upper(trim(text.substr(0, text.find('\0')))));
}

void check_foreign_maps(const vfs::Wad& mod, const std::vector<std::string>& foreign, std::size_t map_count,
                        const Diagnostics& warn) {
  if (foreign.empty()) return;
  if (foreign.size() == map_count)
    throw DataError(mod.file().name, "it is made for another port: " + listed(foreign, 2), use_that_port);
  warn(fmt::format("{}: some maps cannot be played: {}", mod.file().name, listed(foreign)));
}

void check_maps(const vfs::Wad& mod, bool is_declared_vanilla, const Diagnostics& warn) {
  const std::vector<MapLumps> maps = maps_of(mod);
  std::map<Reliance, std::vector<std::string>> findings;
  for (const MapLumps& map : maps) {
    const Dialect dialect = dialect_of(map);
    if (dialect.reliance == Reliance::None || (is_declared_vanilla && dialect.reliance != Reliance::Foreign)) continue;
    findings[dialect.reliance].push_back(fmt::format("{} {} ({} {})", map.name().text(), dialect.evidence,
                                                     dialect.reliance == Reliance::Traces ? "from" : "needs",
                                                     dialect.engine));
  }

  const std::string& name = mod.file().name;
  const auto& needy = findings[Reliance::Needed];
  const auto& traces = findings[Reliance::Traces];
  if (needy.size() * 2 > maps.size())
    throw DataError(name, "it is made for another port: " + listed(needy, 2), use_that_port);
  check_foreign_maps(mod, findings[Reliance::Foreign], maps.size(), warn);
  if (!needy.empty()) warn(fmt::format("{}: doors, lifts or exits may not work: {}", name, listed(needy)));
  if (!traces.empty()) warn(fmt::format("{}: ignoring other ports' features: {}", name, listed(traces, 3)));
}

void check_lumps(const vfs::Wad& mod, std::span<const Name8> own_lumps, bool may_restate, const Diagnostics& warn) {
  const std::string& name = mod.file().name;
  if (const std::string lumps = lumps_with(Effect::Rules, mod, own_lumps); !lumps.empty()) {
    // Mods for the original often say again for other ports what their patch says.
    if (!may_restate) throw DataError(name, "it needs another port, for its " + lumps, use_that_port);
    warn(fmt::format("{}: ignoring {}; if it needs more than its DeHackEd patch, it will not play right", name, lumps));
  }
  if (const std::string lumps = lumps_with(Effect::Order, mod, own_lumps); !lumps.empty())
    warn(fmt::format("{}: ignoring {}, so maps keep the game's own order, skies, music and boss effects", name, lumps));
  if (const std::string lumps = lumps_with(Effect::Looks, mod, own_lumps); !lumps.empty())
    warn(fmt::format("{}: ignoring {}, so it may look or sound different", name, lumps));
}

}  // namespace

std::optional<Kind> classify_zdoom_file(const Clues& clues) {
  if (clues.package.empty()) return std::nullopt;
  const std::string stem = stem_of(clues.path);
  // An archive of a repository wraps it all in one more folder.
  if (std::ranges::count(clues.path, '/') <= 1 && (stem == "zscript" || stem == "decorate")) {
    return Kind{.role = Role::Spoiler,
                .cause = fmt::format("it needs ZDoom or GZDoom, for its {}", to_upper(stem)),
                .remedy = use_that_port};
  }
  constexpr std::array packages{".pk3"sv, ".ipk3"sv, ".pke"sv, ".epk"sv};
  constexpr std::array lump_folders{"sprites"sv, "textures"sv, "flats"sv, "patches"sv, "graphics"sv,
                                    "sounds"sv,  "music"sv,    "hires"sv, "acs"sv,     "filter"sv};
  const std::string first = to_lower(clues.path.substr(0, clues.path.find('/')));
  if (is_among(extension_of(clues.package), packages) && (is_among(first, lump_folders) || stem.ends_with("mapinfo"))) {
    return Kind{.role = Role::Spoiler,
                .cause = "it is a pk3 package of loose files, made for ZDoom or for Quake III",
                .remedy = "If it is for Quake III, name that game with --game. Mesquite does not play ZDoom's."};
  }
  return std::nullopt;
}

void check_for_other_ports(std::span<const vfs::Wad> mods, bool has_patch_file, const Diagnostics& warn) {
  const bool is_patched =
      has_patch_file || std::ranges::any_of(mods, [](const vfs::Wad& mod) { return mod.find("DEHACKED") != nullptr; });
  for (const vfs::Wad& mod : mods) {
    const std::string& name = mod.file().name;
    const std::string rules = declared_rules(mod);
    const bool is_vanilla = rules == "VANILLA";
    if (!rules.empty() && !is_vanilla)
      throw DataError(name, fmt::format("it needs a port for {}, as its COMPLVL lump says", rules), use_that_port);
    check_maps(mod, is_vanilla, warn);
    check_lumps(mod, {}, is_patched || is_vanilla, warn);
  }
}

void check_licensed_for_other_ports(std::span<const vfs::Wad> mods, std::span<const Name8> own_lumps,
                                    const Diagnostics& warn) {
  // Hexen has no episodes, so only ZDoom reads its format under such a name.
  const auto is_zdooms = [](const MapLumps& map) {
    return map.format() == MapFormat::Udmf || (map.format() == MapFormat::Hexen && map.name().text().starts_with('E'));
  };
  for (const vfs::Wad& mod : mods) {
    const std::vector<MapLumps> maps = maps_of(mod);
    std::vector<std::string> foreign;
    for (const MapLumps& map : maps) {
      if (is_zdooms(map))
        foreign.push_back(fmt::format("{} {} (needs ZDoom)", map.name().text(), dialect_of(map).evidence));
    }
    check_foreign_maps(mod, foreign, maps.size(), warn);
    check_lumps(mod, own_lumps, /*may_restate=*/false, warn);
  }
}

}  // namespace mesquite::catalog::doom
