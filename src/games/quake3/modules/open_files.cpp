#include "games/quake3/modules/open_files.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace mesquite::games::quake3 {
namespace {

constexpr std::size_t append_buffer_size = 4096;

// These are run with the user's authority, and may hold passwords.
bool is_start_up_script(std::string_view path) {
  const std::string lower = to_lower(path);
  return lower.ends_with("autoexec.cfg") || lower.ends_with("q3config.cfg");
}

}  // namespace

OpenFiles::~OpenFiles() {
  for (auto& [handle, stream] : streams_) flush(stream);
}

OpenFiles::Opened OpenFiles::open(std::string_view path, Mode mode) {
  if (streams_.size() >= max_open_files || is_start_up_script(path)) return {};
  Stream stream{.path = std::string(path), .mode = mode};
  if (mode == Mode::Read) {
    std::optional<File> file = environment_.find_file(path);
    if (!file) return {};
    stream.source = std::move(*file);
  } else {
    // Each file counts for something, so that there cannot be millions of them.
    written_size_ += 16 * append_buffer_size;
    if (!is_writable_path(path) || written_size_ > max_written_size) return {};
  }
  Opened opened{.handle = 1, .size = static_cast<int>(stream.source.bytes.size())};
  while (streams_.contains(opened.handle)) ++opened.handle;
  streams_.emplace(opened.handle, std::move(stream));
  return opened;
}

std::size_t OpenFiles::read(int handle, std::span<std::uint8_t> buffer) {
  const auto found = streams_.find(handle);
  if (found == streams_.end()) return 0;
  Stream& stream = found->second;
  const std::size_t count = std::min(buffer.size(), stream.source.bytes.size() - stream.position);
  std::ranges::copy(stream.source.bytes.subspan(stream.position, count), buffer.begin());
  stream.position += count;
  return count;
}

void OpenFiles::write(int handle, ByteSpan bytes) {
  const auto found = streams_.find(handle);
  if (found == streams_.end() || found->second.mode == Mode::Read) return;
  written_size_ += bytes.size();
  if (written_size_ > max_written_size) return;
  Stream& stream = found->second;
  stream.unwritten.insert(stream.unwritten.end(), bytes.begin(), bytes.end());
  if (stream.mode == Mode::AppendAtOnce ||
      (stream.mode == Mode::Append && stream.unwritten.size() >= append_buffer_size))
    flush(stream);
}

bool OpenFiles::seek(int handle, int offset, Origin origin) {
  const auto found = streams_.find(handle);
  if (found == streams_.end()) return false;
  Stream& stream = found->second;
  const std::int64_t size = std::ssize(stream.source.bytes);
  const std::int64_t from = origin == Origin::Start ? 0
                            : origin == Origin::End ? size
                                                    : static_cast<std::int64_t>(stream.position);
  stream.position = std::clamp<std::int64_t>(from + offset, 0, size);
  return true;
}

void OpenFiles::close(int handle) {
  if (const auto found = streams_.extract(handle)) flush(found.mapped());
}

// A log that cannot be written is no reason to end a game.
void OpenFiles::flush(Stream& stream) {
  const Bytes bytes = std::exchange(stream.unwritten, {});
  try {
    if (stream.mode == Mode::Write) {
      environment_.user_files.write(stream.path, bytes);
    } else if (!bytes.empty()) {
      environment_.user_files.append(stream.path, bytes);
    }
  } catch (const DataError& error) {
    stream.mode = Mode::Read;
    environment_.assets->warn()(error.what());
  }
}

}  // namespace mesquite::games::quake3
