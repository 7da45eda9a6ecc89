#include "formats/doom/sound_lump.hpp"

#include <limits>

#include <gtest/gtest.h>

#include "base/byte_writer.hpp"
#include "formats/recording.hpp"
#include "support/test_files.hpp"
#include "support/test_sounds.hpp"

namespace mesquite::formats::doom {
namespace {

using Samples = std::vector<std::int16_t>;

Bytes dmx_lump(const Bytes& levels, int sample_rate = 11025) {
  const Bytes padding(16, 7);
  return ByteWriter()
      .u16(3)
      .u16(sample_rate)
      .u32(levels.size() + 32)
      .append(padding)
      .append(levels)
      .append(padding)
      .release();
}

Sound read(const Bytes& bytes) { return read_sound({"DSPISTOL", bytes, "mod.wad"}); }

void expect_refusal(const Bytes& bytes, const std::string& cause) {
  const std::string error = test::data_error_from([&] { read(bytes); });
  EXPECT_TRUE(error.starts_with("mod.wad: DSPISTOL: " + cause)) << error;
}

TEST(SoundLump, LosesItsPaddingAndGainsASign) {
  Bytes levels(20, 128);
  levels.front() = 0;
  levels.back() = 255;
  Samples expected(20);
  expected.front() = -32768;
  expected.back() = 32512;

  const Sound sound = read(dmx_lump(levels, 22050));
  EXPECT_EQ(sound.sample_rate, 22050);
  EXPECT_EQ(sound.samples, expected);
}

TEST(SoundLump, PlaceholdersAreSilent) {
  for (const Bytes& bytes : {Bytes{}, Bytes(4), dmx_lump({}, 0), dmx_lump(Bytes(16))}) {
    EXPECT_EQ(read(bytes).seconds(), 0);
  }
}

TEST(SoundLump, WavIsMixedDownToOneChannel) {
  const Samples samples{100, 300, -32768, -32768, 32767, 32767};
  EXPECT_EQ(read(test::wav_file(samples, 44100)).samples, samples);
  const Sound stereo = read(test::wav_file(samples, 48000, 2));
  EXPECT_EQ(stereo.sample_rate, 48000);
  EXPECT_EQ(stereo.samples, (Samples{200, -32768, 32767}));
}

TEST(SoundLump, FloatsThatAreNoSamplesAreTamed) {
  Bytes bytes = test::wav_file(Samples(6), 8000);
  bytes[20] = 3;   // The format: floating point.
  bytes[32] = 4;   // Bytes in a frame.
  bytes[34] = 32;  // Bits in a sample.
  bytes.resize(44);
  ByteWriter out;
  out.append(bytes);
  using Limits = std::numeric_limits<float>;
  for (const float value : {Limits::quiet_NaN(), -Limits::infinity(), 0.5F})
    out.u32(std::bit_cast<std::uint32_t>(value));
  EXPECT_EQ(read(out.bytes()).samples, (Samples{0, -32768, 16384}));
}

TEST(SoundLump, NamesWhatIsWrong) {
  Bytes cut = dmx_lump(Bytes(100));
  cut.pop_back();
  expect_refusal(cut, "it is truncated");
  expect_refusal(dmx_lump(Bytes(100), 0), "its sample rate is 0 Hz");
  expect_refusal(Bytes(100, 'x'), "it is damaged, or not a kind of sound");
  expect_refusal(test::wav_file(Samples(90), 8000, 9), "it has 9 channels");
  expect_refusal(dmx_lump(Bytes(max_sound_samples)), "it is longer than the limit");
}

TEST(SoundLump, DamagedOnesAreRefusedOrPlayable) {
  std::mt19937 random(2);
  for (const Bytes& original : {dmx_lump(Bytes(30, 9)), test::wav_file(Samples(30, 9), 8000)}) {
    int refused = 0;
    for (int round = 0; round < 1000; ++round) {
      const Bytes bytes = test::damaged(original, random);
      refused += !test::data_error_from([&] { EXPECT_GE(read(bytes).sample_rate, min_sample_rate); }).empty();
    }
    EXPECT_GT(refused, 50);
    EXPECT_LT(refused, 950);
  }
}

TEST(SoundLump, EveryFreedoomSoundReads) {
  for (const char* name : {"freedoom1.wad", "freedoom2.wad", "freedm.wad"}) {
    REQUIRE_INSTALLED_GAME(file, name);
    const vfs::Wad wad(file);
    int audible = 0;
    for (const vfs::Lump& lump : wad.lumps()) {
      if (lump.name.text().starts_with("DS")) audible += read_sound(lump).seconds() > 0;
    }
    EXPECT_GE(audible, 60);
  }
}

}  // namespace
}  // namespace mesquite::formats::doom
