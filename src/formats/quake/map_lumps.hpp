// What the maps of Quake and Quake II have in common: a directory of tables, faces made of edges, and a tree.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "formats/quake/bsp.hpp"
#include "formats/quake/checked_reader.hpp"

namespace mesquite::formats::quake {

inline constexpr std::string_view map_remedy = "Compile the map again, or get a fresh copy.";

// `Lump` numbers them as the directory does.
template <class Lump>
class MapLumps {
 public:
  MapLumps(const File& file, ByteSpan directory, std::span<const std::string_view> names)
      : file_name_(file.name), names_(names) {
    CheckedReader in(directory, file.name, map_remedy);
    for (const std::string_view name : names) {
      const std::size_t start = in.u32();
      const std::size_t size = in.u32();
      if (size != 0 && start + size > file.bytes.size())
        in.fail(fmt::format("it is truncated: its {} lie past its end", name));
      lumps_.push_back(size == 0 ? ByteSpan{} : file.bytes.subspan(start, size));
    }
  }

  ByteSpan bytes(Lump lump) const { return lumps_[static_cast<std::size_t>(lump)]; }

  CheckedReader reader(Lump lump) const {
    return {bytes(lump), fmt::format("{}: {}", file_name_, names_[static_cast<std::size_t>(lump)]), map_remedy};
  }

  template <class Read, class Entry = std::invoke_result_t<Read, CheckedReader&>>
  std::vector<Entry> table(Lump lump, std::size_t entry_size, Read read_entry) const {
    CheckedReader in = reader(lump);
    if (in.size() % entry_size != 0) in.fail("their size is not a whole number of entries");
    std::vector<Entry> entries;
    entries.reserve(in.size() / entry_size);
    for (std::size_t number = 0; number < in.size() / entry_size; ++number) {
      in.seek(number * entry_size);
      in.begin_entry(number);
      entries.push_back(read_entry(in));
    }
    return entries;
  }

  // Where each of the faces' edges starts.
  std::vector<Vec3> corners(std::size_t index_size) const {
    const std::vector vertices = table(Lump::Vertices, 12, [](CheckedReader& in) { return in.point(); });
    const std::vector edges = table(Lump::Edges, 2 * index_size, [&](CheckedReader& in) {
      const auto end = [&] { return index_size == 2 ? in.u16() : in.u32(); };
      return std::array{end(), end()};
    });
    return table(Lump::FaceEdges, 4, [&](CheckedReader& in) {
      const std::int64_t edge = in.i32();
      const std::uint32_t vertex = edges[in.index(std::abs(edge), edges.size(), "edge")][edge < 0 ? 1 : 0];
      return vertices[in.index(vertex, vertices.size(), "vertex")];
    });
  }

 private:
  std::string file_name_;
  std::span<const std::string_view> names_;
  std::vector<ByteSpan> lumps_;
};

LitMap::Range checked_range(const CheckedReader& in, LitMap::Range wanted, std::size_t size, std::string_view what);
LitMap::Range corner_range(const CheckedReader& in, LitMap::Range wanted, const LitMap& map);

// Ranges that overlapped freely would make a small file slow to use.
void count_use(const CheckedReader& in, std::size_t& used, LitMap::Range range, std::size_t size);

// Works out the size of its lightmap. Samples that are not all there count as none, and the face is dark.
void place_lightmap(LitMap::Face& face, const LitMap& map, bool wants_light);

void check_parents(const LitMap& map, const CheckedReader& in);

// Trees may share branches, so each node's height is worked out once. A loop shows as too great a depth.
template <class Node>
class DepthGauge {
 public:
  DepthGauge(std::span<const Node> nodes, const CheckedReader& in) : nodes_(nodes), heights_(nodes.size()), in_(in) {}

  int height_of(std::int32_t node, int depth = 0) {
    if (node < 0) return 0;
    if (depth + heights_[node] > max_tree_depth)
      in_.fail(fmt::format("its tree has a loop, or is deeper than the limit of {}", max_tree_depth));
    if (heights_[node] == 0) {
      const auto [front, back] = nodes_[node].children;
      heights_[node] = 1 + std::max(height_of(front, depth + 1), height_of(back, depth + 1));
    }
    return heights_[node];
  }

 private:
  std::span<const Node> nodes_;
  std::vector<int> heights_;
  const CheckedReader& in_;
};

}  // namespace mesquite::formats::quake
