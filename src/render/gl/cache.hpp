// Keeps what has been sent to the card for as long as it goes on being drawn.
#pragma once

#include <cstdint>
#include <map>

namespace mesquite::render::gl {

template <class Key, class Value>
class Cache {
 public:
  explicit Cache(std::uint64_t idle_frames_allowed) : idle_frames_allowed_(idle_frames_allowed) {}

  // Valid until `end_frame`.
  Value& find(const Key& key, const auto& make) {
    auto found = entries_.find(key);
    if (found == entries_.end()) found = entries_.emplace(key, Entry{make()}).first;
    found->second.last_used = frame_;
    return found->second.value;
  }

  void end_frame() {
    std::erase_if(entries_, [&](const auto& entry) { return frame_ - entry.second.last_used > idle_frames_allowed_; });
    ++frame_;
  }

 private:
  struct Entry {
    Value value;
    std::uint64_t last_used = 0;
  };

  std::map<Key, Entry> entries_;
  std::uint64_t idle_frames_allowed_;
  std::uint64_t frame_ = 0;
};

// Long enough that turning round sends nothing again.
inline constexpr std::uint64_t frames_to_keep_art = 4096;

}  // namespace mesquite::render::gl
