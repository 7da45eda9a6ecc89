#include "vfs/zip.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <zip.h>

#include "base/byte_reader.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace mesquite::vfs {
namespace {

[[noreturn]] void fail(const std::string& where, int code) {
  switch (code) {
    case ZIP_ER_NOZIP:
      throw DataError(where, "the zip is truncated: its directory is missing", "Download it again, all of it.");
    case ZIP_ER_NOPASSWD:
    case ZIP_ER_ENCRNOTSUPP: throw DataError(where, "it is encrypted", "Unpack the zip with its password.");
    case ZIP_ER_COMPNOTSUPP:
      throw DataError(where, "it is compressed by a method that Mesquite cannot read",
                      "Unpack the zip with unzip or 7-Zip, and name what comes out.");
    default:
      throw DataError(where, "the zip is corrupt", "The download may be incomplete or damaged: get a fresh copy.");
  }
}

// Where the directory must be, so that a large archive need not be read through. In doubt, that is anywhere.
ByteSpan room_for_directory(ByteSpan archive) {
  constexpr std::size_t tail_size = 70'000;  // The closing record, with the longest comment.
  constexpr std::size_t record_size = 22;
  const std::string_view tail = as_text(archive.last(std::min(archive.size(), tail_size)));
  const std::size_t at = tail.find("PK\5\6");
  if (at == std::string_view::npos || at != tail.rfind("PK\5\6") || tail.size() - at < record_size ||
      tail.find("PK\6\7") != std::string_view::npos) {
    return archive;
  }
  ByteReader record(bytes_of(tail.substr(at)), {});
  record.seek(16);
  return archive.subspan(std::min<std::size_t>(record.u32(), archive.size()));
}

// libzip builds its whole directory before it tells the count, so the records are counted first by their signature.
void check_entry_count(const File& file) {
  constexpr std::string_view signature = "PK\1\2";
  const std::string_view text = as_text(room_for_directory(file.bytes));
  std::size_t count = 0;
  for (auto at = text.find(signature); at != std::string_view::npos; at = text.find(signature, at + 1)) {
    if (++count > max_zip_entries) {
      throw DataError(file.name, fmt::format("it has more entries than the limit of {}", max_zip_entries),
                      "Unpack it, and name the files that you want.");
    }
  }
}

zip* open_archive(const File& file) {
  check_entry_count(file);
  zip_error_t error;
  zip_error_init(&error);
  zip_source_t* const source = zip_source_buffer_create(file.bytes.data(), file.bytes.size(), 0, &error);
  zip* const archive = source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr;
  const int code = zip_error_code_zip(&error);
  zip_error_fini(&error);
  if (archive == nullptr) {
    zip_source_free(source);
    fail(file.name, code);
  }
  return archive;
}

}  // namespace

bool Zip::has_signature(ByteSpan bytes) {
  // An ordinary archive, an empty one, and one that PKZIP began as a set of disks.
  const std::string_view text = as_text(bytes);
  return text.starts_with("PK\3\4") || text.starts_with("PK\5\6") || text.starts_with("PK00PK");
}

Zip::Zip(File file) : file_(std::move(file)), archive_(open_archive(file_), zip_discard) {
  const auto count = static_cast<std::size_t>(zip_get_num_entries(archive_.get(), 0));
  for (std::size_t index = 0; index < count; ++index) {
    zip_stat_t status;
    if (zip_stat_index(archive_.get(), index, 0, &status) != 0) fail(file_.name, ZIP_ER_INCONS);
    std::string path = status.name;
    std::ranges::replace(path, '\\', '/');  // Some Windows programs write their own separator.
    if (!path.ends_with('/'))
      entries_.push_back({.path = std::move(path), .size = status.size, .index = index, .checksum = status.crc});
  }
}

std::string Zip::name_of(const Entry& entry) const { return file_.name + '/' + printable(entry.path); }

File Zip::read(const Entry& entry) const {
  // Asking for one byte more makes libzip reach the end and compare the checksum, and shows up a false size.
  Bytes bytes = read_head(entry, std::min(entry.size, max_file_size) + 1);
  if (bytes.size() != entry.size) fail(name_of(entry), ZIP_ER_INCONS);
  return File::holding(name_of(entry), std::move(bytes));
}

Bytes Zip::read_head(const Entry& entry, std::size_t count) const {
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> stream(zip_fopen_index(archive_.get(), entry.index, 0),
                                                                 zip_fclose);
  if (!stream) fail(name_of(entry), zip_error_code_zip(zip_get_error(archive_.get())));
  Bytes bytes(count);
  std::size_t filled = 0;
  while (filled < count) {
    const zip_int64_t got = zip_fread(stream.get(), bytes.data() + filled, count - filled);
    if (got < 0) fail(name_of(entry), ZIP_ER_INCONS);
    if (got == 0) break;
    filled += static_cast<std::size_t>(got);
  }
  bytes.resize(filled);
  return bytes;
}

}  // namespace mesquite::vfs
