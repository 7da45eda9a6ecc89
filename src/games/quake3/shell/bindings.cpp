#include "games/quake3/shell/bindings.hpp"

#include <algorithm>
#include <optional>

#include <fmt/core.h>

#include "base/text.hpp"

namespace mesquite::games::quake3 {
namespace {

std::vector<std::string_view> commands_in(std::string_view text) {
  std::vector<std::string_view> commands;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find(';'), text.size());
    commands.push_back(trim(text.substr(0, end)));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return commands;
}

}  // namespace

Bindings::Bindings(Environment& environment) : environment_(environment) {
  Commands& commands = environment.commands;
  commands.define("bind", [this](const Words& words, Author author) { bind_as_typed(words, author); });
  commands.define("unbind", [this](const Words& words, Author author) {
    const std::optional<Key> key = key_named(words[1]);
    key ? bind(*key, "", author) : environment_.print("Usage: unbind KEY\n");
  });
  commands.define("unbindall", [this](const Words&, Author author) {
    for (Key key = 0; key < key_count; ++key) bind(key, "", author);
  });
  commands.define("bindlist", [this](const Words&, Author) {
    for (Key key = 0; key < key_count; ++key) {
      if (!of(key).text.empty()) environment_.print(fmt::format("{} \"{}\"\n", name_of_key(key), of(key).text));
    }
  });
}

void Bindings::bind_as_typed(const Words& words, Author author) {
  if (words.size() < 2) return environment_.print("Usage: bind KEY [COMMAND]\n");
  const std::optional<Key> key = key_named(words[1]);
  if (!key) return environment_.print(fmt::format("There is no key called \"{}\".\n", words[1]));
  if (words.size() > 2) return bind(*key, words.from(2), author);
  environment_.print(of(*key).text.empty() ? fmt::format("{} is not bound.\n", name_of_key(*key))
                                           : fmt::format("{} \"{}\"\n", name_of_key(*key), of(*key).text));
}

const Bindings::Binding& Bindings::of(Key key) const { return is_key(key) ? bindings_[key] : none_; }

void Bindings::bind(Key key, std::string_view text, Author author) {
  // The menus set every binding afresh when one has changed, which must not take any from the user.
  if (!is_key(key) || (bindings_[key].text == text && author != Author::User)) return;
  bindings_[key] = {std::string(text.substr(0, max_binding_size)), author};
  has_changed_ = true;
}

void Bindings::press(Key key, int time) const {
  for (const std::string_view command : commands_in(of(key).text)) {
    environment_.commands.append(
        command.starts_with('+') ? fmt::format("{} {} {}\n", command, key, time) : fmt::format("{}\n", command),
        of(key).author);
  }
}

void Bindings::release(Key key, int time) const {
  for (const std::string_view command : commands_in(of(key).text)) {
    if (command.starts_with('+'))
      environment_.commands.append(fmt::format("-{} {} {}\n", command.substr(1), key, time), of(key).author);
  }
}

}  // namespace mesquite::games::quake3
