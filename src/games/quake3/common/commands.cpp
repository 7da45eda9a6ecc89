#include "games/quake3/common/commands.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"

namespace mesquite::games::quake3 {
namespace {

bool ends_line(char c) { return c == '\n' || c == '\r'; }

// Up to the end of the line, or a semicolon that is neither quoted nor in a comment.
std::size_t size_of_first_command(std::string_view text) {
  bool is_quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (ends_line(text[at])) return at;
    if (text[at] == '"') is_quoted = !is_quoted;
    if (is_quoted) continue;
    if (text[at] == ';') return at;
    if (text.substr(at).starts_with("//")) return std::min(text.find_first_of("\n\r", at), text.size());
    if (text.substr(at).starts_with("/*")) at = std::min(text.find("*/", at + 2), text.size()) + 1;
  }
  return text.size();
}

class Nested {
 public:
  explicit Nested(int& depth) : depth_(++depth) {}
  Nested(const Nested&) = delete;
  Nested& operator=(const Nested&) = delete;
  ~Nested() { --depth_; }

 private:
  int& depth_;
};

}  // namespace

void Commands::define(std::string_view name, Handler handler, Author least_trusted) {
  definitions_[to_lower(name)] = {std::move(handler), least_trusted};
}

void Commands::forget(std::string_view name) { definitions_.erase(to_lower(name)); }

void Commands::precede(std::string_view name, std::function<void()> action) {
  const auto found = definitions_.find(to_lower(name));
  if (found == definitions_.end()) return;
  Handler& handler = found->second.handler;
  handler = [first = std::move(action), then = handler](const Words& words, Author author) {
    first();
    then(words, author);
  };
}

std::vector<std::string> Commands::names() const {
  std::vector<std::string> all;
  all.reserve(definitions_.size());
  for (const auto& [name, definition] : definitions_) all.push_back(name);
  return all;
}

void Commands::append(std::string_view text, Author author) {
  if (!has_room_for(text)) return;
  // Modules build a command from several pieces. What users and servers give is whole.
  if (author == Author::Mod && !queue_.empty() && queue_.back().author == author &&
      !ends_line(queue_.back().text.back())) {
    queue_.back().text += text;
  } else {
    queue_.push_back({std::string(text), author});
  }
}

void Commands::insert(std::string_view text, Author author) {
  if (has_room_for(text)) queue_.push_front({std::string(text) + '\n', author});
}

void Commands::run_queued() {
  for (int count = 0; !queue_.empty(); ++count) {
    if (runs_to_wait_ > 0) {
      --runs_to_wait_;
      return;
    }
    if (count == max_commands_at_once) {
      print_(fmt::format("A script was stopped after {} commands without a wait.\n", count));
      queue_.clear();
      return;
    }
    Script& script = queue_.front();
    const std::string_view rest = std::string_view(script.text).substr(script.done);
    const std::string line(rest.substr(0, size_of_first_command(rest)));
    const Author author = script.author;
    script.done += line.size() + 1;
    queued_size_ -= std::min(queued_size_, line.size() + 1);
    if (script.done >= script.text.size()) queue_.pop_front();
    run(line, author);
  }
}

void Commands::run(std::string_view line, Author author) {
  const Words words(line);
  if (words.size() == 0) return;
  const Nested nested(nesting_);
  if (nesting_ > max_command_nesting) return print_("Commands are nested too deeply.\n");

  if (const auto found = definitions_.find(words.name()); found != definitions_.end()) {
    if (author > found->second.least_trusted) return print_(words.name() + " is obeyed only if you type it.\n");
    // A copy, since a command may define or forget itself.
    return Handler(found->second.handler)(words, author);
  }
  if (std::ranges::none_of(std::vector(fallbacks_), [&](const Fallback& takes) { return takes(words, author); }))
    print_(fmt::format("Unknown command \"{}\"\n", printable(words[0])));
}

bool Commands::has_room_for(std::string_view text) {
  if (text.empty()) return false;
  if (queue_.empty()) queued_size_ = 0;
  if (queued_size_ + text.size() > max_queued_text_size) {
    print_("Too many commands are waiting, so some are dropped.\n");
    return false;
  }
  queued_size_ += text.size();
  return true;
}

}  // namespace mesquite::games::quake3
