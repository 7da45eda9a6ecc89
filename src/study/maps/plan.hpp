// A map of any game from above, in its own units, with y to the north.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "study/maps/drawing.hpp"
#include "study/maps/symbols.hpp"

namespace mesquite::game {
class Content;
}

namespace mesquite::study {

struct Plan {
  struct Floor {
    Outline outline;
    double height = 0;
    std::optional<Symbol> kind;  // A liquid or a hazard.
    bool has_border = false;     // In a map that has no lines to show where its floors end.
  };

  struct Zone {
    Symbol symbol = Symbol::Secret;
    std::vector<Outline> outlines;
    KeyColour key = KeyColour::None;
    std::string note;
  };

  struct Edge {
    Symbol symbol = Symbol::Wall;
    Spot from;
    Spot to;
    KeyColour key = KeyColour::None;
  };

  struct Mark {
    Symbol symbol = Symbol::Scenery;
    Spot at;
    double degrees = 90;  // Anticlockwise from the east.
    KeyColour key = KeyColour::None;
    std::string note;
  };

  struct Cut {
    Spot from;
    Spot to;
    int depth = 0;  // In the tree.
  };

  struct Route {
    std::string name;
    Outline spots;  // One for each step.
  };

  std::string name;   // As a game's progress names the map.
  std::string title;  // What its maker called it, if that is known.
  std::string game;
  std::string_view units = "units";
  double body_radius = 16;  // A player's.
  bool counts_southwards = false;

  std::vector<Floor> floors;
  std::vector<Zone> zones;
  std::vector<Edge> edges;
  std::vector<Mark> marks;
  std::vector<Cut> cuts;
  std::vector<Route> routes;

  // From a place as the game gives it.
  Spot spot_of(const std::array<double, 3>& origin) const {
    return {origin[0], counts_southwards ? -origin[1] : origin[1]};
  }
  // Of things, or of secrets.
  std::size_t count(Symbol symbol) const;
};

struct PlanOptions {
  std::string map;           // The first if it is empty.
  std::optional<int> skill;  // As the game numbers it. Then only the things that a lone player meets are shown.
  bool has_partition = false;
  bool has_things = true;
};

// Throws DataError.
Plan survey(const game::Content& content, const PlanOptions& options);

// With a title and a legend, unless that leaves too little room. It is no larger than this.
Drawing draw(const Plan& plan, int width, int height);

}  // namespace mesquite::study
