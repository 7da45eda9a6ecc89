// The sounds that modules have registered, and the music that they name.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/sound.hpp"
#include "games/quake3/common/environment.hpp"

namespace mesquite::games::quake3 {

inline constexpr std::size_t max_sound_names = 4096;
inline constexpr std::size_t max_registered_samples = 1 << 28;

// What cannot be played is reported on the console.
class SoundLibrary {
 public:
  explicit SoundLibrary(const Environment& environment) : environment_(&environment) {}

  // Zero if it cannot be played.
  std::int32_t add(std::string_view name);
  // These are null for a handle that it has not given.
  std::shared_ptr<const formats::Sound> once(std::int32_t handle) const;
  std::shared_ptr<const formats::Sound> looped(std::int32_t handle);

  std::optional<formats::Song> song(std::string_view name) const;

 private:
  struct Entry {
    std::shared_ptr<const formats::Sound> once;
    std::shared_ptr<const formats::Sound> looped;
  };

  File find(std::string_view name) const;
  void report(const DataError& error) const;

  const Environment* environment_;
  std::map<std::string, std::int32_t> handles_;  // By name in lower case.
  std::vector<Entry> entries_{1};
  std::size_t sample_count_ = 0;
};

}  // namespace mesquite::games::quake3
