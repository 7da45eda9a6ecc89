#include "games/quake3/bots/chat/replies.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/quake3/bots/chat/wording.hpp"

namespace mesquite::games::quake3::bots {

Replies Replies::read(script::Reader& reader) {
  Replies all;
  std::size_t cue_count = 0;
  while (!reader.is_at_end()) {
    Reply reply;
    reader.expect("[");
    do {
      if (++cue_count > max_reply_cues) reader.fail(fmt::format("it has more than {} keys", max_reply_cues));
      reply.cues.push_back(read_cue(reader));
      reader.accept(",");
    } while (!reader.accept("]"));
    reader.expect("=");
    reply.priority = reader.number();
    reply.answers = Repertoire::read(reader);
    if (!reply.answers.lines().empty()) all.replies_.push_back(std::move(reply));
  }
  std::ranges::reverse(all.replies_);
  std::ranges::stable_sort(all.replies_, std::greater(), &Reply::priority);
  return all;
}

Replies::Cue Replies::read_cue(script::Reader& reader) {
  Cue cue;
  if (reader.accept("&")) {
    cue.role = Cue::Role::Required;
  } else if (reader.accept("!")) {
    cue.role = Cue::Role::Forbidden;
  }

  for (const auto& [word, gender] : {std::pair{"female", Gender::Female}, {"male", Gender::Male}, {"it", Gender::None}})
    if (reader.accept(word)) return {cue.role, Cue::Kind::Gender, gender};
  if (reader.accept("name")) {
    cue.kind = Cue::Kind::OwnName;
  } else if (reader.accept("(")) {
    cue.kind = Cue::Kind::Pattern;
    cue.pattern = Pattern::read(reader, ")");
  } else if (reader.accept("<")) {
    cue.kind = Cue::Kind::Names;
    do cue.text += to_lower(reader.string()) + '\\';
    while (reader.accept(","));
    reader.expect(">");
  } else {
    cue.text = to_lower(reader.string());
  }
  return cue;
}

bool Replies::holds(const Cue& cue, std::string_view message, const Listener& listener, Captures& captures) {
  switch (cue.kind) {
    case Cue::Kind::Word: return find_word(message, cue.text) != std::string_view::npos;
    case Cue::Kind::OwnName: return message.find(listener.name) != std::string_view::npos;
    case Cue::Kind::Names: return cue.text.find(listener.name) != std::string::npos;
    case Cue::Kind::Gender: return cue.gender == listener.gender;
    case Cue::Kind::Pattern: break;
  }
  const std::optional<Captures> caught = cue.pattern.match(message);
  if (!caught) return false;
  for (int variable = 0; variable < max_chat_variables; ++variable)
    if (captures[variable].start < 0) captures[variable] = (*caught)[variable];
  return true;
}

std::optional<Captures> Replies::match(const Reply& reply, std::string_view message, const Listener& listener) {
  Captures captures;
  bool is_called_forth = false;
  for (const Cue& cue : reply.cues) {
    const bool is_there = holds(cue, message, listener, captures);
    if (cue.role == (is_there ? Cue::Role::Forbidden : Cue::Role::Required)) return std::nullopt;
    is_called_forth |= is_there && cue.role == Cue::Role::Suffices;
  }
  return is_called_forth ? std::optional(captures) : std::nullopt;
}

std::optional<Replies::Found> Replies::find(std::string_view message, const Listener& listener) {
  const std::string lower = to_lower(message);
  for (Reply& reply : replies_)
    if (const std::optional<Captures> captures = match(reply, lower, listener)) return Found{&reply.answers, *captures};
  return std::nullopt;
}

}  // namespace mesquite::games::quake3::bots
