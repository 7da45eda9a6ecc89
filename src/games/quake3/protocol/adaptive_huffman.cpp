#include "games/quake3/protocol/adaptive_huffman.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

namespace mesquite::games::quake3 {
namespace {

using Bits = std::vector<bool>;

constexpr std::size_t header_size = 2;

// Both ends grow the same tree from the bytes so far. A byte not yet seen is sent as the way to a leaf without weight,
// and then as it is.
class Tree {
 public:
  void encode(std::uint8_t byte, Bits& bits) const {
    const std::size_t start = bits.size();
    for (int node = leaves_[byte]; nodes_[node].parent != none; node = nodes_[node].parent) {
      bits.push_back(nodes_[nodes_[node].parent].children[1] == node);
    }
    std::reverse(bits.begin() + static_cast<std::ptrdiff_t>(start), bits.end());
    if (leaves_[byte] != unseen) return;
    for (int bit = 7; bit >= 0; --bit) bits.push_back(((byte >> bit) & 1) != 0);
  }

  std::uint8_t decode(auto&& next_bit) const {
    int node = root_;
    while (nodes_[node].children[0] != none) node = nodes_[node].children[next_bit()];
    if (node != unseen) return nodes_[node].byte;
    int byte = 0;
    for (int bit = 0; bit < 8; ++bit) byte = byte * 2 + next_bit();
    return static_cast<std::uint8_t>(byte);
  }

  void count(std::uint8_t byte) {
    if (leaves_[byte] != unseen) {
      add_weight(leaves_[byte]);
      return;
    }
    const int above = nodes_[unseen].parent;
    const int fork = static_cast<int>(nodes_.size());
    const int leaf = leaves_[byte] = fork + 1;
    link_to(unseen) = fork;
    nodes_[unseen].parent = fork;
    nodes_.push_back({.parent = above, .children = {unseen, leaf}, .weight = 1, .rank = ranking_.size()});
    nodes_.push_back({.parent = fork, .weight = 1, .rank = ranking_.size() + 1, .byte = byte});
    ranking_.insert(ranking_.end(), {fork, leaf});
    if (above != none) add_weight(above);
  }

 private:
  static constexpr int none = -1;
  static constexpr int unseen = 0;

  struct Node {
    int parent = none;
    std::array<int, 2> children = {none, none};
    int weight = 0;
    std::size_t rank = 0;
    std::uint8_t byte = 0;
  };

  int& link_to(int node) {
    if (nodes_[node].parent == none) return root_;
    auto& siblings = nodes_[nodes_[node].parent].children;
    return siblings[siblings[0] == node ? 0 : 1];
  }

  void swap_ranks(int a, int b) {
    std::swap(ranking_[nodes_[a].rank], ranking_[nodes_[b].rank]);
    std::swap(nodes_[a].rank, nodes_[b].rank);
  }

  // A node first takes the place of the foremost of its weight, which keeps the ranking in order.
  void add_weight(int node) {
    const int weight = nodes_[node].weight;
    const int foremost =
        *std::ranges::partition_point(ranking_, [&](int other) { return nodes_[other].weight > weight; });
    if (foremost != node && foremost != nodes_[node].parent) {
      std::swap(link_to(node), link_to(foremost));
      std::swap(nodes_[node].parent, nodes_[foremost].parent);
    }
    swap_ranks(node, foremost);
    ++nodes_[node].weight;
    const int parent = nodes_[node].parent;
    if (parent == none) return;
    add_weight(parent);
    if (nodes_[parent].rank == nodes_[node].rank + 1) swap_ranks(node, parent);
  }

  std::vector<Node> nodes_ = {Node{}};
  std::vector<int> ranking_;  // Of those with weight, the heaviest first.
  std::array<int, 256> leaves_{};
  int root_ = unseen;
};

}  // namespace

Bytes compress_adaptively(ByteSpan plain) {
  plain = plain.first(std::min(plain.size(), max_adaptive_size));
  Tree tree;
  Bits bits;
  for (const std::uint8_t byte : plain) {
    tree.encode(byte, bits);
    tree.count(byte);
  }
  Bytes packed(header_size + bits.size() / 8 + 1);
  packed[0] = static_cast<std::uint8_t>(plain.size() >> 8);
  packed[1] = static_cast<std::uint8_t>(plain.size());
  for (std::size_t bit = 0; bit < bits.size(); ++bit) packed[header_size + bit / 8] |= (bits[bit] ? 1 : 0) << (bit % 8);
  return packed;
}

std::optional<Bytes> expand_adaptively(ByteSpan packed) {
  if (packed.size() < header_size) return {};
  const std::size_t size = std::size_t{packed[0]} * 256 + packed[1];
  if (size > max_adaptive_size) return {};
  std::size_t position = header_size * 8;
  const auto next_bit = [&] {
    const std::size_t bit = position++;
    return bit / 8 < packed.size() ? (packed[bit / 8] >> (bit % 8)) & 1 : 0;
  };
  Tree tree;
  Bytes plain;
  while (plain.size() < size) {
    tree.count(plain.emplace_back(tree.decode(next_bit)));
    if (position > packed.size() * 8) return {};
  }
  return plain;
}

}  // namespace mesquite::games::quake3
