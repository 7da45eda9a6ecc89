// The messages that a bot has been sent and has not yet dealt with.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <string_view>

#include "games/quake3/bots/chat/wording.hpp"

namespace mesquite::games::quake3::bots {

inline constexpr std::size_t max_waiting_messages = 1024;

// As the modules lay out `bot_consolemessage_t`, without the two pointers at its end, whose size varies.
struct Message {
  std::int32_t number = 0;
  float time = 0;
  std::int32_t kind = 0;
  std::array<char, max_message_size + 1> text{};
};
static_assert(sizeof(Message) == 268);

class Inbox {
 public:
  // It is dropped if there is no room.
  void add(std::int32_t kind, std::string_view text, float now) {
    if (messages_.size() == max_waiting_messages) return;
    last_number_ = last_number_ % 8192 + 1;
    messages_.push_back({last_number_, now, kind});
    text.copy(messages_.back().text.data(), max_message_size);
  }
  void remove(std::int32_t number) {
    const auto found = std::ranges::find(messages_, number, &Message::number);
    if (found != messages_.end()) messages_.erase(found);
  }

  int size() const { return static_cast<int>(messages_.size()); }
  // Null if there is none.
  const Message* oldest() const { return messages_.empty() ? nullptr : &messages_.front(); }

 private:
  std::deque<Message> messages_;
  std::int32_t last_number_ = 0;
};

}  // namespace mesquite::games::quake3::bots
