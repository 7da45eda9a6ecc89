#include "games/sector/movers/wall_changes.hpp"

#include <algorithm>

namespace mesquite::games::sector {
namespace {

using Part = PressedSwitch::Part;

scene::TextureId& texture_of(Level& level, LineId line, Part part) {
  scene::SideLook& side = level.sides[level.layout->map.lines[line].front];
  if (part == Part::Upper) return side.upper;
  return part == Part::Middle ? side.middle : side.lower;
}

}  // namespace

void flip_switch(Level& level, LineId line, bool springs_back) {
  const auto& textures = level.scenery->switch_textures;
  for (std::size_t i = 0; i < textures.size(); ++i) {
    for (const Part part : {Part::Upper, Part::Middle, Part::Lower}) {
      scene::TextureId& texture = texture_of(level, line, part);
      if (texture != textures[i]) continue;
      texture = textures[i ^ 1];
      level.play_everywhere(level.roles().switch_click);
      if (springs_back && std::ranges::count(level.pressed_switches, line, &PressedSwitch::line) == 0) {
        level.pressed_switches.push_back(
            {.line = line, .part = part, .released = textures[i], .tics_left = tics_per_second});
      }
      return;
    }
  }
}

void update_walls(Level& level) {
  for (const SideId side : level.scrolling_sides) level.sides[side].x_offset += 1_fx;
  for (PressedSwitch& pressed : level.pressed_switches) {
    if (!count_down(pressed.tics_left)) continue;
    texture_of(level, pressed.line, pressed.part) = pressed.released;
    level.play_from(level.wall(pressed.line).front, level.roles().switch_click);
  }
  std::erase_if(level.pressed_switches, [](const PressedSwitch& pressed) { return pressed.tics_left == 0; });
}

}  // namespace mesquite::games::sector
