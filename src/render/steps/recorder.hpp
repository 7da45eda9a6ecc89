// Writes down a Making as the renderer goes along.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "render/software/strip.hpp"
#include "render/steps/making.hpp"

namespace mesquite::render::steps {

class Recorder {
 public:
  Recorder(const scene::Viewport& viewport, const formats::Palette& palette)
      : making_{viewport}, palette_(palette), picture_(viewport) {}

  const scene::Viewport& viewport() const { return making_.viewport; }
  software::PixelGrid grid() const { return software::PixelGrid(viewport()); }
  Rgb colour_of(std::uint8_t index) const { return rgb_of(palette_[index]); }
  std::size_t steps_taken() const { return making_.steps.size(); }
  // Things that cover each other again and again could fill any memory. Once it is, the rest of them share a step.
  bool is_full() const;

  void begin_stage(std::string_view name, std::string_view lesson);
  void begin_step(std::string caption);
  // For the steps that begin from now on.
  void show_on_plan(const Extent& window) { window_ = window; }

  // The rest belong to the step in hand.

  void paint(int x, int y, Rgb colour);
  // Paints the pixels of the rectangle that differ from what `colour_at` gives.
  void catch_up(Rect rect, auto colour_at) {
    const auto [columns, rows] = rect & picture_.bounds();
    for (int y = rows.first; y < rows.end; ++y) {
      for (int x = columns.first; x < columns.end; ++x)
        if (const Rgb colour = colour_at(x, y); colour != picture_.at(x, y)) paint(x, y, colour);
    }
  }
  void catch_up_with(const software::Strip& strip, Rect rect);
  // Takes the step back if it has painted nothing, and says whether it did. It has made no marks yet.
  bool drop_idle_step();

  // It stays from this step on, or from the first if none has begun.
  void mark(Shape shape, const Ink& ink, std::vector<Spot> spots);
  // It goes when this step ends.
  void point_out(Shape shape, std::vector<Spot> spots);
  // The marks of this ink go before this step.
  void erase(const Ink& ink);
  // With the edges of its view, which are directions.
  void mark_eye(Spot eye, Spot left, Spot right);

  Making finish() &&;

 private:
  Making making_;
  const formats::Palette& palette_;
  Canvas picture_;
  Extent window_;
};

}  // namespace mesquite::render::steps
