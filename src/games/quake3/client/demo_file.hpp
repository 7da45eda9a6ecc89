// Demos, which hold a server's messages, each after its number and its size. Protocols 66 to 71 share one form.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/byte_writer.hpp"
#include "base/files.hpp"
#include "games/quake3/client/client_state.hpp"
#include "games/quake3/files/user_files.hpp"

namespace mesquite::games::quake3 {

// In the order in which a name without one is tried.
inline constexpr auto demo_endings =
    std::to_array<std::string_view>({".dm_71", ".dm_68", ".dm_70", ".dm_67", ".dm_66"});

// In milliseconds. A longer wait between two snapshots is cut short.
inline constexpr int longest_demo_gap = 5000;
// A timed demo draws a frame for each of these, as ioquake3 does.
inline constexpr int timed_frame_length = 50;

// Where the demo of that name may be among a game's files.
std::vector<std::string> demo_paths(std::string_view name);

// Whether a file that begins so is one, whatever its name.
bool begins_like_demo(ByteSpan head);

// The folder of the mod that it was made with. Empty if there is none, or if it is damaged at its start.
std::string mod_of_demo(const File& file);

// A copy goes on from the same place.
class DemoReader {
 public:
  // Reads up to the first game state. Throws DataError.
  explicit DemoReader(File file);

  // Nothing at the end, or where the file is cut off. Throws GameFault where it is damaged.
  std::optional<News> read_message();
  // Reads until there is another. Returns false at the end.
  bool read_snapshot();

  const ClientState& state() const { return state_; }
  const File& file() const { return file_; }
  bool is_cut_off() const { return is_cut_off_; }

 private:
  File file_;
  std::size_t position_ = 0;
  bool is_cut_off_ = false;
  ClientState state_;
};

// It can start at any time, and then waits for a message that does not depend on those before.
class DemoWriter {
 public:
  // Of a message that the state has just received.
  void add(ByteSpan message, const News& news, const ClientState& state);

  bool is_waiting() const { return out_.size() == 0; }
  std::size_t size() const { return out_.size(); }
  bool is_full() const { return size() + 3 * max_message_size > max_user_file_size; }
  Bytes finish();

 private:
  void add_block(std::int32_t number, ByteSpan message);

  ByteWriter out_;
};

}  // namespace mesquite::games::quake3
