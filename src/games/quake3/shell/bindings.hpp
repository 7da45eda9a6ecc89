// What each key does.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "games/quake3/common/environment.hpp"
#include "games/quake3/shell/keys.hpp"

namespace mesquite::games::quake3 {

inline constexpr std::size_t max_binding_size = 1023;

class Bindings {
 public:
  struct Binding {
    std::string text;
    // It is obeyed with its author's rights, so that a mod gains none by waiting for the user to press a key.
    Author author = Author::User;
  };

  // It defines bind, unbind, unbindall and bindlist in the environment, which must outlive it.
  explicit Bindings(Environment& environment);
  Bindings(const Bindings&) = delete;
  Bindings& operator=(const Bindings&) = delete;

  // A number that is no key has none, and cannot be given one.
  const Binding& of(Key key) const;
  void bind(Key key, std::string_view text, Author author);

  // Each queues commands. One that starts with + is told the key and the time, and has a twin with - for the release.
  void press(Key key, int time) const;
  void release(Key key, int time) const;

  // Whether any has changed since this was last asked.
  bool take_change() { return std::exchange(has_changed_, false); }

 private:
  void bind_as_typed(const Words& words, Author author);

  Environment& environment_;
  std::array<Binding, key_count> bindings_;
  Binding none_;
  bool has_changed_ = false;
};

}  // namespace mesquite::games::quake3
