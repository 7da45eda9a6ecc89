#include "games/quake3/client/demo_file.hpp"

#include <utility>

#include <fmt/core.h>

#include "base/byte_reader.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "base/tolerance.hpp"

namespace mesquite::games::quake3 {
namespace {

constexpr std::size_t block_header_size = 8;
constexpr std::int32_t end_mark = -1;

}  // namespace

std::vector<std::string> demo_paths(std::string_view name) {
  const std::string path = fmt::format("{}{}", to_lower(name).starts_with("demos/") ? "" : "demos/", name);
  std::vector<std::string> paths = {path};
  for (const std::string_view ending : demo_endings) paths.push_back(path + std::string(ending));
  return paths;
}

bool begins_like_demo(ByteSpan head) {
  if (head.size() < block_header_size) return false;
  const std::size_t size = ByteReader(head.subspan(4), {}).u32();
  if (size == 0 || size > max_message_size) return false;
  BitReader in(head.subspan(block_header_size));
  in.i32();
  if (static_cast<ServerPart>(in.u8()) != ServerPart::GameState) return false;
  in.i32();
  return static_cast<ServerPart>(in.u8()) == ServerPart::ConfigString;
}

std::string mod_of_demo(const File& file) {
  return or_warning(ignore_warning, [&] { return std::string(DemoReader(file).state().system_info("fs_game")); });
}

DemoReader::DemoReader(File file) : file_(std::move(file)) {
  constexpr std::string_view remedy = "Get a fresh copy. Demos from before Quake III 1.30 cannot be played.";
  try {
    while (state_.game_states() == 0) {
      if (!read_message()) throw DataError(file_.name, "it ends before it names a map", remedy);
    }
  } catch (const GameFault&) {
    throw DataError(file_.name, "it is damaged at its start, or is no demo of protocols 66 to 71", remedy);
  }
}

std::optional<News> DemoReader::read_message() {
  ByteReader in(file_.bytes.subspan(position_), {});
  if (in.remaining() < block_header_size) {
    is_cut_off_ = true;
    return {};
  }
  const std::int32_t number = in.i32();
  const std::int32_t size = in.i32();
  if (size == end_mark) return {};
  if (size < 0 || std::cmp_greater(size, max_message_size))
    throw GameFault(fmt::format("The demo is damaged at byte {}, where a message has the size {}.", position_, size));
  if (std::cmp_greater(size, in.remaining())) {
    is_cut_off_ = true;
    return {};
  }
  position_ += block_header_size + size;
  return state_.receive(number, in.take(size));
}

bool DemoReader::read_snapshot() {
  while (const std::optional<News> news = read_message()) {
    if (news->has_snapshot) return true;
  }
  return false;
}

void DemoWriter::add(ByteSpan message, const News& news, const ClientState& state) {
  if (is_waiting() && !news.has_game_state) {
    if (!news.snapshot_stands_alone) return;
    // Made only now, so that it has every config string that changed during the wait.
    BitWriter opening;
    opening.i32(news.acknowledged_command);
    write_game_state(opening, {state.commands().latest(), state.client(), state.checksum_feed()},
                     state.config_strings().all(), state.baselines());
    write_part(opening, ServerPart::End);
    if (opening.has_overflowed()) return;
    add_block(lead_of(state.last_message(), 1), opening.bytes());
  }
  add_block(state.last_message(), message);
}

Bytes DemoWriter::finish() { return out_.u32(end_mark).u32(end_mark).release(); }

void DemoWriter::add_block(std::int32_t number, ByteSpan message) {
  out_.u32(number).u32(message.size()).append(message);
}

}  // namespace mesquite::games::quake3
