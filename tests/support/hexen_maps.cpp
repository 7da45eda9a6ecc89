#include "support/hexen_maps.hpp"

#include "base/byte_writer.hpp"

namespace mesquite::test {
namespace {

using namespace formats::doom;

constexpr std::uint16_t for_all = 0x7e7;

void write_arguments(ByteWriter& out, int special, const Arguments& args) {
  out.u8(special);
  for (const std::uint8_t argument : args) out.u8(argument);
}

}  // namespace

Wall HexenMap::trigger(int special, Arguments args, By by, bool repeats) {
  arguments_.push_back(args);
  return {.special = static_cast<std::int16_t>(special),
          .tag = static_cast<std::int16_t>(arguments_.size() - 1),
          .flags = Flags<LineFlag>::from_bits(static_cast<int>(by) << 10 | (repeats ? 512 : 0))};
}

void HexenMap::place(Thing thing) { placed_.push_back(thing); }

void HexenMap::add_polyobject(std::uint8_t number, int x, int y, std::uint8_t mirror, bool crushes) {
  const Slab slab{number, mirror, -1000, 1000 + 200 * number};
  const auto mark = [&](int type, int at_x, int at_y) {
    place({static_cast<std::int16_t>(at_x), static_cast<std::int16_t>(at_y), number, static_cast<std::int16_t>(type)});
  };
  add({.x = slab.x - 64, .y = slab.y - 64, .width = 128, .depth = 128});
  mark(3000, slab.x, slab.y);
  mark(crushes ? 3002 : 3001, x, y);
  slabs_.push_back(slab);
}

vfs::Wad HexenMap::hexen_wad() const {
  Map map = geometry();
  std::vector<Arguments> arguments = arguments_;
  for (const Slab& slab : slabs_) {
    // Anticlockwise, so that its lines face outwards.
    const std::size_t first = map.vertices.size();
    for (const auto& [x, y] : {std::pair{-8, -32}, {8, -32}, {8, 32}, {-8, 32}})
      map.vertices.add({Fixed::from_int(slab.x + x), Fixed::from_int(slab.y + y)});
    arguments.push_back({slab.number, slab.mirror});
    for (std::size_t corner = 0; corner < 4; ++corner) {
      const SideId side = map.sides.add({.upper = "-", .lower = "-", .middle = "STARTAN3", .sector = SectorId(0)});
      map.lines.add({VertexId(first + corner), VertexId(first + (corner + 1) % 4), LineFlag::Blocking, corner == 0,
                     static_cast<std::int16_t>(arguments.size() - 1), side});
    }
  }

  ByteWriter things;
  map.things.insert(map.things.end(), placed_.begin(), placed_.end());
  for (const Thing& thing : map.things) {
    things.u16(thing.tid).u16(thing.x).u16(thing.y).u16(thing.z).u16(thing.degrees).u16(thing.type);
    write_arguments(things.u16(thing.options.bits | for_all), thing.special, thing.args);
  }
  ByteWriter lines;
  for (const Line& line : map.lines) {
    write_arguments(lines.u16(line.from.index).u16(line.to.index).u16(line.flags.bits), line.special,
                    arguments[line.tag]);
    lines.u16(line.front.index).u16(line.back.index);
  }
  const vfs::Wad converted = with_lump(with_lump(wad_of(map), "THINGS", things.bytes()), "LINEDEFS", lines.bytes());
  return with_lump(converted, "BEHAVIOR", acs::behavior(scripts, strings));
}

}  // namespace mesquite::test
