// The system calls by which cgame and ui draw.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "games/quake3/assets.hpp"
#include "games/quake3/common/cvars.hpp"
#include "games/quake3/modules/call_table.hpp"
#include "scene/shaded/composer.hpp"
#include "vm/qvm/module.hpp"

namespace mesquite::games::quake3 {

// clang-format off
enum class DrawingCall : std::uint8_t {
  None,
  LoadWorld, RegisterModel, RegisterSkin, RegisterShader, RegisterShaderWithoutMipmaps, RegisterFont, RemapShader,
  ClearScene, AddEntity, AddPolygon, AddPolygons, AddLight, AddAdditiveLight, RenderScene, SetColour, DrawPicture,
  ModelBounds, Tag, LightAt, Mark, MaySee, NextEntityToken,
};
// clang-format on

// None for a number that is another kind of call.
DrawingCall drawing_call_of(ModuleKind kind, int number);

// Throws GameFault, and DataError for a map that cannot be loaded.
vm::qvm::Word answer_drawing(DrawingCall drawing, const vm::qvm::Call& call, scene::shaded::Composer& composer,
                             const Assets& assets);

// Throws DataError.
std::shared_ptr<const formats::quake3::Map> drawn_map(const Assets& assets, std::string_view name);

// For a Composer. As in the game, a definition in an earlier pak hides one in a later pak's script of another name.
std::vector<std::string> shader_scripts(const Assets& assets);

// From r_picmip, r_gamma and the rest, which it declares if need be. It is quick enough for every frame.
scene::shaded::Settings drawing_settings(Cvars& cvars);

}  // namespace mesquite::games::quake3
