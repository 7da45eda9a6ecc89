#include "formats/quake3/roq.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "base/byte_reader.hpp"
#include "formats/quake3/roq_canvas.hpp"

namespace mesquite::formats::quake3 {
namespace {

constexpr std::string_view signature = "\x84\x10";
constexpr std::size_t chunk_header_size = 8;

struct Chunk {
  enum Kind : std::uint16_t {  // NOLINT(performance-enum-size): as the file has it.
    Size = 0x1001,
    Codebook = 0x1002,
    Frame = 0x1011,
    MonoSound = 0x1020,
    StereoSound = 0x1021,
    Packet = 0x1030,  // Its contents are more chunks.
  };

  std::uint16_t kind = 0;
  std::uint8_t low = 0;  // Two bytes whose meaning depends on the kind.
  std::uint8_t high = 0;
  ByteSpan data;
};

// Takes the next from the front. False at the end, or at one that is cut short.
bool take_chunk(ByteSpan& rest, Chunk& chunk) {
  if (rest.size() < chunk_header_size) return false;
  ByteReader in(rest, {});
  chunk.kind = in.u16();
  const std::size_t stated_size = in.u32();
  const std::size_t size = chunk.kind == Chunk::Packet ? 0 : stated_size;
  chunk.low = in.u8();
  chunk.high = in.u8();
  if (size > in.remaining()) return false;
  chunk.data = in.take(size);
  rest = rest.subspan(in.position());
  return true;
}

// Each byte is the square root of a step, with its sign in the top bit.
void decode_sound(const Chunk& chunk, std::vector<std::int16_t>& samples) {
  const bool is_stereo = chunk.kind == Chunk::StereoSound;
  std::array levels{static_cast<std::int16_t>(chunk.high << 8 | (is_stereo ? 0 : chunk.low)),
                    static_cast<std::int16_t>(chunk.low << 8)};
  const std::size_t channels = is_stereo ? 2 : 1;
  for (std::size_t i = 0; i < chunk.data.size() / channels * channels && samples.size() < max_video_samples; ++i) {
    const int root = chunk.data[i] & 0x7f;
    std::int16_t& level = levels[i % channels];
    level = static_cast<std::int16_t>(level + (chunk.data[i] < 0x80 ? root * root : -root * root));
    samples.insert(samples.end(), 2 / channels, level);
  }
}

}  // namespace

struct Video::Decoder {
  void rewind() {
    canvas = RoqCanvas(width, height);
    unread = chunks;
    frames_read = 0;
  }

  File file;
  ByteSpan chunks;
  int width = 0;
  int height = 0;
  int frames_per_second = 30;
  int frame_count = 0;

  RoqCanvas canvas{0, 0};
  ByteSpan unread;
  int frames_read = 0;
};

Video::Video(File file) : decoder_(std::make_unique<Decoder>(Decoder{.file = std::move(file)})) {
  Decoder& video = *decoder_;
  ByteReader in(video.file.bytes, video.file.name, "Convert it to RoQ again, or get a fresh copy.");
  if (!as_text(video.file.bytes).starts_with(signature)) in.fail("it is not a RoQ video");
  in.seek(6);
  if (const int rate = in.u16(); rate > 0 && rate <= 240) video.frames_per_second = rate;
  video.chunks = in.take(in.remaining());

  Chunk chunk;
  for (ByteSpan rest = video.chunks; take_chunk(rest, chunk);) {
    if (chunk.kind == Chunk::Frame) ++video.frame_count;
    if (chunk.kind != Chunk::Size || video.width != 0 || chunk.data.size() < 4) continue;
    video.width = chunk.data[0] | chunk.data[1] << 8;
    video.height = chunk.data[2] | chunk.data[3] << 8;
  }
  if (video.frame_count == 0 || video.width == 0 || video.height == 0) in.fail("it has no picture");
  if (std::max(video.width, video.height) > max_video_side || (video.width | video.height) % 8 != 0) {
    in.fail(fmt::format("it is {} by {}, but both must be multiples of 8, up to {}", video.width, video.height,
                        max_video_side));
  }
}

Video::~Video() = default;

int Video::width() const { return decoder_->width; }
int Video::height() const { return decoder_->height; }
int Video::frames_per_second() const { return decoder_->frames_per_second; }
int Video::frame_count() const { return decoder_->frame_count; }

ByteSpan Video::frame(std::int64_t number) {
  Decoder& video = *decoder_;
  const std::int64_t wanted = std::clamp<std::int64_t>(number, 0, video.frame_count - 1) + 1;
  if (video.frames_read == 0 || video.frames_read > wanted) video.rewind();
  for (Chunk chunk; video.frames_read < wanted && take_chunk(video.unread, chunk);) {
    if (chunk.kind == Chunk::Codebook) video.canvas.read_codebook(chunk.data, chunk.high, chunk.low);
    if (chunk.kind != Chunk::Frame) continue;
    video.canvas.paint(chunk.data, {static_cast<std::int8_t>(chunk.high), static_cast<std::int8_t>(chunk.low)});
    ++video.frames_read;
  }
  return video.canvas.picture();
}

std::vector<std::int16_t> Video::sound() const {
  std::vector<std::int16_t> samples;
  Chunk chunk;
  for (ByteSpan rest = decoder_->chunks; take_chunk(rest, chunk);) {
    if (chunk.kind == Chunk::MonoSound || chunk.kind == Chunk::StereoSound) decode_sound(chunk, samples);
  }
  return samples;
}

}  // namespace mesquite::formats::quake3
