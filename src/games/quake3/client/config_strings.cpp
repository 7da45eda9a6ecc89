#include "games/quake3/client/config_strings.hpp"

#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "games/quake3/protocol/bit_stream.hpp"
#include "games/quake3/protocol/server_message.hpp"

namespace mesquite::games::quake3 {
namespace {

std::size_t room_for(const std::string& text) { return text.empty() ? 0 : text.size() + 1; }

}  // namespace

bool changes_config_string(const Words& command) {
  return command[0] == "cs" || command[0] == "bcs0" || command[0] == "bcs1" || command[0] == "bcs2";
}

ConfigStrings::ConfigStrings(std::vector<std::string> texts) : texts_(std::move(texts)) {
  for (const std::string& text : texts_) total_size_ += room_for(text);
}

std::optional<Words> ConfigStrings::apply(const Words& command) {
  if (command[0] == "cs") {
    set(command.integer(1), command.from(2));
    return command;
  }
  if (command[0] == "bcs0") pieces_.emplace();
  if (!pieces_) return {};  // A recording began after the first piece.
  *pieces_ += command[2];
  if (pieces_->size() > max_big_text_size)
    throw GameFault(fmt::format("The server sent a config string of over {} characters.", max_big_text_size));
  if (command[0] != "bcs2") return {};
  const Words whole(fmt::format("cs {} \"{}\"", command.integer(1), *pieces_));
  pieces_.reset();
  return apply(whole);
}

void ConfigStrings::set(int index, std::string text) {
  if (index < 0 || index >= max_config_strings)
    throw GameFault(fmt::format("The server set config string {}, and there are {}.", index, max_config_strings));
  const std::size_t total_size = total_size_ - room_for(texts_[index]) + room_for(text);
  if (total_size > max_config_text_size)
    throw GameFault(fmt::format("The server's config strings come to over {} characters.", max_config_text_size));
  total_size_ = total_size;
  texts_[index] = std::move(text);
}

}  // namespace mesquite::games::quake3
