#include "apps/player/sitting/save_slots.hpp"

#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "base/text.hpp"

namespace mesquite::player {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view extension = ".save";

// "doom2+castle". Users' saves are found by it, so it must never change.
std::string folder_name(const game::Identity& identity) {
  constexpr std::size_t longest = 100;
  std::string name = identity.id;
  for (const File& mod : std::span(identity.files).subspan(1))
    name += '+' + to_lower(fs::path(mod.name).stem().string());
  const std::uint32_t hash = checksum(bytes_of(name));
  const auto is_odd = [](char c) {
    return (c < 'a' || c > 'z') && (c < '0' || c > '9') && c != '+' && c != '-' && c != '_';
  };
  if (name.size() <= longest && std::ranges::none_of(name, is_odd)) return name;
  std::ranges::replace_if(name, is_odd, '_');
  return fmt::format("{}-{:08x}", name.substr(0, longest), hash);
}

std::optional<host::SaveHeader> header_of(const fs::path& path) {
  try {
    return host::read_save_header(path);
  } catch (const DataError&) {
    return std::nullopt;
  }
}

SaveSlot examine(const fs::path& path) {
  std::error_code missing;
  const fs::file_time_type written = fs::last_write_time(path, missing);
  if (missing) return {.path = path};
  return {.path = path, .is_used = true, .header = header_of(path), .written = written};
}

}  // namespace

SaveSlots::SaveSlots(const fs::path& data_folder, const game::Identity& identity)
    : folder_(data_folder / "saves" / folder_name(identity)) {}

SaveSlot SaveSlots::named(const std::string& name) const {
  return examine(folder_ / fmt::format("{}{}", name, extension));
}
SaveSlot SaveSlots::numbered(int number) const { return named(fmt::format("slot-{}", number)); }
SaveSlot SaveSlots::quick() const { return named("quick"); }

bool is_saved_game(const fs::path& path) {
  return equal_ignoring_case(path.extension().string(), extension) || host::is_original_save(path) ||
         header_of(path).has_value();
}

}  // namespace mesquite::player
