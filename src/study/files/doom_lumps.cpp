#include "study/files/doom_lumps.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/tolerance.hpp"
#include "formats/doom/map_lumps.hpp"
#include "study/files/listing.hpp"
#include "study/files/recognise.hpp"
#include "vfs/wad_stack.hpp"

namespace mesquite::study {
namespace {

using formats::doom::TextureRecipe;

constexpr std::size_t flat_row_size = 64;

// It is made again as a WAD of its own, which editors and engines open.
Entry::Source map_source(std::span<const vfs::Lump> lumps, const vfs::Wad& wad) {
  constexpr std::size_t header_size = 12;
  constexpr std::size_t directory_entry_size = 16;
  std::size_t size = header_size;
  for (const vfs::Lump& lump : lumps) size += directory_entry_size + lump.bytes.size();
  const auto load = [parts = std::vector(lumps.begin(), lumps.end()), owner = wad.file().owner](std::size_t) {
    return File::holding({}, vfs::write_wad(parts));
  };
  Sources parts;
  for (const vfs::Lump& lump : lumps.subspan(1)) {
    Entry::Source& part = parts.emplace_back(stored_source(std::string(lump.name.text()), lump.bytes, wad.file()));
    const bool may_be_text = lump.name == "TEXTMAP" || lump.name == "SCRIPTS" || lump.name == "DIALOGUE";
    if (!may_be_text) part.format = lump.name == "BEHAVIOR" ? Format::Acs : Format::MapPart;
  }
  return {.name = std::string(lumps.front().name.text()),
          .size = size,
          .format = Format::DoomMap,
          .load = load,
          .details = std::move(parts)};
}

Entry::Source lump_source(const vfs::Lump& lump, const vfs::Wad& wad, bool is_among_flats) {
  Entry::Source source = stored_source(std::string(lump.name.text()), lump.bytes, wad.file());
  if (lump.bytes.empty()) source.format = Format::Marker;
  if (is_among_flats && lump.bytes.size() >= flat_row_size)
    source.format = is_png(lump.bytes) ? Format::Png : Format::Flat;
  return source;
}

std::size_t stored_size(std::span<const TextureRecipe> recipes, std::size_t unused) {
  std::size_t size = 4;
  for (const TextureRecipe& recipe : recipes) size += 22 + unused + recipe.placements.size() * (6 + unused);
  return size;
}

}  // namespace

HeldLump::HeldLump(const Entry& entry)
    : file_(entry.read()),
      holder_name_(entry.holder() != nullptr ? entry.holder()->where() : entry.name()),
      lump_{std::filesystem::path(entry.name()).stem().native(), file_.bytes, holder_name_} {}

std::vector<TextureRecipe> read_recipes(const Entry& textures) {
  const HeldLump lump(textures);
  std::vector brief = or_warning(ignore_warning, [&] { return formats::doom::read_short_texture_recipes(*lump); });
  // Read in Strife's way, Doom's have no patches.
  const bool has_patches = std::ranges::any_of(brief, [](const auto& recipe) { return !recipe.placements.empty(); });
  const bool fills_lump = stored_size(brief, 0) == textures.size();
  if (!brief.empty() && (fills_lump || (has_patches && stored_size(brief, 4) > textures.size()))) return brief;
  return formats::doom::read_texture_recipes(*lump);
}

const TextureRecipe& recipe_of(const Entry& texture) { return std::any_cast<const TextureRecipe&>(texture.details()); }

Sources list_wad(const Entry& wad) {
  const vfs::WadStack stack({vfs::Wad(wad.read())});
  const std::span<const vfs::Lump> lumps = stack.lumps();
  std::vector<bool> is_flat(lumps.size());
  for (const vfs::Lump* flat : stack.section('F')) is_flat[flat - lumps.data()] = true;

  const vfs::Wad& whole = stack.wads().front();
  Sources sources;
  sources.reserve(lumps.size());
  for (std::size_t number = 0; number < lumps.size();) {
    const std::span<const vfs::Lump> rest = lumps.subspan(number);
    const bool opens_map = formats::doom::is_map_marker(rest);
    const std::span<const vfs::Lump> taken = opens_map ? formats::doom::MapLumps(rest).all() : rest.first(1);
    sources.push_back(opens_map ? map_source(taken, whole) : lump_source(rest[0], whole, is_flat[number]));
    sources.back().number = number;
    number += taken.size();
  }
  return sources;
}

Sources list_map_parts(const Entry& map) { return std::any_cast<Sources>(map.details()); }

Sources list_textures(const Entry& recipes) {
  std::vector<Name8> names;
  if (const std::optional<Entry> listed = find_beside(recipes, "PNAMES"))
    names = formats::doom::read_patch_names(*HeldLump(*listed));
  Sources sources;
  for (TextureRecipe& recipe : read_recipes(recipes)) {
    std::string text = fmt::format("{} {} {}\n", recipe.name.text(), recipe.width, recipe.height);
    for (const auto& [x, y, patch] : recipe.placements) {
      const std::string name = patch < names.size() ? std::string(names[patch].text()) : fmt::format("#{}", patch);
      text += fmt::format("* {} {} {}\n", name, x, y);
    }
    sources.push_back(made_source(std::string(recipe.name.text()), Bytes(text.begin(), text.end()), Format::Texture));
    sources.back().details = std::move(recipe);
  }
  return sources;
}

}  // namespace mesquite::study
