#include "catalog/unpacker.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"
#include "catalog/names.hpp"
#include "vfs/folder.hpp"

namespace mesquite::catalog {
namespace {

namespace fs = std::filesystem;

// What macOS and editors leave beside the real files, and which may look just like them.
bool is_litter(std::string_view path) {
  const std::string extension = extension_of(path);
  return name_of(path).starts_with('.') || path.find("__MACOSX/") != std::string_view::npos || path.ends_with('~') ||
         extension == ".bak" || extension.starts_with(".backup") || extension.starts_with(".autosave");
}

Kind unreadable(std::string_view path) { return {.role = is_named_as_data(path) ? Role::Damaged : Role::Unrelated}; }

Item look_at_file(const fs::path& path, const std::string& package, std::string_view inside) {
  const std::optional<Bytes> head = vfs::read_head(path, head_size);
  std::error_code error;
  return {.name = printable(path.native()),
          .package = package,
          .kind = head ? classify({package, inside, *head}) : unreadable(inside),
          .size = fs::file_size(path, error),
          .path = path};
}

Item look_at_entry(const std::shared_ptr<const vfs::Zip>& zip, const std::string& package,
                   const vfs::Zip::Entry& entry) {
  Item item{.name = zip->name_of(entry), .package = package, .size = entry.size, .zip = zip, .entry = &entry};
  try {
    item.kind = classify({package, entry.path, zip->read_head(entry, head_size)});
  } catch (const DataError&) {
    item.kind = unreadable(entry.path);  // A bad readme need not stop the mod.
  }
  return item;
}

void sort_by_name(std::vector<Item>& items) {
  std::ranges::sort(items, [](const Item& a, const Item& b) {
    if (equal_ignoring_case(a.name, b.name)) return a.name < b.name;
    const auto lower = [](char c) { return to_lower(c); };
    return std::ranges::lexicographical_compare(a.name, b.name, {}, lower, lower);
  });
}

// Keeps the file, folder or inner zip that was typed after the zip's own name.
void narrow(Contents& contents, const std::string& inside) {
  const std::string zip = std::exchange(contents.name, contents.name + '/' + printable(inside));
  const std::string wanted = to_lower(contents.name);
  std::erase_if(contents.items,
                [&](const Item& item) { return !(to_lower(item.name) + '/').starts_with(wanted + '/'); });
  if (contents.items.empty())
    throw DataError(zip, "it holds nothing called " + printable(inside), "Check the name, with its folders.");
  // Two entries may differ in letter case alone.
  if (const auto exact = std::ranges::find(contents.items, contents.name, &Item::name); exact != contents.items.end())
    contents.items = {Item(*exact)};
  contents.is_package = contents.items.size() > 1 || contents.items.front().name.size() != wanted.size();
}

}  // namespace

DataError Item::refusal() const {
  if (!kind.cause.empty()) return {name, kind.cause, kind.remedy};
  // It could not be read, and trying again gives the reason.
  try {
    if (zip) {
      zip->read_head(*entry, head_size);
    } else {
      map_file(path);
    }
  } catch (const DataError& error) {
    return error;
  }
  return {name, "it cannot be read", "Check the disk that it is on."};
}

Contents Unpacker::list(const Location& location) {
  std::error_code error;
  if (!fs::is_directory(location.path, error)) return unpack(location);

  Contents contents{.name = printable(location.path.native())};
  const vfs::Listing listing = vfs::walk_folder(location.path);
  if (!listing.is_complete) {
    throw DataError(contents.name, fmt::format("it has more entries than the limit of {}", vfs::WalkLimits{}.entries),
                    "Name a folder inside it.");
  }
  const std::size_t prefix = (location.path / "").native().size();
  for (const fs::path& path : listing.files) {
    const std::string_view inside = std::string_view(path.native()).substr(prefix);
    if (!is_litter(inside)) contents.items.push_back(look_at_file(path, contents.name, inside));
  }
  sort_by_name(contents.items);
  return contents;
}

Contents Unpacker::unpack(const Location& location, const Diagnostics& on_bad_zip) {
  std::error_code error;
  Contents contents{.name = printable(location.path.native()), .is_package = false};
  if (fs::is_directory(location.path, error)) {
    contents = list(location);
  } else {
    contents.items = {look_at_file(location.path, {}, location.path.filename().native())};
  }

  const bool is_folder = contents.is_package;
  for (Item& item : std::exchange(contents.items, {})) {
    if (item.kind.role != Role::Zip) {
      contents.items.push_back(std::move(item));
      continue;
    }
    contents.is_package = true;
    std::size_t entry_count = 0;
    try {
      open_zip(item, 1, entry_count, contents.items);
    } catch (const DataError& failure) {
      if (!is_folder || !on_bad_zip) throw;
      on_bad_zip(failure.what());
    }
  }
  sort_by_name(contents.items);
  if (!location.inside.empty()) narrow(contents, location.inside);
  return contents;
}

void Unpacker::open_zip(const Item& item, int nesting, std::size_t& entry_count, std::vector<Item>& items) {
  if (nesting > max_zip_nesting) {
    throw DataError(item.name, fmt::format("zips are nested deeper than the limit of {}", max_zip_nesting),
                    "Unpack the outer ones.");
  }
  // A pk3 is large, and is played from where it lies.
  const bool is_pak = extension_of(item.name) == ".pk3";
  const auto zip = std::make_shared<const vfs::Zip>(is_pak ? read_game(item) : read({&item, 1}).front());
  entry_count += zip->entries().size();
  if (entry_count > vfs::max_zip_entries) {
    throw DataError(
        item.name,
        fmt::format("with the zips around it, it has more entries than the limit of {}", vfs::max_zip_entries),
        "Unpack the outer ones.");
  }
  for (const vfs::Zip::Entry& entry : zip->entries()) {
    if (is_litter(entry.path)) continue;
    Item inner = look_at_entry(zip, item.name, entry);
    if (inner.kind.role == Role::Zip) {
      open_zip(inner, nesting + 1, entry_count, items);
    } else {
      items.push_back(std::move(inner));
    }
  }
}

std::vector<File> Unpacker::read(std::span<const Item> items) {
  for (const Item& item : items) {
    if (item.size > bytes_left_) {
      throw DataError(item.name,
                      fmt::format("its {} bytes bring the files, unpacked, over the limit of {} MiB", item.size,
                                  max_unpacked_bytes >> 20),
                      "Check that it is the file you meant, or name fewer at once.");
    }
    bytes_left_ -= item.size;
  }
  std::vector<File> files;
  for (const Item& item : items) files.push_back(item.zip ? item.zip->read(*item.entry) : read_file(item.path));
  return files;
}

File Unpacker::read_game(const Item& item) { return item.zip ? read({&item, 1}).front() : map_file(item.path); }

}  // namespace mesquite::catalog
