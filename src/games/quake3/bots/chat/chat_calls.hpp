// The system calls by which bots hear, understand and speak.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "games/quake3/bots/call_context.hpp"
#include "games/quake3/bots/chat/inbox.hpp"
#include "games/quake3/bots/chat/lines.hpp"
#include "games/quake3/bots/chat/patterns.hpp"
#include "games/quake3/bots/chat/replies.hpp"
#include "games/quake3/bots/chat/synonyms.hpp"
#include "games/quake3/bots/handles.hpp"
#include "vm/qvm/module.hpp"

namespace mesquite::games::quake3::bots {

constexpr bool is_chat_call(int number) { return (number >= 507 && number <= 524) || number == 569 || number == 570; }

class ChatCalls {
 public:
  // Bots do without a file that cannot be read.
  void set_up(const CallContext& context);
  // If it has the world obey a command, that is the last thing that it does.
  vm::qvm::Word answer(const vm::qvm::Call& call, const CallContext& context);

 private:
  struct Talker {
    int client = 0;
    Listener self;
    Inbox inbox;
    std::shared_ptr<Remarks> remarks;
    std::string draft;  // What it is about to say.

    Repertoire* repertoire_for(std::string_view occasion) const;
    std::string take_draft();
  };

  vm::qvm::Word answer_for(Talker& talker, const vm::qvm::Call& call, const CallContext& context);
  std::int32_t load_remarks(const vm::qvm::Call& call, const CallContext& context);
  std::int32_t show_message(const Talker& talker, const vm::qvm::Call& call);
  void standardise(const vm::qvm::Call& call) const;
  bool understand(const vm::qvm::Call& call) const;
  void draft_remark(Talker& talker, const vm::qvm::Call& call, const CallContext& context) const;
  bool draft_reply(Talker& talker, const vm::qvm::Call& call, const CallContext& context);
  std::string word(const Line& line, const ChatVariables& variables, std::uint32_t contexts,
                   const CallContext& context) const;
  static void speak(Talker& talker, const vm::qvm::Call& call, const CallContext& context);

  Synonyms synonyms_;
  StockPhrases phrases_;
  Meanings meanings_;
  Replies replies_;
  FileCache<Remarks> files_;
  Handles<Talker> talkers_{"chat state"};
  vm::qvm::Word last_shown_ = 0;  // Where in the module the last message was put.
};

}  // namespace mesquite::games::quake3::bots
