// The files that a module has open, by handle.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "games/quake3/common/environment.hpp"

namespace mesquite::games::quake3 {

inline constexpr std::size_t max_open_files = 64;
// Of all that one module writes while it runs. What comes after is dropped.
inline constexpr std::size_t max_written_size = 256 << 20;

// A handle that is not open does nothing.
class OpenFiles {
 public:
  enum class Mode : std::uint8_t { Read, Write, Append, AppendAtOnce };
  enum class Origin : std::uint8_t { Current, End, Start };

  struct Opened {
    int handle = 0;  // Zero if it could not be opened.
    int size = -1;
  };

  explicit OpenFiles(Environment& environment) : environment_(environment) {}
  OpenFiles(const OpenFiles&) = delete;
  OpenFiles& operator=(const OpenFiles&) = delete;
  ~OpenFiles();

  Opened open(std::string_view path, Mode mode);
  std::size_t read(int handle, std::span<std::uint8_t> buffer);
  void write(int handle, ByteSpan bytes);
  bool seek(int handle, int offset, Origin origin);
  void close(int handle);

 private:
  struct Stream {
    std::string path;
    Mode mode = Mode::Read;
    File source;
    Bytes unwritten;  // A file that is replaced is held whole, so that the old one stands until it is closed.
    std::size_t position = 0;
  };

  void flush(Stream& stream);

  Environment& environment_;
  std::map<int, Stream> streams_;
  std::size_t written_size_ = 0;
};

}  // namespace mesquite::games::quake3
