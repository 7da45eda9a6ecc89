// Turns an overlay's marks into quads, on the same pixels as the software renderer covers. For this folder alone.
#pragma once

#include <optional>

#include "render/gl/overlay_quads.hpp"
#include "render/software/pixel_grid.hpp"
#include "scene/overlay.hpp"

namespace mesquite::render::gl {

// Fills the depth buffer where a large, opaque stamp will be, so that no world is shaded behind a status bar.
void mask_hidden_pixels(const scene::Overlay& overlay, const scene::Viewport& viewport);

class OverlayDrawer {
 public:
  OverlayDrawer();

  void draw(const scene::Overlay& overlay, const formats::Palette& palette, const scene::Viewport& viewport);
  // Until this is called, no picture that has been drawn may change, or give its address to another.
  void forget_pictures() { quads_.forget_pictures(); }

 private:
  void add(const scene::Stamp& stamp);
  void add(const scene::Fill& fill);
  void add(const scene::Tiling& tiling);
  void add(const scene::Shade& shade);
  void add(const scene::Stroke& stroke);
  void add_solid(const software::Rect& pixels, std::uint8_t index);
  void use_palette(const formats::ColourMap* recolour = nullptr);

  OverlayQuads quads_;
  formats::Picture every_index_;  // In one row.
  software::PixelGrid grid_{scene::classic_viewport};
  const formats::Palette* palette_ = nullptr;
  std::optional<const formats::ColourMap*> recolour_in_use_;  // Nothing if the inks are not from the palette.
};

}  // namespace mesquite::render::gl
