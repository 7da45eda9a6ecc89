#include <agg_conv_stroke.h>
#include <agg_gsv_text.h>
#include <agg_path_storage.h>
#include <agg_pixfmt_rgba.h>
#include <agg_rasterizer_scanline_aa.h>
#include <agg_renderer_scanline.h>
#include <agg_scanline_p.h>

#include "formats/png.hpp"
#include "study/maps/drawing.hpp"

namespace mesquite::study {
namespace {

agg::rgba8 colour_of(Ink ink) {
  return {ink.rgb >> 16 & 255, ink.rgb >> 8 & 255, ink.rgb & 255, static_cast<unsigned>(ink.opacity * 255)};
}

class Canvas {
 public:
  explicit Canvas(const Drawing& drawing)
      : pixels_(std::size_t{4} * drawing.width * drawing.height),
        rows_(pixels_.data(), drawing.width, drawing.height, 4 * drawing.width) {
    rasteriser_.clip_box(0, 0, drawing.width, drawing.height);
    renderer_.clear(colour_of(drawing.paper));
  }

  void draw(const Drawing::Shape& shape) {
    // Coverage adds up, so the round ends of fine lines would show as dots where they meet.
    const agg::line_cap_e cap = shape.stroke_width < 2 ? agg::butt_cap : agg::round_cap;
    agg::path_storage path;
    for (const Outline& outline : shape.outlines) {
      if (outline.empty()) continue;
      path.move_to(outline.front().x, outline.front().y);
      for (const Spot spot : std::span(outline).subspan(1)) path.line_to(spot.x, spot.y);
      if (shape.fill.opacity > 0) path.close_polygon();
    }
    if (shape.stroke.opacity > 0) stroke(path, shape.stroke_width, shape.stroke, cap);
    if (shape.fill.opacity > 0) fill(path, shape.fill);
  }

  // In the library's own letters, which are strokes: no font need be installed.
  void draw(const Drawing::Caption& caption) {
    const std::string text = spelled_in_ascii(caption.text);
    agg::gsv_text letters;
    letters.size(caption.size * 0.7, caption.size * 0.6);
    letters.space(caption.size * 0.04);
    letters.flip(true);
    letters.start_point(caption.start.x, caption.start.y);
    letters.text(text.c_str());
    stroke(letters, caption.size * 0.09, caption.ink, agg::round_cap);
  }

  Bytes png() const {
    return formats::encode_rgb_png(
        {pixels_.data(), static_cast<int>(rows_.width()), static_cast<int>(rows_.height()), rows_.stride_abs()});
  }

 private:
  // Of 4096 edge pixels each. The library's own limit would leave out parts of a very large picture.
  static constexpr unsigned max_cell_blocks = 1 << 14;

  template <class Path>
  void stroke(Path& path, double width, Ink ink, agg::line_cap_e cap) {
    agg::conv_stroke<Path> border(path);
    border.width(width);
    border.line_cap(cap);
    border.line_join(agg::round_join);
    fill(border, ink);
  }

  void fill(auto& path, Ink ink) {
    rasteriser_.reset();
    rasteriser_.add_path(path);
    agg::render_scanlines_aa_solid(rasteriser_, scanline_, renderer_, colour_of(ink));
  }

  Bytes pixels_;
  agg::rendering_buffer rows_;
  agg::pixfmt_bgra32 format_{rows_};
  agg::renderer_base<agg::pixfmt_bgra32> renderer_{format_};
  agg::rasterizer_scanline_aa<agg::rasterizer_sl_clip_dbl> rasteriser_{max_cell_blocks};
  agg::scanline_p8 scanline_;
};

}  // namespace

Bytes write_png(const Drawing& drawing) {
  Canvas canvas(drawing);
  for (const Drawing::Layer& layer : drawing.layers) {
    for (const Drawing::Shape& shape : layer.shapes) canvas.draw(shape);
    for (const Drawing::Caption& caption : layer.captions) canvas.draw(caption);
  }
  return canvas.png();
}

}  // namespace mesquite::study
