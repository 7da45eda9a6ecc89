// The WAD container: a flat list of named lumps, whose order has meaning.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "base/name8.hpp"

namespace mesquite::vfs {

inline constexpr std::size_t max_lumps = std::size_t{1} << 20;

// Borrows from its Wad.
struct Lump {
  Name8 name;
  ByteSpan bytes;
  std::string_view file_name;

  // "castle.wad: TEXTURE1", for messages.
  std::string where() const;
};

// Copies share the file, so lumps stay valid while any copy lives.
class Wad {
 public:
  static bool has_signature(ByteSpan bytes);

  explicit Wad(File file);

  const File& file() const { return *file_; }
  // Signed IWAD, as a whole game is, rather than PWAD.
  bool is_main() const { return file_->bytes[0] == 'I'; }
  std::span<const Lump> lumps() const { return lumps_; }
  // The last of that name, or null.
  const Lump* find(Name8 name) const;

 private:
  std::shared_ptr<const File> file_;
  std::vector<Lump> lumps_;
};

Bytes write_wad(std::span<const Lump> lumps, bool is_main = false);

}  // namespace mesquite::vfs
