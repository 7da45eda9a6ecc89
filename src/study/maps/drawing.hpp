// A picture as shapes and words, which can be written as SVG or as PNG.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/bytes.hpp"
#include "scene/ground_plan.hpp"

namespace mesquite::study {

using scene::Spot;

using Outline = std::vector<Spot>;

struct Ink {
  std::uint32_t rgb = 0;
  double opacity = 1;
};

inline constexpr Ink no_ink{.opacity = 0};

// In pixels from the top left corner. What comes later covers what came before.
struct Drawing {
  // Its stroke lies under its fill, so outlines that touch get one border around them all.
  struct Shape {
    std::vector<Outline> outlines;  // Closed if it has a fill. They must all wind the same way.
    Ink fill = no_ink;
    Ink stroke = no_ink;
    double stroke_width = 1;
    std::string note;  // Shown by a browser when it is pointed at.
  };

  struct Caption {
    std::string text;
    Spot start;  // On the baseline.
    double size = 0;
    Ink ink;
  };

  struct Layer {
    std::string_view name;
    std::vector<Shape> shapes;
    std::vector<Caption> captions;
  };

  int width = 0;
  int height = 0;
  Ink paper;
  std::string title;
  std::vector<Layer> layers;
};

// No caption's letters are wider on average than this share of its size.
inline constexpr double letter_width = 0.62;

// Any byte but printable ASCII becomes "\xNN", which every font and every XML reader takes.
std::string spelled_in_ascii(std::string_view text);

std::string write_svg(const Drawing& drawing);
Bytes write_png(const Drawing& drawing);

}  // namespace mesquite::study
