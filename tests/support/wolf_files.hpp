// Wolfenstein 3D's files, made up: the packers, maps drawn in text, and whole editions with plain art.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "formats/wolf/compression.hpp"
#include "formats/wolf/map_file.hpp"

namespace mesquite::test {

Bytes pack_rlew(const formats::wolf::Words& words, std::uint16_t tag);
Bytes pack_carmack(ByteSpan bytes);
formats::wolf::HuffmanTree huffman_tree_for(ByteSpan sample);
Bytes pack_huffman(ByteSpan bytes, const formats::wolf::HuffmanTree& tree);

// From the north-west corner, in a field of walls.
//   #  wall      .  floor      ,  floor of another area    ;  the secret lift's    !  an ambush
//   |  door      -  door       G  gold door (as |)         L  lift's switch        S  secret wall
//   P  the player, facing east; a letter of `objects` is that code on the floor, or in capitals on the other area's.
formats::wolf::Map wolf_map(const std::vector<std::string>& rows, const std::map<char, int>& objects = {});

struct WolfShape {
  std::string_view extension;
  int graphics_chunks;
  int status_bar_chunk;
  int end_text_chunk;
  int sprites;
  int sounds;
  int audio_chunks;
};

inline constexpr WolfShape wolf_shareware{"WL1", 156, 98, 155, 436, 87, 288};
inline constexpr WolfShape wolf_registered{"WL6", 149, 86, 143, 436, 87, 288};
inline constexpr WolfShape spear_of_destiny{"SOD", 169, 90, 168, 421, 81, 267};

// By name. Wall N is of colour N + 32 but for a white column on its left. Sprite N is a square of colour N % 100 + 128
// in the lower middle. The ending has two pages.
using WolfFiles = std::map<std::string, Bytes>;
WolfFiles wolf_files(const WolfShape& shape, const std::vector<formats::wolf::Map>& maps);
void write_all(const WolfFiles& files, const std::filesystem::path& folder);

}  // namespace mesquite::test
