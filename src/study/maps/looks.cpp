#include "study/maps/looks.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace mesquite::study {
namespace {

// Glyphs point along x, and reach about 1 from their centres.

Outline starred(int corners, double inner_radius, double outer_radius) {
  Outline outline;
  for (int corner = 0; corner < corners; ++corner) {
    const double angle = 2 * std::numbers::pi * corner / corners;
    outline.push_back(Spot{std::cos(angle), std::sin(angle)} * (corner % 2 == 0 ? outer_radius : inner_radius));
  }
  return outline;
}

Outline arrowhead() { return {{1.9, 0}, {-1.3, 1.4}, {-0.6, 0}, {-1.3, -1.4}}; }
Outline small_arrowhead() { return {{1.4, 0}, {-1, 1.1}, {-0.5, 0}, {-1, -1.1}}; }
Outline disc() { return starred(12, 0.9, 0.9); }
Outline speck() { return starred(8, 0.42, 0.42); }
Outline triangle() { return starred(3, 1.35, 1.35); }
Outline square() { return {{0.6, 0.6}, {-0.6, 0.6}, {-0.6, -0.6}, {0.6, -0.6}}; }
Outline diamond() { return starred(4, 1, 1); }
Outline star() { return starred(10, 0.7, 1.6); }
Outline sparkle() { return starred(8, 0.45, 1.35); }
Outline shield() { return {{0.8, 0.8}, {-0.2, 0.8}, {-1.05, 0}, {-0.2, -0.8}, {0.8, -0.8}}; }

Outline drop() {
  Outline outline = starred(12, 0.95, 0.95);
  outline[0] = {1.6, 0};
  return outline;
}

Outline plus() {
  constexpr double arm = 0.33;
  return {{1, arm},   {arm, arm},   {arm, 1},   {-arm, 1}, {-arm, arm}, {-1, arm},
          {-1, -arm}, {-arm, -arm}, {-arm, -1}, {arm, -1}, {arm, -arm}, {1, -arm}};
}

Outline key_shape() {
  return {{2, 0.45},  {1.5, 1},     {0.8, 1},     {0.25, 0.3}, {-2, 0.3}, {-2, -1},
          {-0.9, -1}, {-0.9, -0.3}, {0.25, -0.3}, {0.8, -1},   {1.5, -1}, {2, -0.45}};
}

struct SymbolLook {
  std::string_view name;
  std::string_view title;
  std::uint32_t rgb;
  Outline (*glyph)() = square;
  bool turns = false;
};

// By Symbol.
constexpr std::array<SymbolLook, static_cast<std::size_t>(Symbol::Count)> symbol_looks{{
    {"start", "Start", 0x5cf08a, arrowhead, true},
    {"deathmatch-start", "Deathmatch start", 0xb9e8c6, small_arrowhead, true},
    {"monster", "Monster", 0xff5c5c, drop, true},
    {"person", "Person", 0xf0c9a4, disc},
    {"weapon", "Weapon", 0xff9f43, triangle},
    {"ammunition", "Ammunition", 0xe6cf7a, square},
    {"health", "Health", 0x74c7ff, plus},
    {"armour", "Armour", 0x7fdcb0, shield},
    {"item", "Item", 0xc9a2ff, diamond},
    {"key", "Key", 0xffffff, key_shape},
    {"arrival", "Teleport arrival", 0xa58bff, sparkle},
    {"scenery", "Scenery", 0xaab4c0, speck},
    {"secret", "Secret", 0xf265d0, star},
    {"liquid", "Liquid", 0x2f7fd0},
    {"hazard", "Harmful floor", 0x7d9a2a},
    {"wall", "Wall", 0xdfe6ee},
    {"step", "Step", 0x9aa8b8},
    {"door", "Door", 0x45d6d0},
    {"lift", "Lift", 0x8fb4ff},
    {"trigger", "Switch or trigger", 0xd9a066},
    {"teleporter", "Teleporter", 0xa58bff},
    {"exit", "Exit", 0x5cf08a},
}};

struct KeyLook {
  std::string_view name;
  std::uint32_t rgb;
};

// By KeyColour.
constexpr auto key_looks = std::to_array<KeyLook>({{"", 0},
                                                   {"blue", 0x4d8dff},
                                                   {"yellow", 0xffe030},
                                                   {"red", 0xff3b3b},
                                                   {"green", 0x35d04b},
                                                   {"silver", 0xb8d4e8},
                                                   {"other", 0xffe030}});

const SymbolLook& look_of(Symbol symbol) { return symbol_looks[static_cast<std::size_t>(symbol)]; }

}  // namespace

std::string_view name_of(Symbol symbol) { return look_of(symbol).name; }
std::string_view name_of(KeyColour colour) { return key_looks[static_cast<std::size_t>(colour)].name; }
std::string_view title_of(Symbol symbol) { return look_of(symbol).title; }

Ink ink_of(Symbol symbol, KeyColour key) {
  return {key == KeyColour::None ? look_of(symbol).rgb : key_looks[static_cast<std::size_t>(key)].rgb};
}

Ink mixed(Ink from, Ink to, double share) {
  Ink ink;
  for (const int shift : {0, 8, 16})
    ink.rgb |= std::lround(std::lerp(from.rgb >> shift & 255, to.rgb >> shift & 255, share)) << shift;
  return ink;
}

Drawing::Shape glyph_of(Symbol symbol, Ink ink, Spot centre, double radius, double degrees) {
  const SymbolLook& look = look_of(symbol);
  const double angle = (look.turns ? degrees : 90) * std::numbers::pi / 180;
  const Spot ahead = Spot{std::cos(angle), -std::sin(angle)} * radius;
  Outline outline = look.glyph();
  for (Spot& spot : outline) spot = centre + ahead * spot.x + Spot{ahead.y, -ahead.x} * spot.y;
  return {.outlines = {std::move(outline)},
          .fill = ink,
          .stroke = {inks::paper.rgb, symbol == Symbol::Scenery ? 0 : 0.85},
          .stroke_width = radius * 0.5};
}

}  // namespace mesquite::study
