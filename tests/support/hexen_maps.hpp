// Small maps in Hexen's format, made of a MapBuilder's rooms.
#pragma once

#include <string>
#include <vector>

#include "support/acs_builder.hpp"
#include "support/map_builder.hpp"

namespace mesquite::test {

class HexenMap : public MapBuilder {
 public:
  using Arguments = formats::doom::Arguments;
  using MapBuilder::MapBuilder;

  enum class By : std::uint8_t { Crossing, Use, Monster, Impact, Push };

  std::vector<acs::Script> scripts;
  std::vector<std::string> strings;

  // For `between` and `wall`.
  Wall trigger(int special, Arguments args, By by = By::Use, bool repeats = false);
  // For every skill, class and kind of game. Its position is the map's own.
  void place(formats::doom::Thing thing);
  // A slab 16 units wide and 64 deep, which turns about its middle and starts there.
  void add_polyobject(std::uint8_t number, int x, int y, std::uint8_t mirror = 0, bool crushes = false);

  // Without nodes.
  vfs::Wad hexen_wad() const;

 private:
  struct Slab {
    std::uint8_t number;
    std::uint8_t mirror;
    int x;
    int y;
  };

  std::vector<Arguments> arguments_{{}};  // By the tag that stands for them.
  std::vector<formats::doom::Thing> placed_;
  std::vector<Slab> slabs_;
};

}  // namespace mesquite::test
