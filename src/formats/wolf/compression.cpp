#include "formats/wolf/compression.hpp"

#include <algorithm>

namespace mesquite::formats::wolf {
namespace {

constexpr std::uint8_t near_copy = 0xa7;
constexpr std::uint8_t far_copy = 0xa8;
constexpr std::uint16_t first_node = 256;

}  // namespace

Words expand_rlew(ByteReader& in, std::size_t word_count, std::uint16_t tag) {
  Words words;
  while (words.size() < word_count) {
    std::uint16_t word = in.u16();
    std::size_t repeats = 1;
    if (word == tag) {
      repeats = in.u16();
      word = in.u16();
    }
    words.insert(words.end(), std::min(repeats, word_count - words.size()), word);
  }
  return words;
}

Bytes expand_carmack(ByteReader& in, std::size_t word_count) {
  Bytes bytes;
  while (bytes.size() < 2 * word_count) {
    const std::uint8_t count = in.u8();
    const std::uint8_t kind = in.u8();
    if (kind != near_copy && kind != far_copy) {
      bytes.insert(bytes.end(), {count, kind});
    } else if (count == 0) {
      // A word that only looks like a copy.
      bytes.insert(bytes.end(), {in.u8(), kind});
    } else {
      const std::size_t from = kind == near_copy ? bytes.size() - 2 * std::size_t{in.u8()} : 2 * std::size_t{in.u16()};
      if (from >= bytes.size()) in.fail("it copies from outside what has been unpacked");
      for (std::size_t i = 0; i < 2 * std::size_t{count}; ++i) bytes.push_back(bytes[from + i]);
    }
  }
  bytes.resize(2 * word_count);
  return bytes;
}

HuffmanTree read_huffman_tree(ByteReader& in) {
  HuffmanTree tree;
  for (auto& node : tree) {
    for (std::uint16_t& branch : node) {
      branch = in.u16();
      if (branch >= first_node + tree.size()) in.fail("a code leads outside the dictionary");
    }
  }
  return tree;
}

Bytes expand_huffman(ByteReader& in, std::size_t size, const HuffmanTree& tree) {
  Bytes bytes;
  std::size_t node = tree.size() - 1;
  while (bytes.size() < size) {
    const std::uint8_t bits = in.u8();
    for (int bit = 0; bit < 8 && bytes.size() < size; ++bit) {
      const std::uint16_t branch = tree[node][bits >> bit & 1];
      if (branch < first_node) bytes.push_back(static_cast<std::uint8_t>(branch));
      node = branch < first_node ? tree.size() - 1 : branch - first_node;
    }
  }
  return bytes;
}

}  // namespace mesquite::formats::wolf
