// A demo being recorded into the user's files.
#pragma once

#include <string>
#include <string_view>

#include "games/quake3/client/demo_file.hpp"
#include "games/quake3/common/environment.hpp"

namespace mesquite::games::quake3 {

// It is held in memory and stored whole when this is destroyed. A demo of the same name is first copied to a
// numbered one.
class Recording {
 public:
  // The environment must outlive it. Without a name, it takes the first free demoNNNN. Throws DataError.
  Recording(Environment& environment, std::string_view name, int protocol);
  Recording(const Recording&) = delete;
  Recording& operator=(const Recording&) = delete;
  ~Recording();

  void add(ByteSpan message, const News& news, const ClientState& state) { writer_.add(message, news, state); }
  bool is_waiting() const { return writer_.is_waiting(); }
  bool is_full() const { return writer_.is_full(); }

 private:
  Environment& environment_;
  std::string path_;
  DemoWriter writer_;
};

}  // namespace mesquite::games::quake3
