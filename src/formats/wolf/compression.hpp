// The three compressions of Wolfenstein 3D's files. Each reads only as much as it needs, and fails through its reader.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/byte_reader.hpp"

namespace mesquite::formats::wolf {

using Words = std::vector<std::uint16_t>;

// Runs of one word, each announced by `tag`.
Words expand_rlew(ByteReader& in, std::size_t word_count, std::uint16_t tag);

// Copies of earlier words, from near or far.
Bytes expand_carmack(ByteReader& in, std::size_t word_count);

// For each node, where a 0 and a 1 lead: below 256 a byte, and from there on a node. The last node is the root.
using HuffmanTree = std::array<std::array<std::uint16_t, 2>, 255>;

HuffmanTree read_huffman_tree(ByteReader& in);
Bytes expand_huffman(ByteReader& in, std::size_t size, const HuffmanTree& tree);

}  // namespace mesquite::formats::wolf
