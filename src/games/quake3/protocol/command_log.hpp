// The latest of the numbered commands that one end sends reliably, by repeating each until it is acknowledged.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "games/quake3/protocol/bit_stream.hpp"

namespace mesquite::games::quake3 {

inline constexpr int max_reliable_commands = 64;

// How far one counter or clock is ahead of another. They come from strangers, and so may wrap.
constexpr std::int32_t lead_of(std::int32_t later, std::int32_t earlier) {
  return static_cast<std::int32_t>(std::int64_t{later} - earlier);
}
constexpr std::int32_t advanced_by(std::int32_t count, std::int32_t steps) {
  return static_cast<std::int32_t>(std::int64_t{count} + steps);
}

// Each end keeps one of what it has sent, and one of what it has received. The first command is number 1.
class CommandLog {
 public:
  std::int32_t latest() const { return latest_; }
  // Any number may be asked for. One that is not among the latest 64 gives the text of another.
  const std::string& operator[](std::int32_t number) const { return texts_[slot_of(number)]; }

  void add(std::string_view text) { put(advanced_by(latest_, 1), text); }
  // It becomes the latest.
  void put(std::int32_t number, std::string_view text) {
    texts_[slot_of(number)] = text.substr(0, text.find('\0')).substr(0, max_text_size);
    latest_ = number;
  }
  void skip_to(std::int32_t number) { latest_ = number; }

 private:
  static std::uint32_t slot_of(std::int32_t number) {
    return static_cast<std::uint32_t>(number) % max_reliable_commands;
  }

  std::array<std::string, max_reliable_commands> texts_;
  std::int32_t latest_ = 0;
};

}  // namespace mesquite::games::quake3
