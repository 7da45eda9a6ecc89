// All that is seen and heard at one moment. It borrows from its view and game until their next step or description.
#pragma once

#include <cstdint>
#include <utility>
#include <variant>
#include <vector>

#include "formats/picture.hpp"
#include "scene/lightmap_world.hpp"
#include "scene/overlay.hpp"
#include "scene/sector_world.hpp"
#include "scene/shader_world.hpp"
#include "scene/soundscape.hpp"
#include "scene/terrain_world.hpp"
#include "scene/tile_world.hpp"

namespace mesquite::scene {

using Pass = std::variant<SectorWorld, TileWorld, Overlay, LightmapWorld, TerrainWorld, ShaderWorld>;

struct Frame {
  std::vector<Pass> passes;  // Back to front. Together they cover the target.
  const formats::Palette* palette = nullptr;
  Soundscape sound;
  // Changes when the game cuts to another screen, such as from a level to its tally. A host may wipe between them.
  std::uint32_t screen = 0;
  // Empty. It keeps the last overlay's memory, so that a frame that is reused allocates nothing.
  Overlay spare;

  void clear() {
    if (Overlay* last = passes.empty() ? nullptr : std::get_if<Overlay>(&passes.back())) {
      last->marks.clear();
      spare = std::move(*last);
    }
    passes.clear();
    sound.voices.clear();
    sound.music = nullptr;
    sound.music_paused = false;
    sound.music_gain = 1;
  }

  // The last pass if it is an overlay, and otherwise a new one.
  Overlay& overlay() {
    if (passes.empty() || !std::holds_alternative<Overlay>(passes.back()))
      passes.emplace_back(std::exchange(spare, {}));
    return std::get<Overlay>(passes.back());
  }
};

}  // namespace mesquite::scene
