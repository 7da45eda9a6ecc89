#include "games/sector/hexen/blueprint.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "games/sector/hexen/world/special_numbers.hpp"

namespace mesquite::games::sector::hexen {

Blueprint::Blueprint(const Layout& layout, int number, const Lore& game_lore, const scene::SectorArt& art,
                     const Diagnostics& warn)
    : lore(game_lore),
      info(lore.info(number)),
      program(vm::acs::load_program(layout.map.behavior, layout.map.where + " BEHAVIOR", warn)),
      polyobjects(find_polyobjects(layout.map)) {
  const scene::TextureId usual_sky = art.find_texture(lore.is_demo ? "SKY2" : "SKY1");
  std::ranges::transform(info.skies, skies.begin(), [&](const formats::hexen::Sky& sky) {
    const scene::TextureId named = sky.texture.empty() ? usual_sky : art.find_texture(sky.texture);
    if (!named && !sky.texture.empty())
      warn(fmt::format("{}: its sky, {}, is missing.", layout.map.where, printable(sky.texture.text())));
    return named ? named : usual_sky ? usual_sky : scene::no_texture;
  });

  for (const formats::doom::Line& line : layout.map.lines) {
    const auto special = static_cast<Special>(line.special);
    const LineId id = layout.map.lines.id_of(line);
    if (special == Special::NameLine && line.args[0] != 0) named_lines[line.args[0]].push_back(id);
    if (special >= Special::ScrollLeft && special <= Special::ScrollDown) scrolling_lines.push_back(id);
  }
}

std::span<const LineId> Blueprint::lines_named(int id) const {
  const auto found = named_lines.find(id);
  return found == named_lines.end() ? std::span<const LineId>{} : found->second;
}

PolyobjectId Blueprint::polyobject_numbered(int number) const {
  const auto found = std::ranges::find(polyobjects, number, &PolyobjectShape::number);
  return found == polyobjects.end() ? PolyobjectId{} : polyobjects.id_of(*found);
}

}  // namespace mesquite::games::sector::hexen
