#include "support/quake2_files.hpp"

#include <algorithm>
#include <array>

#include "base/byte_writer.hpp"

namespace mesquite::test {
namespace {

using Brush = Quake2Plan::Brush;

constexpr std::int32_t solid = 1;
constexpr std::int32_t clips = 0x30000;  // They stop players and monsters, and are not seen.

ByteWriter& put(ByteWriter& out, Vec3 point) { return out.f32(point.x).f32(point.y).f32(point.z); }

ByteWriter& put(ByteWriter& out, std::string text, std::size_t size) {
  text.resize(size);
  return out.append(bytes_of(text));
}

ByteWriter& put_bounds(ByteWriter& out, const Box& box) {
  for (const Vec3 corner : {box.low, box.high})
    out.u16(rounded(corner.x)).u16(rounded(corner.y)).u16(rounded(corner.z));
  return out;
}

Box common(const Box& a, const Box& b) { return {highest(a.low, b.low), lowest(a.high, b.high)}; }

bool overlap(const Box& a, const Box& b) {
  const Vec3 size = common(a, b).size();
  return std::min({size.x, size.y, size.z}) > 0;
}

Vec3 along(int axis) {
  Vec3 way;
  way[axis] = 1;
  return way;
}

// Cuts space at the sides of boxes, until each cell is of one kind. Faces lie where two kinds meet.
class MapCompiler {
 public:
  explicit MapCompiler(const Quake2Plan& plan) : plan_(plan) {
    cells_.push_back({.contents = solid});
    lumps_[Edges].u32(0);
  }

  Bytes compile() {
    Box all = plan_.rooms.front().box;
    for (const auto& room : plan_.rooms) all = {lowest(all.low, room.box.low), highest(all.high, room.box.high)};
    add_model(all, plan_.brushes);
    is_world_ = false;
    for (const Brush& model : plan_.models) add_model(model.box, {&model, 1});
    for (const Cell& cell : cells_) write_leaf(cell);
    write_areas();
    write_visibility();
    lumps_[Entities].append(bytes_of(plan_.entities)).u8(0);

    ByteWriter out;
    out.append(bytes_of("IBSP")).u32(38);
    for (std::size_t start = 8 + 8 * lumps_.size(); const ByteWriter& lump : lumps_) {
      out.u32(start).u32(lump.size());
      start += lump.size();
    }
    for (const ByteWriter& lump : lumps_) out.append(lump.bytes());
    return out.release();
  }

 private:
  enum Lump : std::uint8_t {
    Entities,
    Planes,
    Vertices,
    Visibility,
    Nodes,
    Surfaces,
    Faces,
    Light,
    Leaves,
    LeafFaces,
    LeafBrushes,
    Edges,
    FaceEdges,
    Models,
    Brushes,
    Sides,
    Unused,
    Areas,
    Portals,
    Count
  };

  struct Cell {
    Box box;
    std::int32_t contents = 0;
    int room = -1;
    const Brush* look = nullptr;
    std::vector<std::size_t> brushes;
    std::vector<std::size_t> faces;
  };

  std::size_t count(Lump lump, std::size_t size) const { return lumps_[lump].size() / size; }

  std::size_t add_plane(int axis, float sign, float place) {
    put(lumps_[Planes], along(axis) * sign).f32(place * sign).u32(axis + (sign < 0 ? 3 : 0));
    return count(Planes, 20) - 1;
  }

  std::size_t add_surface(const Brush& brush, int axis) {
    const std::size_t first = count(Surfaces, 76);
    const auto add = [&](const std::string& texture, std::int64_t next) {
      put(lumps_[Surfaces], along(axis == 0 ? 1 : 0)).f32(0);
      put(lumps_[Surfaces], -along(axis == 2 ? 1 : 2)).f32(0).u32(brush.flags).u32(0);
      put(lumps_[Surfaces], texture, 32).u32(next);
    };
    add(brush.texture, brush.next_texture.empty() ? -1 : static_cast<std::int64_t>(first + 1));
    if (!brush.next_texture.empty()) add(brush.next_texture, static_cast<std::int64_t>(first));
    return first;
  }

  std::size_t add_brush(const Brush& brush) {
    lumps_[Brushes].u32(count(Sides, 4)).u32(6).u32(brush.contents);
    for (int axis = 0; axis < 3; ++axis) {
      const std::size_t surface = add_surface(brush, axis);
      lumps_[Sides].u16(add_plane(axis, -1, brush.box.low[axis])).u16(surface);
      lumps_[Sides].u16(add_plane(axis, 1, brush.box.high[axis])).u16(surface);
    }
    return count(Brushes, 12) - 1;
  }

  void add_model(const Box& bounds, std::span<const Brush> brushes) {
    brushes_ = brushes;
    first_brush_ = count(Brushes, 12);
    for (const Brush& brush : brushes) add_brush(brush);
    const std::size_t first_face = count(Faces, 20);
    const std::int32_t root = divide(bounds.widened(all_axes(64)));
    put(put(put(lumps_[Models], bounds.low), bounds.high), Vec3{});
    lumps_[Models].u32(root).u32(first_face).u32(count(Faces, 20) - first_face);
  }

  std::optional<std::pair<int, float>> cut_for(const Box& space) const {
    std::vector<Box> boxes;
    for (const auto& room : plan_.rooms)
      if (is_world_) boxes.push_back(room.box);
    for (const Brush& brush : brushes_) boxes.push_back(brush.box);
    for (const Box& box : boxes) {
      for (int side = 0; side < 6 && overlap(box, space); ++side) {
        const int axis = side / 2;
        const float place = (side % 2 == 0 ? box.low : box.high)[axis];
        if (place > space.low[axis] && place < space.high[axis]) return std::pair(axis, place);
      }
    }
    return std::nullopt;
  }

  std::int32_t add_cell(const Box& space) {
    Cell cell{space};
    for (int room = 0; is_world_ && room < std::ssize(plan_.rooms); ++room)
      if (overlap(plan_.rooms[room].box, space)) cell.room = room;
    if (is_world_ && cell.room < 0) cell = {space, solid, -1, &wall_, {add_brush({space})}};
    for (std::size_t number = 0; number < brushes_.size(); ++number) {
      if (!overlap(brushes_[number].box, space)) continue;
      cell.contents |= brushes_[number].contents;
      if ((brushes_[number].contents & clips) == 0) cell.look = &brushes_[number];
      cell.brushes.push_back(first_brush_ + number);
    }
    cells_.push_back(cell);
    return ~static_cast<std::int32_t>(cells_.size() - 1);
  }

  std::int32_t divide(const Box& space) {
    const auto cut = cut_for(space);
    if (!cut) return add_cell(space);
    const auto [axis, place] = *cut;
    Box front = space;
    Box back = space;
    front.low[axis] = back.high[axis] = place;
    const std::size_t first_cell = cells_.size();
    const std::int32_t front_child = divide(front);
    const std::size_t middle_cell = cells_.size();
    const std::int32_t back_child = divide(back);
    const std::size_t plane = add_plane(axis, 1, place);
    const std::size_t first_face = count(Faces, 20);
    for (Cell& ahead : std::span(cells_).subspan(first_cell, middle_cell - first_cell)) {
      for (Cell& behind : std::span(cells_).subspan(middle_cell)) {
        add_face(ahead, behind, axis, plane, false);
        add_face(behind, ahead, axis, plane, true);
      }
    }
    lumps_[Nodes].u32(plane).u32(front_child).u32(back_child);
    put_bounds(lumps_[Nodes], space).u16(first_face).u16(count(Faces, 20) - first_face);
    return static_cast<std::int32_t>(count(Nodes, 28) - 1);
  }

  void add_face(Cell& viewer, const Cell& seen, int axis, std::size_t plane, bool is_behind) {
    const auto [low, high] = common(viewer.box, seen.box);
    const Vec3 size = high - low;
    const Vec3 across = along((axis + 1) % 3) * size[(axis + 1) % 3];
    const Vec3 up = along((axis + 2) % 3) * size[(axis + 2) % 3];
    if (size[axis] != 0 || dot(across, all_axes(1)) <= 0 || dot(up, all_axes(1)) <= 0) return;
    if ((viewer.contents & solid) != 0 || viewer.look == seen.look) return;
    viewer.faces.push_back(count(Faces, 20));
    lumps_[Faces].u16(plane).u16(is_behind ? 1 : 0).u32(count(FaceEdges, 4)).u16(4);
    const std::size_t first = count(Vertices, 12);
    for (std::size_t i = 0;
         const Vec3 corner : {low, low + (is_behind ? across : up), high, low + (is_behind ? up : across)}) {
      put(lumps_[Vertices], corner);
      lumps_[FaceEdges].u32(count(Edges, 4));
      lumps_[Edges].u16(first + i).u16(first + (i + 1) % 4);
      ++i;
    }
    const Quake2Plan::Room& room = plan_.rooms[std::max(viewer.room, 0)];
    lumps_[Faces].u16(add_surface(*(seen.look != nullptr ? seen : viewer).look, axis));
    lumps_[Faces].u32(0xFFFF'FF00U | room.style).u32(lumps_[Light].size());
    for (int left = rounded((length(across) / 16 + 3) * (length(up) / 16 + 3)); left > 0; --left)
      lumps_[Light].u8(rounded(room.light.x)).u8(rounded(room.light.y)).u8(rounded(room.light.z));
  }

  void write_leaf(const Cell& cell) {
    const int room = (cell.contents & solid) != 0 ? -1 : cell.room;
    lumps_[Leaves].u32(cell.contents).u16(room).u16(room < 0 ? 0 : plan_.rooms[room].area);
    put_bounds(lumps_[Leaves], cell.box).u16(count(LeafFaces, 2)).u16(cell.faces.size());
    lumps_[Leaves].u16(count(LeafBrushes, 2)).u16(cell.brushes.size());
    for (const std::size_t face : cell.faces) lumps_[LeafFaces].u16(face);
    for (const std::size_t brush : cell.brushes) lumps_[LeafBrushes].u16(brush);
  }

  void write_areas() {
    for (int area = 0; area <= std::ranges::max(plan_.rooms, {}, &Quake2Plan::Room::area).area; ++area) {
      const std::size_t first = count(Portals, 8);
      for (const auto& [number, from, to] : plan_.portals)
        if (from == area || to == area) lumps_[Portals].u32(number).u32(from + to - area);
      lumps_[Areas].u32(count(Portals, 8) - first).u32(first);
    }
  }

  void write_visibility() {
    ByteWriter rows;
    lumps_[Visibility].u32(plan_.rooms.size());
    for (const auto& room : plan_.rooms) {
      for (const auto* hidden : {&room.unseen, &room.unheard}) {
        lumps_[Visibility].u32(4 + 8 * plan_.rooms.size() + rows.size());
        Bytes bits((plan_.rooms.size() + 7) / 8, 0xFF);
        for (const int other : *hidden) bits[other / 8] &= ~(1 << other % 8);
        for (const std::uint8_t eight : bits) eight == 0 ? rows.u16(0x100) : rows.u8(eight);
      }
    }
    lumps_[Visibility].append(rows.bytes());
  }

  const Quake2Plan& plan_;
  const Brush wall_;
  std::array<ByteWriter, Count> lumps_;
  std::vector<Cell> cells_;
  bool is_world_ = true;
  std::span<const Brush> brushes_;
  std::size_t first_brush_ = 0;
};

}  // namespace

Bytes quake2_map(const Quake2Plan& plan) { return MapCompiler(plan).compile(); }

formats::Palette quake2_palette() {
  formats::Palette palette;
  const auto channel = [](int value, int most) { return static_cast<std::uint8_t>((value & most) * 255 / most); };
  for (int index = 0; index < 256; ++index)
    palette[index] = {channel(index, 7), channel(index >> 3, 7), channel(index >> 6, 3)};
  return palette;
}

Bytes quake2_pcx(int width, int height, ByteSpan texels) {
  ByteWriter out;
  out.u8(10)
      .u8(5)
      .u8(1)
      .u8(8)
      .u32(0)
      .u16(width - 1)
      .u16(height - 1)
      .append(Bytes(53))
      .u8(1)
      .u16(width)
      .append(Bytes(60));
  for (std::size_t at = 0, run = 0; at < texels.size(); at += run) {
    for (run = 1; run < 63 && (at + run) % width != 0 && texels[at + run] == texels[at];) ++run;
    if (run > 1 || texels[at] >= 0xC0) out.u8(0xC0 + run);
    out.u8(texels[at]);
  }
  out.u8(12);
  for (const formats::Colour colour : quake2_palette()) out.u8(colour.red).u8(colour.green).u8(colour.blue);
  return out.release();
}

Bytes quake2_pcx(int width, int height, std::uint8_t colour) {
  return quake2_pcx(width, height, Bytes(width * height, colour));
}

Bytes quake2_wal(std::uint8_t left, std::uint8_t right) {
  ByteWriter out;
  out.append(Bytes(32)).u32(32).u32(32).u32(100).u32(1124).u32(1380).u32(1444).append(Bytes(44));
  for (int side = 32; side >= 4; side /= 2)
    for (int i = 0; i < side * side; ++i) out.u8(i % side < side / 2 ? left : right);
  return out.release();
}

Bytes quake2_mesh(const std::vector<std::string>& skins, int frames) {
  const std::size_t places = 68 + 64 * skins.size();
  ByteWriter out;
  out.append(bytes_of("IDP2")).u32(8).u32(8).u32(8).u32(56).u32(skins.size()).u32(4).u32(4).u32(2).u32(0).u32(frames);
  out.u32(68).u32(places).u32(places + 16).u32(places + 40).u32(0).u32(0);
  for (const std::string& skin : skins) put(out, skin, 64);
  for (const int number : {0, 0, 7, 0, 7, 7, 0, 7, 0, 1, 2, 0, 1, 2, 0, 2, 3, 0, 2, 3}) out.u16(number);
  for (int frame = 0; frame < frames; ++frame) {
    put(put(out, Vec3{1, 2, 2}), Vec3{0, 0, static_cast<float>(8 * frame - 16)}).append(Bytes(16));
    constexpr std::uint8_t backwards = 143;  // The number of that normal.
    out.append(Bytes{0, 16, 16, backwards, 0, 0, 16, backwards, 0, 0, 0, backwards, 0, 16, 0, backwards});
  }
  return out.release();
}

Bytes quake2_sprite(const std::vector<std::string>& pictures) {
  ByteWriter out;
  out.append(bytes_of("IDS2")).u32(2).u32(pictures.size());
  for (const std::string& picture : pictures) put(out.u32(16).u32(16).u32(8).u32(8), picture, 64);
  return out.release();
}

// When all values are as likely, each one's code is its own bits, from the highest.
Bytes quake2_cinematic(int frames) {
  constexpr int pixels = 8 * 4;
  constexpr int samples = 100;
  ByteWriter out;
  out.u32(8).u32(4).u32(14 * samples).u32(2).u32(1).append(Bytes(256 * 256, 1));
  for (int frame = 0; frame < frames; ++frame) {
    out.u32(frame == 0 ? 1 : 0);
    for (const formats::Colour colour : quake2_palette())
      if (frame == 0) out.u8(colour.red).u8(colour.green).u8(colour.blue);
    out.u32(4 + pixels).u32(pixels);
    for (int i = 0; i < pixels; ++i) {
      int code = 0;
      for (int bit = 0; bit < 8; ++bit) code = code << 1 | ((i + frame) >> bit & 1);
      out.u8(code);
    }
    for (int i = 0; i < samples; ++i) out.u16(frame * samples + i);
  }
  return out.u32(2).release();
}

NamedFiles quake2_art() {
  constexpr std::uint8_t grey = 3 | 3 << 3 | 1 << 6;
  NamedFiles files{{"pics/colormap.pcx", quake2_pcx(256, 320, 0)}, {"pics/conchars.pcx", quake2_pcx(128, 128, 254)},
                   {"textures/wall.wal", quake2_wal(grey, grey)},  {"textures/red.wal", quake2_wal(7, 7)},
                   {"textures/green.wal", quake2_wal(56, 56)},     {"textures/blue.wal", quake2_wal(192, 192)},
                   {"models/square.md2", quake2_mesh()},           {"models/skin.pcx", quake2_pcx(8, 8, 7)},
                   {"sprites/spot.sp2", quake2_sprite()},          {"sprites/spot.pcx", quake2_pcx(16, 16, 56)}};
  for (std::uint8_t colour = 193; const std::string side : {"rt", "lf", "bk", "ft", "up", "dn"})
    files["env/unit1_" + side + ".pcx"] = quake2_pcx(4, 4, colour++);
  return files;
}

}  // namespace mesquite::test
