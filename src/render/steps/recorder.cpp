#include "render/steps/recorder.hpp"

#include <tuple>
#include <utility>

namespace mesquite::render::steps {

bool Recorder::is_full() const {
  constexpr std::size_t most_changes_per_pixel = 10;
  return making_.changes.size() > most_changes_per_pixel * picture_.pixels().size();
}

void Recorder::begin_stage(std::string_view name, std::string_view lesson) {
  making_.stages.push_back({name, lesson, steps_taken(), steps_taken()});
}

void Recorder::begin_step(std::string caption) {
  making_.steps.push_back({.caption = std::move(caption), .window = window_, .changes_made = making_.changes.size()});
  ++making_.stages.back().end;
}

void Recorder::paint(int x, int y, Rgb colour) {
  const std::size_t place = picture_.place_of(x, y);
  picture_.pixels()[place] = colour;
  making_.changes.push_back({static_cast<std::uint32_t>(place), colour});
  Step& step = making_.steps.back();
  step.changed = {step.changed.columns | Interval{x, x + 1}, step.changed.rows | Interval{y, y + 1}};
  ++step.changes_made;
}

void Recorder::catch_up_with(const software::Strip& strip, Rect rect) {
  catch_up(rect, [&](int x, int y) { return colour_of(*strip.at(x, y)); });
}

bool Recorder::drop_idle_step() {
  if (!making_.steps.back().changed.empty()) return false;
  making_.steps.pop_back();
  --making_.stages.back().end;
  return true;
}

void Recorder::mark(Shape shape, const Ink& ink, std::vector<Spot> spots) {
  if (!spots.empty())
    making_.marks.push_back({shape, ink, std::move(spots), std::max(steps_taken(), std::size_t{1}) - 1});
}

void Recorder::point_out(Shape shape, std::vector<Spot> spots) {
  if (spots.empty()) return;
  mark(shape, shape == Shape::Area ? inks::current_area : inks::current, std::move(spots));
  making_.marks.back().end = steps_taken();
}

void Recorder::erase(const Ink& ink) {
  for (Mark& mark : making_.marks) {
    if (mark.ink.colour == ink.colour) mark.end = std::min(mark.end, steps_taken() - 1);
  }
}

void Recorder::mark_eye(Spot eye, Spot left, Spot right) {
  constexpr double beyond_any_map = 1 << 18;
  mark(Shape::Line, inks::view_edge, {eye + left * beyond_any_map, eye, eye + right * beyond_any_map});
  mark(Shape::Dot, inks::eye, {eye});
}

// Of marks of one shape, those of one step alone go on top.
Making Recorder::finish() && {
  std::ranges::stable_sort(making_.marks, {},
                           [](const Mark& mark) { return std::tuple(mark.shape, mark.end == mark.first + 1); });
  return std::move(making_);
}

}  // namespace mesquite::render::steps
