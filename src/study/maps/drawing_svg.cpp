#include <cmath>
#include <iterator>

#include <fmt/format.h>

#include "study/maps/drawing.hpp"

namespace mesquite::study {
namespace {

std::string xml_text(std::string_view text) {
  std::string escaped;
  for (const char letter : spelled_in_ascii(text)) {
    switch (letter) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      default: escaped += letter;
    }
  }
  return escaped;
}

double to_hundredths(double value) { return std::round(value * 100) / 100; }

std::string paint(std::string_view attribute, Ink ink) {
  if (ink.opacity == 0) return "";
  const std::string colour = fmt::format(R"( {}="#{:06x}")", attribute, ink.rgb);
  return ink.opacity == 1 ? colour : fmt::format(R"({} {}-opacity="{:.2f}")", colour, attribute, ink.opacity);
}

void add_path(std::string& svg, const Drawing::Shape& shape) {
  const auto out = std::back_inserter(svg);
  std::string steps;
  for (const Outline& outline : shape.outlines) {
    for (const Spot& spot : outline) {
      fmt::format_to(std::back_inserter(steps), "{}{} {}", &spot == outline.data() ? 'M' : ' ', to_hundredths(spot.x),
                     to_hundredths(spot.y));
    }
    if (shape.fill.opacity > 0 && !outline.empty()) steps += 'Z';
  }
  // Not every viewer knows paint-order, so the stroke is a path of its own.
  if (!shape.note.empty()) fmt::format_to(out, "<g><title>{}</title>", xml_text(shape.note));
  if (shape.stroke.opacity > 0) {
    fmt::format_to(out, R"(<path{} stroke-width="{}" d="{}"/>)", paint("stroke", shape.stroke),
                   to_hundredths(shape.stroke_width), steps);
  }
  if (shape.fill.opacity > 0) fmt::format_to(out, R"(<path{} d="{}"/>)", paint("fill", shape.fill), steps);
  svg += shape.note.empty() ? "\n" : "</g>\n";
}

}  // namespace

std::string spelled_in_ascii(std::string_view text) {
  std::string spelled;
  for (const char letter : text) {
    if (letter >= ' ' && letter <= '~') {
      spelled += letter;
    } else {
      spelled += fmt::format("\\x{:02x}", static_cast<std::uint8_t>(letter));
    }
  }
  return spelled;
}

std::string write_svg(const Drawing& drawing) {
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" fill="none" )"
      R"(stroke="none" stroke-linecap="round" stroke-linejoin="round" font-family="sans-serif">)"
      "\n<title>{2}</title>\n"
      R"(<rect width="{0}" height="{1}"{3}/>)"
      "\n",
      drawing.width, drawing.height, xml_text(drawing.title), paint("fill", drawing.paper));
  for (const Drawing::Layer& layer : drawing.layers) {
    svg += fmt::format("<g id=\"{}\">\n", layer.name);
    for (const Drawing::Shape& shape : layer.shapes) add_path(svg, shape);
    for (const auto& [text, start, size, ink] : layer.captions) {
      svg += fmt::format("<text x=\"{}\" y=\"{}\" font-size=\"{}\"{}>{}</text>\n", to_hundredths(start.x),
                         to_hundredths(start.y), to_hundredths(size), paint("fill", ink), xml_text(text));
    }
    svg += "</g>\n";
  }
  return svg + "</svg>\n";
}

}  // namespace mesquite::study
