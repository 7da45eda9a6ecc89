#include "support/test_files.hpp"

#include <array>

#include <fmt/core.h>

#include "base/error.hpp"

namespace mesquite::test {

namespace fs = std::filesystem;

ScratchFolder::ScratchFolder()
    : path_(fs::temp_directory_path() / fmt::format("mesquite-test-{:08x}", std::random_device()())) {
  fs::create_directory(path_);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path ScratchFolder::write(const fs::path& name, ByteSpan bytes) const {
  write_file_atomically(path_ / name, bytes);
  return path_ / name;
}

std::optional<File> installed_game(std::string_view name) {
  const fs::path path = fs::path("/usr/share/games/doom") / name;
  return fs::exists(path) ? std::optional(map_file(path)) : std::nullopt;
}

std::string data_error_from(const std::function<void()>& action) {
  try {
    action();
  } catch (const DataError& error) {
    return error.what();
  }
  return {};
}

Bytes damaged(ByteSpan bytes, std::mt19937& random) {
  constexpr std::array<std::uint8_t, 4> extremes{0x00, 0x7f, 0x80, 0xff};
  Bytes copy(bytes.begin(), bytes.end());
  if (copy.empty()) return copy;
  for (auto changes = 1 + random() % 4; changes > 0; --changes) {
    const auto value = random();
    copy[random() % copy.size()] = value % 2 == 0 ? extremes[value / 2 % 4] : static_cast<std::uint8_t>(value / 2);
  }
  if (random() % 8 == 0) copy.resize(random() % copy.size());
  return copy;
}

}  // namespace mesquite::test
