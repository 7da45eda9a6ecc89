// The parts of checking the three Quakes.
#pragma once

#include <mutex>

#include "study/check/report.hpp"
#include "study/check/shader_shelf.hpp"
#include "study/maps/brush_game.hpp"

namespace mesquite::study {

// What a game's maps can draw on. Any thread may use it.
struct BrushStock : BrushGame {
  BrushStock(const game::Content& source, Diagnostics notes);

  bool has_mods() const { return content.identity().files.size() > 1; }
  // Quake III takes a sound in any form for the one named.
  bool has_sound(std::string_view path) const;

  ShaderShelf shaders;
  Diagnostics note;
  mutable std::once_flag noted_lack_of_rules;
};

// "entity 12 (func_door)"
std::string entry_of(const BrushMap& map, const MapEntity& entity);

// A model, picture, sound, script or program, by its ending. Throws DataError.
void check_brush_file(const BrushStock& stock, const std::string& path, Report& report);
bool is_checked_by_ending(const BrushStock& stock, std::string_view path);

// What the entities say of one another and of other maps.
void check_entities(const BrushStock& stock, const BrushMap& map, Report& report);

// Starts the map under the game's own rules, which alone know its classnames, and the models and sounds that they need.
void check_by_starting(const BrushStock& stock, const std::string& name, const BrushMap& map, Report& report);

}  // namespace mesquite::study
