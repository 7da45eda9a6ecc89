// Points, lines and boxes on the map. Each test rounds in its own way, as the original's did, and demos depend on all.
#pragma once

#include <algorithm>
#include <cstdint>

#include "base/trig_tables.hpp"
#include "formats/doom/map.hpp"

namespace mesquite::games::sector {

using formats::doom::Box;
using formats::doom::LineFlag;
using formats::doom::LineId;
using formats::doom::Point;
using formats::doom::SectorId;
using formats::doom::SideId;

struct Segment {
  Point start;
  Point extent;

  constexpr Point end() const { return start + extent; }
  constexpr Point at(Fixed fraction) const { return start + Point{extent.x * fraction, extent.y * fraction}; }
};

void fields(auto& archive, Segment& segment) { archive(segment.start, segment.extent); }

// The front is on the right, looking along a line.
enum class Side : std::uint8_t { Front, Back };

inline Point polar(Fixed length, Angle angle) { return {length * cosine(angle), length * sine(angle)}; }
constexpr Point halved(Point vector) { return {vector.x >> 1, vector.y >> 1}; }
inline Angle bearing(Point from, Point to) { return direction_of(to.x - from.x, to.y - from.y); }

// Up to 12% too long (P_AproxDistance).
constexpr Fixed rough_length(Point vector) {
  const Fixed x = abs(vector.x);
  const Fixed y = abs(vector.y);
  return x + y - ((x < y ? x : y) >> 1);
}

constexpr Box box_around(Point centre, Fixed radius) {
  return {.top = centre.y + radius, .bottom = centre.y - radius, .left = centre.x - radius, .right = centre.x + radius};
}

constexpr Box bounds_of(const Segment& line) {
  const Point a = line.start;
  const Point b = line.end();
  return {
      .top = std::max(a.y, b.y), .bottom = std::min(a.y, b.y), .left = std::min(a.x, b.x), .right = std::max(a.x, b.x)};
}

constexpr bool overlap(const Box& a, const Box& b) {
  return a.right > b.left && a.left < b.right && a.top > b.bottom && a.bottom < b.top;
}

constexpr Side back_if(bool condition) { return condition ? Side::Back : Side::Front; }

constexpr bool is_axial(const Segment& line) { return !line.extent.x || !line.extent.y; }

constexpr Side side_of_axial(Point point, const Segment& line) {
  if (!line.extent.x) return back_if(point.x <= line.start.x ? line.extent.y.raw > 0 : line.extent.y.raw < 0);
  return back_if(point.y <= line.start.y ? line.extent.x.raw < 0 : line.extent.x.raw > 0);
}

// For the map's lines, whose ends are whole units (P_PointOnLineSide).
constexpr Side side_of_line(Point point, const Segment& line) {
  if (is_axial(line)) return side_of_axial(point, line);
  const Point offset = point - line.start;
  return back_if(offset.y * (line.extent.x >> 16) >= (line.extent.y >> 16) * offset.x);
}

// For shots and moves, whose ends are not (P_PointOnDivlineSide).
constexpr Side side_of_path(Point point, const Segment& path) {
  if (is_axial(path)) return side_of_axial(point, path);
  const Point offset = point - path.start;
  if ((path.extent.y.raw ^ path.extent.x.raw ^ offset.x.raw ^ offset.y.raw) < 0) {
    return back_if((path.extent.y.raw ^ offset.x.raw) < 0);
  }
  return back_if((offset.y >> 8) * (path.extent.x >> 8) >= (path.extent.y >> 8) * (offset.x >> 8));
}

// Whether the endless line passes through the box.
constexpr bool cuts(const Segment& line, const Box& box) {
  if (!line.extent.x) return (box.right < line.start.x) != (box.left < line.start.x);
  if (!line.extent.y) return (box.top > line.start.y) != (box.bottom > line.start.y);
  const bool rises = (line.extent.x.raw ^ line.extent.y.raw) >= 0;
  return side_of_line({rises ? box.left : box.right, box.top}, line) !=
         side_of_line({rises ? box.right : box.left, box.bottom}, line);
}

// How far along the path it meets the line, from 0 at its start to 1 at its end. Zero if they are parallel.
constexpr Fixed crossing_fraction(const Segment& path, const Segment& line) {
  const Fixed rate = (line.extent.y >> 8) * path.extent.x - (line.extent.x >> 8) * path.extent.y;
  if (!rate) return {};
  const Fixed gap =
      ((line.start.x - path.start.x) >> 8) * line.extent.y + ((path.start.y - line.start.y) >> 8) * line.extent.x;
  return gap / rate;
}

}  // namespace mesquite::games::sector
