// Files, folders and whatever lies inside them, as one tree that is read only as far as it is looked at.
#pragma once

#include <any>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "study/files/format.hpp"

namespace mesquite::study {

// Archives within archives.
inline constexpr int max_nesting = 8;
// What one compressed entry may unpack to.
inline constexpr std::size_t max_unpacked_entry = std::size_t{512} << 20;
// All that lies in one file on disk, at every depth, may come to this many times its size, or else to the least.
inline constexpr std::size_t max_expansion = 100;
inline constexpr std::size_t least_expansion_limit = std::size_t{1} << 30;
inline constexpr std::size_t max_entries_in_file = std::size_t{1} << 20;

// A cheap handle that keeps what it lies in alive. Any thread may use it. Its functions throw DataError.
class Entry {
 public:
  // What an archive says of one of its entries.
  struct Source {
    std::string name;
    std::size_t size = 0;
    std::optional<Format> format;  // If its place decides that.
    std::size_t number = 0;        // Its place in the archive's own tables.
    // The bytes: at hand, or else made on demand. Up to `count` are wanted, though more will do.
    File stored;
    std::function<File(std::size_t count)> load;
    std::any details;  // What else its holder knows of it.
  };

  explicit Entry(Source source, const Entry* holder = nullptr);
  // One that is in memory already.
  explicit Entry(const File& file);

  // Whether they are copies of one handle.
  friend bool operator==(const Entry&, const Entry&) = default;

  // The bytes that its holder calls it by: "progs/player.mdl". For what the user named, the path.
  const std::string& name() const;
  // For messages: "mod.zip/pak0.pak/progs.dat".
  std::string where() const;
  std::size_t size() const;
  std::size_t number() const;
  // Null for what is on disk and was named by the user.
  const Entry* holder() const;
  // Null unless it is a file or folder on disk.
  const std::filesystem::path* path() const;
  const std::any& details() const;

  // By content. Where that has no signature, its place and name help.
  Format format() const;
  // It is named where(). A Doom map reads as a PWAD of that map alone, with its marker first. A folder has no bytes.
  File read() const;
  // No more than that many bytes from its start.
  File head(std::size_t count) const;
  // In the file's order, and a folder's or zip's at any depth. Empty unless has_entries(format()).
  // A WAD's map is one entry, which holds THINGS, BEHAVIOR and the rest.
  std::vector<Entry> entries() const;
  // One of those, as find_entry chooses. Only the first call lists them.
  std::optional<Entry> entry_named(std::string_view name) const;

 private:
  struct Node;
  std::vector<Source> list_within_limits() const;

  std::shared_ptr<const Node> node_;
};

// In lower case, and with one kind of slash: names that the games take for the same are equal.
std::string folded_name(std::string_view name);

// A file or folder, in any letter case. The path may go on into archives: "mod.zip/pak0.pak/progs.dat".
// What is not there may be a game's id, or a name in the folders where games are kept. An xz file is seen through.
Entry open_entry(const std::string& path, const std::vector<std::filesystem::path>& game_folders = {});

// In any letter case, though an exact match is preferred; of equals the last, as the games choose. The name may go on
// into an entry: "MAP01/BEHAVIOR", "pak0.pak/progs.dat".
std::optional<Entry> find_entry(const Entry& holder, std::string_view name);
// The same, but it throws if there is none.
Entry require_entry(const Entry& holder, std::string_view name);

// The one of that name in the same folder, on disk or in an archive.
std::optional<Entry> find_beside(const Entry& entry, std::string_view name);

// Those whose format is wanted: the entry itself, or else all that lie in it at any depth, in order.
std::vector<Entry> gather_entries(const Entry& entry, const std::function<bool(Format)>& is_wanted);

}  // namespace mesquite::study
