#include "support/quake_files.hpp"

#include <cstdlib>
#include <stdexcept>

#include <fmt/core.h>

#include "base/byte_writer.hpp"
#include "base/vec3.hpp"
#include "support/test_files.hpp"
#include "support/test_sounds.hpp"

namespace mesquite::test {
namespace {

ByteWriter& write_point(ByteWriter& out, Vec3 point) { return out.f32(point.x).f32(point.y).f32(point.z); }

ByteWriter& write_padded(ByteWriter& out, std::string_view text, std::size_t size) {
  return out.append(bytes_of(text)).append(Bytes(size - text.size()));
}

class MapWriter {
 public:
  explicit MapWriter(bool is_wide) : is_wide_(is_wide) {}

  Bytes write(std::string_view entities) {
    lumps_[Entities].append(bytes_of(entities)).u8(0);
    write_texture();
    add_part({{{{-512, -512, 0}, {512, 512, 256}}, solid, true},
              {{{128, -512, 0}, {512, -256, 16}}, solid},
              {{{-512, -512, 0}, {-384, -256, 64}}, solid},
              {{{-512, 256, 0}, {-256, 512, 128}}, water}});
    add_part({{{{256, 256, 0}, {384, 384, 8}}, solid}});
    add_part({{{{448, -64, 0}, {512, 64, 128}}, solid}});
    for (int face = 0; face < 6; ++face) index(lumps_[LeafFaces], face);
    for (const int contents : {solid, empty, water}) {
      bounds(lumps_[Leaves].u32(contents).u32(-1));
      index(index(lumps_[Leaves], 0), contents == solid ? 0 : 6).u32(contents == water ? 255 : 0);
    }
    for (const Node& node : nodes_) {
      bounds(index(index(lumps_[Nodes].u32(node.plane), node.children[0]), node.children[1]));
      index(index(lumps_[Nodes], node.face), node.face_count);
    }
    for (const Node& node : clip_nodes_)
      index(index(lumps_[ClipNodes].u32(node.plane), node.children[0]), node.children[1]);
    lumps_[Light].append(Bytes(65 * 65, 128));

    ByteWriter out;
    is_wide_ ? out.append(bytes_of("BSP2")) : out.u32(29);
    for (std::size_t start = 4 + 8 * lumps_.size(); const ByteWriter& lump : lumps_)
      out.u32(std::exchange(start, start + lump.size())).u32(lump.size());
    for (const ByteWriter& lump : lumps_) out.append(lump.bytes());
    return out.release();
  }

 private:
  // clang-format off
  enum Lump : std::uint8_t {
    Entities, Planes, Textures, Vertices, Visibility, Nodes, TextureInfo, Faces, Light, ClipNodes, Leaves, LeafFaces,
    Edges, FaceEdges, Models
  };
  // clang-format on
  static constexpr int empty = -1;
  static constexpr int solid = -2;
  static constexpr int water = -3;

  struct Block {
    Box box;
    int contents;
    bool is_inside_out = false;
  };

  struct Node {
    int plane = 0;
    std::array<int, 2> children{};
    int face = 0;
    int face_count = 0;
  };

  ByteWriter& index(ByteWriter& out, int value) const { return is_wide_ ? out.u32(value) : out.u16(value); }

  void bounds(ByteWriter& out) const {
    for (int side = 0; side < 6; ++side) is_wide_ ? out.f32(side < 3 ? -600 : 600) : out.u16(side < 3 ? -600 : 600);
  }

  // Sides 0 to 2 are the low ones.
  int add_plane(const Box& box, int side) {
    Vec3 normal;
    normal[side % 3] = 1;
    write_point(lumps_[Planes], normal).f32((side < 3 ? box.low : box.high)[side % 3]).u32(side % 3);
    return static_cast<int>(lumps_[Planes].size() / 20) - 1;
  }

  void write_texture() {
    ByteWriter& out = lumps_[Textures];
    write_padded(out.u32(1).u32(8), "wall", 16).u32(16).u32(16).u32(40).u32(296).u32(360).u32(376);
    for (int texel = 0; texel < 340; ++texel) out.u8(40 + texel * 7 % 160);
    for (int axis = 0; axis < 3; ++axis) {
      for (const int along : {1, 2}) {
        Vec3 direction;
        direction[(axis + along) % 3] = 1;
        write_point(lumps_[TextureInfo], direction).f32(0);
      }
      lumps_[TextureInfo].u32(0).u32(0);
    }
  }

  // Its corners go clockwise.
  void add_face(const Block& block, int side) {
    const int axis = side % 3;
    const bool faces_down = (side < 3) != block.is_inside_out;
    const int first = static_cast<int>(lumps_[FaceEdges].size() / 4);
    for (int corner = 0; corner < 4; ++corner) {
      Vec3 point = side < 3 ? block.box.low : block.box.high;
      const int across = (axis + (faces_down ? 1 : 2)) % 3;
      const int along = (axis + (faces_down ? 2 : 1)) % 3;
      point[across] = (corner == 1 || corner == 2 ? block.box.high : block.box.low)[across];
      point[along] = (corner >= 2 ? block.box.high : block.box.low)[along];
      write_point(lumps_[Vertices], point);
      index(index(lumps_[Edges], first + corner), first + (corner + 1) % 4);
      lumps_[FaceEdges].u32(first + corner);
    }
    ByteWriter& out = index(index(lumps_[Faces], add_plane(block.box, side)), faces_down).u32(first);
    index(index(out, 4), axis).u32(0xFFFFFF00).u32(0);
  }

  // Each block is six planes, with the rest of the blocks outside each. `mover` is the box that the hull is for.
  int add_tree(std::span<const Block> blocks, const Box& mover, std::optional<int> first_face = std::nullopt) {
    const bool is_for_points = mover == Box{};
    const auto leaf = [&](int contents) {
      return !is_for_points ? contents : contents == solid ? -1 : contents == empty ? -2 : -3;
    };
    if (blocks.empty() || (!is_for_points && blocks.front().contents == water)) return leaf(empty);
    const auto& [box, contents, is_inside_out] = blocks.front();
    const Box grown = is_inside_out ? Box{box.low - mover.low, box.high - mover.high}
                                    : Box{box.low - mover.high, box.high - mover.low};
    std::vector<Node>& nodes = is_for_points ? nodes_ : clip_nodes_;
    const int first = static_cast<int>(nodes.size());
    nodes.resize(first + 6);
    for (int side = 0; side < 6; ++side) {
      const int outside = is_inside_out ? leaf(solid) : add_tree(blocks.subspan(1), mover);
      const int inside = side < 5        ? first + side + 1
                         : is_inside_out ? add_tree(blocks.subspan(1), mover)
                                         : leaf(contents);
      nodes[first + side] = {add_plane(grown, side),
                             side < 3 ? std::array{inside, outside} : std::array{outside, inside},
                             first_face.value_or(0) + side, first_face ? 1 : 0};
    }
    return first;
  }

  void add_part(const std::vector<Block>& blocks) {
    const int first_face = static_cast<int>(lumps_[FaceEdges].size() / 16);
    for (int side = 0; side < 6; ++side) add_face(blocks.front(), side);
    ByteWriter& out =
        write_point(write_point(write_point(lumps_[Models], blocks.front().box.low), blocks.front().box.high), {});
    out.u32(add_tree(blocks, {}, first_face));
    const int player_hull = add_tree(blocks, {{-16, -16, -24}, {16, 16, 32}});
    out.u32(player_hull).u32(add_tree(blocks, {{-32, -32, -24}, {32, 32, 64}})).u32(0).u32(2).u32(first_face).u32(6);
  }

  bool is_wide_;
  std::array<ByteWriter, 15> lumps_;
  std::vector<Node> nodes_;
  std::vector<Node> clip_nodes_;
};

Bytes status_art() {
  Bytes font(128 * 128);
  for (std::size_t pixel = 0; pixel < font.size(); ++pixel) font[pixel] = pixel * 13 % 7 < 3 ? 15 : 0;
  const NamedFiles lumps{{"CONCHARS", font},
                         {"SBAR", quake_picture(320, 24, 30)},
                         {"IBAR", quake_picture(320, 24, 31)},
                         {"NUM_1", quake_picture(24, 24, 32)},
                         {"INV_SSHOTGUN", quake_picture(24, 16, 33)}};
  ByteWriter body;
  ByteWriter directory;
  for (const auto& [name, bytes] : lumps) {
    write_padded(directory.u32(12 + body.size()).u32(bytes.size()).u32(bytes.size()).u32(0), name, 16);
    body.append(bytes);
  }
  return ByteWriter()
      .append(bytes_of("WAD2"))
      .u32(lumps.size())
      .u32(12 + body.size())
      .append(body.bytes())
      .append(directory.bytes())
      .release();
}

}  // namespace

Bytes quake_map(std::string_view entities, bool is_bsp2) { return MapWriter(is_bsp2).write(entities); }

std::string quake_entities(std::string_view next_map, std::string_view more) {
  return fmt::format(R"({{ "classname" "worldspawn" "message" "The Hall" "sounds" "2" }}
{{ "classname" "info_player_start" "origin" "0 0 25" }}
{{ "classname" "weapon_gun" "origin" "200 0 24" }}
{{ "classname" "func_lift" "model" "*1" }}
{{ "classname" "trigger_exit" "model" "*2" "map" "{}" }}
{})",
                     next_map, more);
}

Bytes quake_mesh() {
  ByteWriter out;
  write_point(write_point(out.append(bytes_of("IDPO")).u32(6), all_axes(0.125F)), all_axes(-16)).append(Bytes(16));
  out.u32(1).u32(8).u32(8).u32(4).u32(4).u32(2).u32(0).u32(0).f32(1);
  out.u32(1).u32(2).f32(0.1F).f32(0.2F).append(Bytes(64, 20)).append(Bytes(64, 100));
  for (int vertex = 0; vertex < 4; ++vertex) out.u32(vertex == 0 ? 32 : 0).u32(vertex).u32(2 * vertex);
  for (const auto& [a, b, c] : {std::array{0, 1, 2}, {0, 3, 1}, {0, 2, 3}, {1, 3, 2}})
    out.u32(b != 3).u32(a).u32(b).u32(c);
  const auto write_pose = [&](std::uint8_t size) {
    out.append(Bytes(24)).append(Bytes{0, 0, 0, 0, size, 0, 0, 1, 0, size, 0, 2, 0, 0, size, 5});
  };
  out.u32(0);
  write_pose(255);
  out.u32(1).u32(2).append(Bytes(8)).f32(0.1F).f32(0.3F);
  write_pose(128);
  write_pose(64);
  return out.release();
}

Bytes quake_sprite() {
  ByteWriter out;
  out.append(bytes_of("IDSP")).u32(1).u32(2).f32(8).u32(8).u32(8).u32(1).f32(0).u32(0);
  return out.u32(0).u32(-4).u32(4).append(quake_picture(8, 8, 250)).release();
}

Bytes quake_picture(int width, int height, std::uint8_t colour) {
  return ByteWriter().u32(width).u32(height).append(Bytes(width * height, colour)).release();
}

// It loops from sample 100, for 500 samples.
Bytes quake_looping_sound() {
  ByteWriter out;
  out.append(wav_file(sine_wave(441, 0.5, 0.1, 11025), 11025));
  out.append(bytes_of("cue ")).u32(28).u32(1).u32(1).u32(100).append(bytes_of("data")).u32(0).u32(0).u32(100);
  return out.append(bytes_of("LIST"))
      .u32(32)
      .append(bytes_of("adtlltxt"))
      .u32(20)
      .u32(1)
      .u32(500)
      .append(bytes_of("mark"))
      .u32(0)
      .u32(0)
      .release();
}

Bytes make_pak(const NamedFiles& files) {
  ByteWriter body;
  ByteWriter directory;
  for (const auto& [name, bytes] : files) {
    write_padded(directory, name, 56).u32(12 + body.size()).u32(bytes.size());
    body.append(bytes);
  }
  return ByteWriter()
      .append(bytes_of("PACK"))
      .u32(12 + body.size())
      .u32(directory.size())
      .append(body.bytes())
      .append(directory.bytes())
      .release();
}

// Its one function returns at once, and every entry point is that. It has the field `origin`.
Bytes idle_progs() {
  using namespace std::string_view_literals;
  constexpr std::string_view strings = "\0idle\0origin\0"sv;
  ByteWriter out;
  out.u32(6).u32(5927).u32(60).u32(2).u32(76).u32(0).u32(76).u32(1).u32(84).u32(2).u32(156).u32(strings.size());
  out.u32(156 + strings.size()).u32(92).u32(105);
  out.append(Bytes(16)).u16(3).u16(10).u32(6).append(Bytes(36)).u32(1).append(Bytes(12)).u32(1).append(Bytes(16));
  out.append(bytes_of(strings));
  for (int word = 0; word < 92; ++word) out.u32(word >= 82 ? 1 : 0);
  return out.release();
}

// NOLINTBEGIN(bugprone-command-processor): the compiler is another program.
bool has_quakec_compiler() { return std::system("command -v fteqcc >/dev/null") == 0; }

Bytes compile_quakec(std::string_view source) {
  const ScratchFolder folder;
  for (const char* name : {"system.qc", "game.qc"})
    folder.write(name, read_file(std::filesystem::path(MESQUITE_SOURCE_DIR) / "tests/support/quakec" / name).bytes);
  folder.write("trial.qc", bytes_of(source));
  folder.write("progs.src", bytes_of("progs.dat\nsystem.qc\ngame.qc\ntrial.qc\n"));
  if (std::system(fmt::format("cd '{}' && fteqcc -O0 >log 2>&1 </dev/null", folder.path().string()).c_str()) != 0)
    throw std::runtime_error(std::string(as_text(read_file(folder.path() / "log").bytes)));
  const File progs = read_file(folder.path() / "progs.dat");
  return {progs.bytes.begin(), progs.bytes.end()};
}
// NOLINTEND(bugprone-command-processor)

NamedFiles quake_game(Bytes progs, std::string_view more_entities) {
  Bytes palette;
  Bytes light_tables;
  for (int index = 0; index < 256; ++index) palette.insert(palette.end(), 3, index);
  for (int row = 0; row < 64; ++row) {
    for (int index = 0; index < 256; ++index)
      light_tables.push_back(index >= 224 ? index : std::min(index * (63 - row) / 32, 223));
  }
  const auto text = [](std::string_view words) { return Bytes(words.begin(), words.end()); };
  return {{"gfx/palette.lmp", palette},
          {"gfx/colormap.lmp", light_tables},
          {"gfx/conback.lmp", quake_picture(32, 20, 60)},
          {"gfx/menudot1.lmp", quake_picture(16, 20, 61)},
          {"gfx.wad", status_art()},
          {"quake.rc", text("exec default.cfg\nexec config.cfg\nexec autoexec.cfg\nstuffcmds\n")},
          {"default.cfg", text("unbindall\nbind a +lookup\nbind t messagemode\n")},
          {"progs.dat", std::move(progs)},
          {"progs/player.mdl", quake_mesh()},
          {"progs/spark.spr", quake_sprite()},
          {"sound/shot.wav", wav_file(sine_wave(880, 0.5, 0.1, 11025), 11025)},
          {"sound/hum.wav", quake_looping_sound()},
          {"maps/start.bsp", quake_map(quake_entities("second", more_entities))},
          {"maps/second.bsp", quake_map(quake_entities("start", more_entities), true)}};
}

vfs::FileTree tree_of(const NamedFiles& files) {
  vfs::FileTree tree;
  tree.add_pak(File::holding("pak0.pak", make_pak(files)));
  return tree;
}

}  // namespace mesquite::test
