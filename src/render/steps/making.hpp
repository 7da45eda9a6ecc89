// How the software renderer makes one frame, step by step. It is a record, and borrows nothing from the frame.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "render/steps/canvas.hpp"
#include "render/steps/plan.hpp"
#include "scene/frame.hpp"

namespace mesquite::render::steps {

// Steps of one kind. It has at least one.
struct Stage {
  std::string_view name;
  std::string_view lesson;  // What they are for.
  std::size_t first = 0;
  std::size_t end = 0;
};

struct Step {
  std::string caption;
  Extent window;                 // The part of the plan that matters.
  Rect changed;                  // Around the pixels that it draws.
  std::size_t changes_made = 0;  // By its end.
};

struct Change {
  std::uint32_t place = 0;  // In the picture, row by row.
  Rgb colour = 0;
};

struct Making {
  scene::Viewport viewport;
  // Each kind of world has its own stages, and always all of them. The last step gives the ordinary frame.
  std::vector<Stage> stages;
  std::vector<Step> steps;
  std::vector<Change> changes;
  std::vector<Mark> marks;  // In the order of drawing.

  std::size_t stage_of(std::size_t step) const;
  // `share` is from 0 to 1, and each stage has an equal part of that.
  std::size_t step_at(double share) const;

  // As it is when that step is done.
  Canvas picture_at(std::size_t step) const;
  // Thin lines are `pen` pixels wide.
  void draw_plan(std::size_t step, int pen, Canvas& canvas) const;
  // The inks that have a meaning, of those that the plan uses in that stage.
  std::vector<Ink> legend_of(const Stage& stage) const;
};

// Not if it is of Quake III or of a terrain.
bool can_record(const scene::Frame& frame);

// The frame is such a one, was described for that viewport, and has a palette. It marks no line as seen. The record
// takes up to about 100 bytes for each pixel.
Making record(const scene::Frame& frame, const scene::Viewport& viewport);

}  // namespace mesquite::render::steps
