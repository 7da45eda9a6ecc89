#include "games/quake3/bots/chat/chat_calls.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>
#include <optional>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"

namespace mesquite::games::quake3::bots {
namespace {

using vm::qvm::Call;
using vm::qvm::Word;

// clang-format off
enum ChatCall : int {
  Add = 507, Remove, AddMessage, RemoveMessage, ShowMessage, CountMessages,
  DraftRemark, DraftReply, DraftSize, Speak,
  FindText, Understand, ShowCapture, TidySpaces, Standardise,
  LoadRemarks, SetGender, SetName,
  CountRemarks = 569, TakeDraft,
};
// clang-format on

enum Audience : int { Everyone, Team, OnePlayer };

constexpr std::size_t max_name_size = 31;

// As the modules lay out `bot_match_t`.
struct SharedMeaning {
  struct Variable {
    std::int8_t start;
    std::array<std::uint8_t, 3> padding;
    std::int32_t size;
  };

  std::array<char, max_message_size + 1> text;
  std::int32_t kind;
  std::int32_t details;
  std::array<Variable, max_chat_variables> variables;
};
static_assert(sizeof(SharedMeaning) == 328);

std::string_view message_in(const Call& call, int argument) { return call.text(argument).substr(0, max_message_size); }

void overwrite_text(const Call& call, const std::string& text) {
  call.write_text(0, static_cast<Word>(text.size()) + 1, text);
}

// A null one leaves the variable as it is.
void take_variables(const Call& call, int first_argument, ChatVariables& variables) {
  for (int variable = 0; variable < max_chat_variables; ++variable)
    if (!call.is_null(first_argument + variable)) variables[variable] = message_in(call, first_argument + variable);
}

Word find_text(const Call& call) {
  if (call.is_null(0) || call.is_null(1)) return -1;
  const std::size_t place =
      call.integer(2) != 0 ? call.text(0).find(call.text(1)) : to_lower(call.text(0)).find(to_lower(call.text(1)));
  return place == std::string::npos ? -1 : static_cast<Word>(place);
}

void show_capture(const Call& call) {
  const auto meaning = call.read<SharedMeaning>(0);
  const std::int32_t index = call.integer(1);
  std::string_view text;
  if (index >= 0 && index < max_chat_variables && meaning.variables[index].start >= 0) {
    text = std::string_view(meaning.text.data(), max_message_size)
               .substr(static_cast<std::uint8_t>(meaning.variables[index].start),
                       std::max(meaning.variables[index].size, 0));
    text = text.substr(0, text.find('\0'));
  }
  call.write_text(2, std::min<Word>(call.integer(3), std::ssize(text) + 1), text);
}

}  // namespace

Repertoire* ChatCalls::Talker::repertoire_for(std::string_view occasion) const {
  if (!remarks) return nullptr;
  const auto found = remarks->find(to_lower(occasion));
  return found == remarks->end() ? nullptr : &found->second;
}

// A tilde has by now done its work, of keeping a word from being replaced.
std::string ChatCalls::Talker::take_draft() {
  std::erase(draft, '~');
  return std::exchange(draft, {});
}

void ChatCalls::set_up(const CallContext& context) {
  const auto read = [&]<class Contents>(Contents& contents, std::string_view variable, std::string_view usual_path) {
    context.read(context.variables.text(variable, usual_path),
                 [&](script::Reader& reader) { contents = Contents::read(reader); });
  };
  read(synonyms_, "synfile", "syn.c");
  read(phrases_, "rndfile", "rnd.c");
  read(meanings_, "matchfile", "match.c");
  if (context.variables.number("nochat") == 0) read(replies_, "rchatfile", "rchat.c");
}

Word ChatCalls::answer(const Call& call, const CallContext& context) {
  switch (call.number) {
    case Add: return talkers_.add({});
    case Remove: talkers_.remove(call.integer(0)); break;
    case LoadRemarks: return load_remarks(call, context);
    case FindText: return find_text(call);
    case Understand: return understand(call);
    case ShowCapture: show_capture(call); break;
    case TidySpaces: overwrite_text(call, with_single_spaces(call.text(0))); break;
    case Standardise: standardise(call); break;
    default: return answer_for(talkers_[call.integer(0)], call, context);
  }
  return 0;
}

Word ChatCalls::answer_for(Talker& talker, const Call& call, const CallContext& context) {
  switch (call.number) {
    case AddMessage: talker.inbox.add(call.integer(1), call.text(2), context.now); break;
    case RemoveMessage: talker.inbox.remove(call.integer(1)); break;
    case ShowMessage: return show_message(talker, call);
    case CountMessages: return talker.inbox.size();
    case DraftRemark: draft_remark(talker, call, context); break;
    case DraftReply: return draft_reply(talker, call, context);
    case DraftSize: return std::ssize(talker.draft);
    case TakeDraft: call.write_text(1, call.integer(2), talker.take_draft()); break;
    case Speak: speak(talker, call, context); break;
    case SetGender:
      talker.self.gender = call.integer(1) == 1 ? Gender::Female : call.integer(1) == 2 ? Gender::Male : Gender::None;
      break;
    case SetName:
      talker.self.name = to_lower(call.text(1).substr(0, max_name_size));
      talker.client = call.integer(2);
      break;
    default:
      if (const Repertoire* repertoire = talker.repertoire_for(call.text(1))) return std::ssize(repertoire->lines());
  }
  return 0;
}

std::int32_t ChatCalls::load_remarks(const Call& call, const CallContext& context) {
  if (!talkers_.has(call.integer(0))) return outcome::no_chat;
  Talker& talker = talkers_[call.integer(0)];
  const std::string_view bot = call.text(2);
  talker.remarks =
      context.read_once(files_, call.text(1), bot, [&](script::Reader& reader) { return read_remarks(reader, bot); });
  return talker.remarks ? outcome::done : outcome::no_chat;
}

std::int32_t ChatCalls::show_message(const Talker& talker, const Call& call) {
  const Message* message = talker.inbox.oldest();
  if (message == nullptr) return 0;
  call.write(1, *message);
  last_shown_ = call.words[1];
  return message->number;
}

// The text may grow, and comes without its buffer's size. It is the tail of the message that was last shown, which a
// player wrote, so it must not outgrow that.
void ChatCalls::standardise(const Call& call) const {
  const std::string_view text = call.text(0);
  if (text.size() > max_message_size) return;
  const std::size_t start =
      static_cast<std::size_t>(call.words[0]) - static_cast<std::size_t>(last_shown_) - offsetof(Message, text);
  const std::size_t room = max_message_size - (start <= max_message_size ? start : 0);
  overwrite_text(call, synonyms_.standardised(text, static_cast<std::uint32_t>(call.integer(1)), room));
}

bool ChatCalls::understand(const Call& call) const {
  std::string_view text = message_in(call, 0);
  while (text.ends_with('\n')) text.remove_suffix(1);
  const std::optional<Meaning> meaning = meanings_.of(text, static_cast<std::uint32_t>(call.integer(2)));

  const Meaning found = meaning.value_or(Meaning{});
  SharedMeaning shared{.kind = found.kind, .details = found.details};
  text.copy(shared.text.data(), max_message_size);
  for (int variable = 0; variable < max_chat_variables; ++variable) {
    const Capture capture = found.captures[variable];
    // The modules have a signed byte for the start, so what begins later is lost.
    const bool fits = capture.start <= std::numeric_limits<std::int8_t>::max();
    shared.variables[variable] = {.start = static_cast<std::int8_t>(fits ? capture.start : -1), .size = capture.size};
  }
  call.write(1, shared);
  return meaning.has_value();
}

void ChatCalls::draft_remark(Talker& talker, const Call& call, const CallContext& context) const {
  Repertoire* repertoire = talker.repertoire_for(call.text(1));
  const Line* line = repertoire == nullptr ? nullptr : repertoire->choose(context.now, context.random);
  if (line == nullptr) return;
  ChatVariables variables;
  take_variables(call, 3, variables);
  talker.draft = word(*line, variables, static_cast<std::uint32_t>(call.integer(2)), context);
}

bool ChatCalls::draft_reply(Talker& talker, const Call& call, const CallContext& context) {
  const std::string_view message = message_in(call, 1);
  const std::optional<Replies::Found> found = replies_.find(message, talker.self);
  if (!found) return false;

  ChatVariables variables;
  for (int variable = 0; variable < max_chat_variables; ++variable) {
    const Capture capture = found->captures[variable];
    if (capture.start >= 0) variables[variable] = message.substr(capture.start, capture.size);
  }
  take_variables(call, 4, variables);
  for (std::string& text : variables) text = synonyms_.turned_round(text, static_cast<std::uint32_t>(call.integer(3)));

  const auto contexts = static_cast<std::uint32_t>(call.integer(2));
  if (context.variables.number("bot_testrchat") == 0) {
    talker.draft = word(*found->answers->choose(context.now, context.random), variables, contexts, context);
    return true;
  }
  for (const Line& line : found->answers->lines()) {
    talker.draft = word(line, variables, contexts, context);
    context.world.print(talker.take_draft() + '\n');
  }
  return true;
}

std::string ChatCalls::word(const Line& line, const ChatVariables& variables, std::uint32_t contexts,
                            const CallContext& context) const {
  const StockPhrases::Composed composed = phrases_.compose(line, variables, context.random);
  if (!composed.unknown_phrase.empty())
    context.complain(fmt::format("A bot's line uses the phrase {}, which botfiles/{} lacks.", composed.unknown_phrase,
                                 printable(context.variables.text("rndfile", "rnd.c"))));
  return synonyms_.varied(composed.text, contexts, context.random);
}

void ChatCalls::speak(Talker& talker, const Call& call, const CallContext& context) {
  const std::string text = talker.take_draft();
  if (text.empty()) return;
  if (context.variables.number("bot_testichat") != 0) {
    context.world.print(text + '\n');
  } else if (call.integer(2) == OnePlayer) {
    context.world.obey(talker.client, fmt::format("tell {} {}", call.integer(1), text));
  } else {
    context.world.obey(talker.client, (call.integer(2) == Team ? "say_team " : "say ") + text);
  }
}

}  // namespace mesquite::games::quake3::bots
