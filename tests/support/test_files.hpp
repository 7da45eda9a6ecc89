// Files for tests: a scratch folder, and the free games that ./test installs.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <random>
#include <string>
#include <string_view>

#include "base/files.hpp"

namespace mesquite::test {

// Removed with all that it holds when it goes out of scope.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path write(const std::filesystem::path& name, ByteSpan bytes) const;

 private:
  std::filesystem::path path_;
};

// Such as "freedoom2.wad".
std::optional<File> installed_game(std::string_view name);

// The message of the DataError that `action` throws, or an empty string if it throws none.
std::string data_error_from(const std::function<void()>& action);

// A copy with a few bytes changed, and sometimes cut short, for seeded property tests.
Bytes damaged(ByteSpan bytes, std::mt19937& random);

}  // namespace mesquite::test

// Declares `variable` as that game's File, or skips the test.
// NOLINTBEGIN(bugprone-macro-parentheses): `variable` is a name being declared.
#define REQUIRE_INSTALLED_GAME(variable, name)                          \
  const auto variable##_found = ::mesquite::test::installed_game(name); \
  if (!variable##_found) GTEST_SKIP() << (name) << " is not installed"; \
  const ::mesquite::File& variable = *variable##_found
// NOLINTEND(bugprone-macro-parentheses)
