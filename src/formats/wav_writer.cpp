#include "formats/wav_writer.hpp"

#include <algorithm>
#include <cstdio>
#include <stdexcept>
#include <string>

#include <sndfile.h>

namespace mesquite::formats {
namespace {

// Bytes in memory, behind the callbacks that libsndfile writes through.
struct GrowingFile {
  Bytes bytes;
  sf_count_t position = 0;

  static GrowingFile& of(void* self) { return *static_cast<GrowingFile*>(self); }
  static sf_count_t size(void* self) { return std::ssize(of(self).bytes); }
  static sf_count_t tell(void* self) { return of(self).position; }
  static sf_count_t seek(sf_count_t offset, int origin, void* self) {
    if (origin == SEEK_SET) return of(self).position = offset;
    return of(self).position = offset + (origin == SEEK_CUR ? tell(self) : size(self));
  }
  static sf_count_t write(const void* from, sf_count_t count, void* self) {
    GrowingFile& file = of(self);
    file.bytes.resize(std::max(size(self), file.position + count));
    std::copy_n(static_cast<const std::uint8_t*>(from), count, file.bytes.begin() + file.position);
    file.position += count;
    return count;
  }
};

}  // namespace

Bytes encode_wav(std::span<const std::int16_t> samples, int sample_rate, int channels) {
  constexpr std::size_t header_size = 44;
  GrowingFile memory;
  memory.bytes.reserve(header_size + samples.size_bytes());
  SF_VIRTUAL_IO callbacks{GrowingFile::size, GrowingFile::seek, nullptr, GrowingFile::write, GrowingFile::tell};
  SF_INFO info{.samplerate = sample_rate, .channels = channels, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
  SNDFILE* const file = sf_open_virtual(&callbacks, SFM_WRITE, &info, &memory);
  if (file == nullptr) throw std::runtime_error(std::string("The sound cannot be encoded: ") + sf_strerror(nullptr));
  sf_writef_short(file, samples.data(), std::ssize(samples) / channels);
  sf_close(file);
  return std::move(memory.bytes);
}

}  // namespace mesquite::formats
