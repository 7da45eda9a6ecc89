#include "games/quake3/protocol/out_of_band.hpp"

#include <random>

#include <gtest/gtest.h>

#include "games/quake3/protocol/adaptive_huffman.hpp"
#include "support/test_files.hpp"

namespace mesquite::games::quake3 {
namespace {

constexpr std::string_view user_info =
    R"(\name\UnnamedPlayer\rate\25000\snaps\20\model\sarge\headmodel\sarge\protocol\71\qport\1234\challenge\-5550123)";

TEST(OutOfBand, AConnectPacketIsByteForByteWhatIoquake3Makes) {
  const Bytes packed = {0x00, 0x6F, 0x44, 0x74, 0xB0, 0x8B, 0x21, 0x6C, 0xC7, 0x94, 0x50, 0xCD, 0xEF, 0x09, 0x26, 0x44,
                        0x41, 0xD8, 0xEC, 0xF1, 0x0C, 0x70, 0x72, 0xBA, 0xC7, 0xA5, 0x56, 0x98, 0x0C, 0x56, 0x86, 0x41,
                        0xC4, 0x08, 0xCE, 0x08, 0xE1, 0x70, 0x4F, 0xDF, 0xF8, 0x63, 0xAF, 0xF4, 0xF5, 0x99, 0x17, 0xE6,
                        0xAC, 0xC4, 0x82, 0x9C, 0x94, 0xA3, 0xC7, 0x89, 0x98, 0xFA, 0x2B, 0xC2, 0x25, 0x3B, 0x8C, 0xDF,
                        0xDD, 0x09, 0xFB, 0x01, 0xE3, 0x7C, 0x1C, 0xFF, 0xF2, 0x6F, 0xDD, 0xAF, 0x83, 0xB9, 0x81, 0x65,
                        0xC7, 0x06, 0x2F, 0xEA, 0x31, 0xAE, 0x86, 0xB6, 0xF1, 0x17, 0xB7, 0x15, 0xF5, 0x18};
  const Bytes packet = connect_packet(user_info);
  EXPECT_EQ(as_text(packet).substr(0, 12),
            "\xFF\xFF\xFF\xFF"
            "connect ");
  EXPECT_EQ(Bytes(packet.begin() + 12, packet.end()), packed);
  EXPECT_EQ(read_out_of_band(packet).value().line, "connect \"" + std::string(user_info) + '"');
}

TEST(OutOfBand, TheFirstLineIsTheCommandAndTheRestIsKept) {
  const OutOfBand packet = read_out_of_band(out_of_band_packet("print 100%\nfull\n")).value();
  EXPECT_EQ(packet.line, "print 100.");
  EXPECT_EQ(packet.rest, "full\n");
  EXPECT_FALSE(read_out_of_band(bytes_of("\xFF\xFF\xFFprint")));
  EXPECT_FALSE(read_out_of_band(out_of_band_packet("connect \"plain\"")));
}

TEST(AdaptiveHuffman, AnyBytesComeBackAndDamageIsSafe) {
  std::mt19937 random(1);
  for (int round = 0; round < 300; ++round) {
    Bytes plain(random() % 700);
    const unsigned variety = 1 + random() % 256;
    for (std::uint8_t& byte : plain) byte = static_cast<std::uint8_t>(random() % variety);
    const Bytes packed = compress_adaptively(plain);
    ASSERT_EQ(expand_adaptively(packed), plain) << round;
    ASSERT_LE(expand_adaptively(test::damaged(packed, random)).value_or(Bytes()).size(), max_adaptive_size);
    if (packed.size() > 8) {
      ASSERT_FALSE(expand_adaptively(ByteSpan(packed).first(packed.size() / 2)));
    }
  }
}

}  // namespace
}  // namespace mesquite::games::quake3
