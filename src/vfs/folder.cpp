#include "vfs/folder.hpp"

#include <algorithm>
#include <deque>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "base/descriptor.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace mesquite::vfs {
namespace {

namespace fs = std::filesystem;

// Until `visit` returns false. Unlike a range-for over the iterator, it never throws.
void for_each_entry(const fs::path& folder, const auto& visit) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    if (!visit(*entry)) return;
  }
}

std::string_view last_name(const fs::path& path) {
  return std::string_view(path.native()).substr(path.native().rfind('/') + 1);
}

bool is_there(const fs::path& path) {
  std::error_code error;
  return fs::exists(path, error);
}

}  // namespace

Listing walk_folder(const fs::path& folder, WalkLimits limits) {
  std::error_code error;
  std::set<fs::path> entered;
  for (fs::path above = fs::canonical(folder, error); entered.insert(above).second;) above = above.parent_path();

  Listing listing;
  std::size_t count = 0;
  for (std::deque<std::pair<fs::path, int>> waiting{{folder, 0}}; !waiting.empty() && listing.is_complete;
       waiting.pop_front()) {
    const int depth = waiting.front().second;
    for_each_entry(waiting.front().first, [&](const fs::directory_entry& entry) {
      listing.is_complete = ++count <= limits.entries;
      if (!listing.is_complete || last_name(entry.path()).starts_with('.')) return listing.is_complete;
      if (entry.is_regular_file(error)) {
        listing.files.push_back(entry.path());
      } else if (entry.is_directory(error)) {
        listing.folders.push_back(entry.path());
        if (depth < limits.depth && entered.insert(fs::canonical(entry.path(), error)).second)
          waiting.emplace_back(entry.path(), depth + 1);
      }
      return true;
    });
  }
  return listing;
}

std::optional<fs::path> find_ignoring_case(const fs::path& path) {
  if (is_there(path)) return path;
  fs::path found;
  for (const fs::path& part : path) {
    if (is_there(found / part)) {
      found /= part;
      continue;
    }
    std::vector<fs::path> matches;
    for_each_entry(found.empty() ? "." : found, [&](const fs::directory_entry& entry) {
      const std::string_view name = last_name(entry.path());
      if (equal_ignoring_case(name, part.native()) && is_there(entry.path())) matches.push_back(found / name);
      return true;
    });
    if (matches.empty()) return std::nullopt;
    if (matches.size() > 1) {
      std::ranges::sort(matches);
      throw DataError(path.string(), fmt::format("it could mean {} or {}", matches[0].string(), matches[1].string()),
                      "Type the name in its exact letter case.");
    }
    found = matches.front();
  }
  return found.empty() ? std::nullopt : std::optional(found);
}

std::optional<Bytes> read_head(const fs::path& path, std::size_t count) {
  Bytes bytes(count);
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  const ssize_t got = file ? pread(file.number(), bytes.data(), count, 0) : -1;
  if (got < 0) return std::nullopt;
  bytes.resize(static_cast<std::size_t>(got));
  return bytes;
}

}  // namespace mesquite::vfs
