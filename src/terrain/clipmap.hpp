// The part of one layer that is in memory: for each level, a window of pages around the viewer. A page's place in its
// window is its position modulo the window's size, so moving replaces the pages left behind and shifts nothing.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "terrain/layout.hpp"

namespace mesquite::terrain {

// Places are in the finest level's texels, from its corner.
class Clipmap {
 public:
  struct Slot {
    std::optional<Cell> page;
    std::uint32_t changes = 0;  // For those who keep a copy.
  };

  struct Level {
    Cell size;    // In texels.
    Cell pages;   // That the level has.
    Cell window;  // In pages, as is the next.
    Cell origin;
    std::vector<Slot> slots;
    // An extra column and row repeat the first, so that filtering never has to wrap.
    std::vector<std::uint32_t> texels;
    // All of the level within this many of its texels from the viewer, each way, is there. After a late page has come,
    // it grows back over a moment.
    double reach = 0;

    Cell wrap() const { return {window.x * page_side, window.y * page_side}; }
    int stride() const { return wrap().x + 1; }
    int slot_of(Cell page) const { return page.y % window.y * window.x + page.x % window.x; }
    bool holds(Cell page) const { return slots[slot_of(page)].page == page; }
    bool spans(Cell page) const;
  };

  // For each level, the side of its window in pages, which is at least 2.
  Clipmap(Layer layer, const Pyramid& pyramid, std::span<const int> windows);
  static std::size_t bytes_for(const Pyramid& pyramid, std::span<const int> windows);

  std::span<const Level> levels() const { return levels_; }
  Place centre() const { return centre_; }

  void centre_on(Place place);
  // Those that a level would lack if it were centred there, nearest first.
  void add_missing(int level, Place place, std::vector<PageId>& pages) const;
  // Its level's window spans it.
  void insert(PageId id, const Page& page);
  // After moving and inserting. Returns whether every level from `finest` up has its full reach.
  bool update_reach(double seconds, int finest);

 private:
  double reach_allowed(int level) const;

  Layer layer_;
  std::vector<Level> levels_;
  Place centre_;
};

}  // namespace mesquite::terrain
