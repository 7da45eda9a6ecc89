// Puts the sun's light into the finest colours, and makes up those that no image gives from height and slope.
#pragma once

#include "terrain/build/field.hpp"
#include "terrain/build/recipe.hpp"
#include "terrain/build/relief.hpp"

namespace mesquite::terrain {

class Painter {
 public:
  // The draft has all its heights.
  Painter(const Draft& draft, const Recipe& recipe, WorkerPool& pool);

  // Of pages, from the top down.
  void move_to_row(int row);
  // A page of that row, from any thread. Zeros are made up.
  void paint(Cell page, Page& colours) const;

 private:
  struct Ground;

  Spread spread(int page, int texels, int cells) const;
  Ground ground_at(int x, int y) const;

  const Header& header_;
  const Recipe& recipe_;
  WorkerPool& pool_;
  Relief relief_;
  float lowest_;
  float highest_;
};

}  // namespace mesquite::terrain
