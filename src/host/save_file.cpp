// The layout, little-endian:
//
//   "MESQSAVE", format version (u32), header size (u32), header, CRC-32 of the header (u32)
//   chunks to the end: tag (8 bytes), size (u32), a zstd frame that holds its unpacked size and checksum
//
// What is inside a chunk carries its own version.
#include "host/save_file.hpp"

#include <algorithm>
#include <iterator>
#include <new>
#include <optional>

#include <fmt/core.h>
#include <xxhash.h>
#include <zstd.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace mesquite::host {

void fields(auto& archive, Fingerprint& file) { archive(file.name, file.hash); }

void fields(auto& archive, SaveHeader& header) {
  archive(header.game_id, header.game_name, header.files, header.description, header.map);
}

namespace {

namespace fs = std::filesystem;

constexpr std::string_view magic = "MESQSAVE";
constexpr std::uint32_t format_version = 1;
constexpr Name8 game_tag = "GAME";
constexpr Name8 view_tag = "VIEW";
constexpr std::string_view damaged_remedy = "The save is damaged: load another.";

std::vector<Fingerprint> fingerprints(const game::Content& content) {
  std::vector<Fingerprint> files;
  for (const File& file : content.identity().files) {
    files.push_back({fs::path(file.name).filename().string(), XXH3_64bits(file.bytes.data(), file.bytes.size())});
  }
  return files;
}

void write_chunk(ByteWriter& out, Name8 tag, const auto& part, const fs::path& path) {
  ArchiveWriter archive;
  part.save(archive);
  const Bytes& plain = archive.bytes();
  if (plain.size() > max_save_chunk_size) {
    throw DataError(path.string(), fmt::format("the game's state is over the limit of {} bytes", max_save_chunk_size),
                    "Save in a smaller map.");
  }

  const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> packer(ZSTD_createCCtx(), ZSTD_freeCCtx);
  if (!packer) throw std::bad_alloc();
  ZSTD_CCtx_setParameter(packer.get(), ZSTD_c_checksumFlag, 1);
  Bytes packed(ZSTD_compressBound(plain.size()));
  const std::size_t size = ZSTD_compress2(packer.get(), packed.data(), packed.size(), plain.data(), plain.size());
  if (ZSTD_isError(size) != 0) throw std::bad_alloc();  // With room for the bound, nothing else can go wrong.
  out.name8(tag).u32(size).append(ByteSpan(packed).first(size));
}

Bytes unpack(ByteSpan packed, const ByteReader& in) {
  // The codes for a missing or unreadable size are above any limit.
  const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());
  if (size > max_save_chunk_size) {
    in.fail(fmt::format("a chunk's size is unreadable, or over the limit of {} bytes", max_save_chunk_size));
  }
  Bytes plain(size);
  if (ZSTD_decompress(plain.data(), plain.size(), packed.data(), packed.size()) != size) {
    in.fail("a chunk does not match its checksum");
  }
  return plain;
}

SaveHeader read_header(ByteReader& in, const std::string& where) {
  if (in.size() < magic.size() || as_text(in.take(magic.size())) != magic) {
    throw DataError(where, "it is not a Mesquite save", "Saves of other programs load only in those programs.");
  }
  if (const std::uint32_t version = in.u32(); version > format_version) {
    throw DataError(where, fmt::format("it is in format {}, from a newer version of Mesquite", version),
                    "Update Mesquite.");
  }
  const std::size_t size = in.u32();
  if (size > max_save_header_size)
    in.fail(fmt::format("its header is over the limit of {} bytes", max_save_header_size));
  const ByteSpan bytes = in.take(size);
  if (in.u32() != checksum(bytes)) in.fail("its header does not match its checksum");

  SaveHeader header;
  ArchiveReader(bytes, where)(header);
  return header;
}

std::string list_names(const std::vector<Fingerprint>& files) {
  std::string list;
  for (const Fingerprint& file : files) list += (list.empty() ? "" : ", ") + printable(file.name);
  return list;
}

void require_same_content(const SaveHeader& header, const game::Content& content, const std::string& where) {
  const game::Identity& identity = content.identity();
  if (header.game_id != identity.id) {
    throw DataError(where, fmt::format("it is a save of {}, not of {}", printable(header.game_name), identity.name),
                    fmt::format("Start Mesquite with --game {}.", printable(header.game_id)));
  }
  const std::vector<Fingerprint> loaded = fingerprints(content);
  const auto [saved, ours] = std::ranges::mismatch(header.files, loaded, {}, &Fingerprint::hash, &Fingerprint::hash);
  if (saved == header.files.end() && ours == loaded.end()) return;
  if (saved != header.files.end() && ours != loaded.end() && equal_ignoring_case(saved->name, ours->name)) {
    throw DataError(where, fmt::format("it was saved with another version of {}", printable(saved->name)),
                    "Load the version that it was saved with.");
  }
  throw DataError(where, fmt::format("it was saved with {}, not {}", list_names(header.files), list_names(loaded)),
                  "Load the same files, in the same order.");
}

}  // namespace

void write_save(const fs::path& path, const game::Content& content, const game::Game& game, const game::View* view,
                std::string_view description) {
  if (game.source() != game::Source::Itself)
    throw DataError(path.string(), "only a game of your own can be saved", "Start one.");
  const game::Progress progress = game.progress(0);
  ArchiveWriter header;
  header.write(SaveHeader{.game_id = content.identity().id,
                          .game_name = content.identity().name,
                          .files = fingerprints(content),
                          .description = std::string(description),
                          .map = progress.levels.empty() ? "" : progress.levels.back().map});
  if (header.bytes().size() > max_save_header_size) {
    throw DataError(path.string(), "its description and file names are too long", "Shorten them.");
  }

  ByteWriter out;
  out.append(bytes_of(magic)).u32(format_version);
  out.u32(header.bytes().size()).append(header.bytes()).u32(checksum(header.bytes()));
  // The game's chunk is last, so that a file cut short anywhere lacks it.
  if (view != nullptr) write_chunk(out, view_tag, *view, path);
  write_chunk(out, game_tag, game, path);
  write_file_atomically(path, out.bytes());
}

SaveHeader read_save_header(const fs::path& path) { return read_save_header(map_file(path)); }

SaveHeader read_save_header(const File& file) {
  ByteReader in(file.bytes, file.name, damaged_remedy);
  return read_header(in, file.name);
}

bool is_original_save(const fs::path& path) { return equal_ignoring_case(path.extension().native(), ".sav"); }

LoadedGame load_original_save(const File& file, const game::Content& content) {
  LoadedGame loaded{.game = content.load_original_save(file)};
  loaded.view = loaded.game->open_view(0);
  return loaded;
}

LoadedGame load_save(const fs::path& path, const game::Content& content, game::Setup setup) {
  const File file = map_file(path);
  if (is_original_save(path) && !as_text(file.bytes).starts_with(magic)) return load_original_save(file, content);
  ByteReader in(file.bytes, file.name, damaged_remedy);
  LoadedGame loaded{.header = read_header(in, file.name)};
  require_same_content(loaded.header, content, file.name);

  std::optional<ByteSpan> game_chunk;
  std::optional<ByteSpan> view_chunk;
  while (!in.at_end()) {
    const Name8 tag = in.name8();
    if (tag != game_tag && tag != view_tag) in.fail("it has a chunk of an unknown kind");
    (tag == game_tag ? game_chunk : view_chunk) = in.take(in.u32());
  }
  if (!game_chunk) in.fail("it ends before the game's state");

  const auto restore = [&](auto& part, ByteSpan chunk) {
    const Bytes plain = unpack(chunk, in);
    ArchiveReader archive(plain, file.name);
    part.restore(archive);
  };
  setup.map = loaded.header.map;
  loaded.game = content.start(setup);
  restore(*loaded.game, *game_chunk);
  loaded.view = loaded.game->open_view(0);
  if (view_chunk) restore(*loaded.view, *view_chunk);
  return loaded;
}

}  // namespace mesquite::host
