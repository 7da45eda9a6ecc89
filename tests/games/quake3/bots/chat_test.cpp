#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "games/quake3/bots/chat/inbox.hpp"
#include "support/quake3_bot_game.hpp"

namespace mesquite::games::quake3::bots {
namespace {

using namespace test::bot_call;
using vm::qvm::Word;

class BotChat : public testing::Test, protected test::BotGame {
 protected:
  void SetUp() override { begin(); }

  void begin() {
    ASSERT_TRUE(start());
    ann = ask(AddTalker);
    ASSERT_EQ(ask(LoadRemarks, ann, "bots/ann_t.c", "ANN"), 0);
    ask(SetName, ann, "Ann", 3);
  }
  std::string draft() {
    const Word text = memory.buffer(256);
    ask(TakeDraft, ann, text, 256);
    return memory.text(text);
  }
  std::string remark(std::string_view occasion, int contexts = 0) {
    ask(DraftRemark, ann, occasion, contexts, "Bob");
    return draft();
  }
  std::string reply(std::string_view message) {
    return ask(DraftReply, ann, message, 0, 8, 0, 0, 0, 0, 0, 0, 0, "Bob") == 0 ? "-" : draft();
  }
  // Its kind, its details and its first three variables.
  std::string meaning(std::string_view message, int contexts) {
    const Word match = memory.buffer(328);
    if (ask(Understand, message, match, contexts) == 0) return "-";
    EXPECT_EQ(memory.read<std::uint8_t>(match + 328), test::ModuleMemory::untouched);
    std::string all = std::to_string(memory.read<int>(match + 256)) + std::to_string(memory.read<int>(match + 260));
    for (int variable = 0; variable < 3; ++variable) {
      const Word text = memory.buffer(256);
      ask(ShowCapture, match, variable, text, 256);
      all += "|" + memory.text(text);
    }
    return all;
  }
  std::string changed_by(int number, std::string_view text, int contexts = 0) {
    const Word place = memory.buffer(256);
    memory.call(0, place).write_text(0, 256, text);
    ask(number, place, contexts);
    return memory.text(place);
  }

  Word ann = 0;
};

TEST_F(BotChat, FillsALineWithPhrasesAndVariables) {
  EXPECT_EQ(remark("Hello"), "Good day, Bob.");
  EXPECT_EQ(remark("unheard of"), "");
  EXPECT_EQ(ask(CountRemarks, ann, "count"), 3);
  EXPECT_EQ(printed, "");
}

TEST_F(BotChat, VariesWordsThatNoTildeGuards) {
  EXPECT_EQ(remark("gloat", 1), "My Long Bow beats your crossbow.");
  EXPECT_EQ(remark("gloat", 0), "My crossbow beats your crossbow.");
}

TEST_F(BotChat, SaysEveryLineBeforeItRepeatsOne) {
  for (const float time : {1.0F, 30.0F, 60.0F}) {
    ask(StartFrame, time);
    EXPECT_EQ((std::set{remark("count"), remark("count"), remark("count")}).size(), 3);
  }
  EXPECT_NE(remark("count"), "");
}

TEST_F(BotChat, SpeaksOnceToWhomItIsTold) {
  for (const int audience : {0, 1, 2}) {
    ask(DraftRemark, ann, "hello", 0, "Bob");
    EXPECT_EQ(ask(DraftSize, ann), 14);
    ask(Speak, ann, 5, audience);
    ask(Speak, ann, 5, audience);
  }
  EXPECT_EQ(commands,
            (std::vector<std::string>{"3 say Good day, Bob.", "3 say_team Good day, Bob.", "3 tell 5 Good day, Bob."}));
}

TEST_F(BotChat, MayBeShutDownByWhatItSays) {
  on_command = [&] { EXPECT_EQ(ask(ShutDown), 0); };
  ask(DraftRemark, ann, "hello", 0, "Bob");
  ask(Speak, ann, 0, 0);
  EXPECT_EQ(commands.size(), 1);
}

TEST_F(BotChat, UnderstandsByTheFirstPatternThatFits) {
  EXPECT_EQ(meaning("Bob: FETCH the Long Bow for Cy\n", 3), "71|Bob|Long Bow|Cy");
  EXPECT_EQ(meaning("Bob: get help", 3), "70|Bob|help|");
  EXPECT_EQ(meaning("Bob: get help", 2), "90|Bob|get help|");
  EXPECT_EQ(meaning("Bob: forget it", 1), "-");
  EXPECT_EQ(meaning(std::string(200, 'x') + ": far", 2), "90|" + std::string(200, 'x') + "||");
}

TEST_F(BotChat, HearsTheFirstOfEachGroupOfSynonyms) {
  EXPECT_EQ(changed_by(Standardise, "BOW, bow! the long bow, elbow and base", 1),
            "Long Bow, Long Bow! the long bow, elbow and Red Flag");
  EXPECT_EQ(changed_by(Standardise, "bow and base", 2), "bow and Red Flag");
  EXPECT_EQ(changed_by(TidySpaces, " \t a  *b*\x19 (c)! "), "a b (c)");
  EXPECT_EQ(ask(FindText, "Railgun", "GUN", 0), 4);
  EXPECT_EQ(ask(FindText, "Railgun", "GUN", 1), -1);
}

TEST_F(BotChat, KeepsAGrowingMessageWithinItsBuffer) {
  std::string text = std::string(60, 'x') + ": ";
  while (text.size() < 200) text += "base ";
  ask(AddMessage, ann, 1, text);
  const Word message = memory.buffer(sizeof(Message));
  ask(ShowMessage, ann, message);
  ask(Standardise, message + 12 + 62, 2);
  EXPECT_TRUE(memory.text(message + 12).starts_with(text.substr(0, 62) + "Red Flag Red Flag"));
  EXPECT_EQ(memory.read<std::uint8_t>(message + 268), test::ModuleMemory::untouched);
}

TEST_F(BotChat, AnswersWithTheReplyOfHighestPriority) {
  EXPECT_EQ(reply("Oh, HELLO."), "Hello, Bob.");
  EXPECT_EQ(reply("hello and goodbye"), "-");
  EXPECT_EQ(reply("this"), "-");
  EXPECT_EQ(reply("I like you to say hi to me"), "Why do you like me to say hi to you?");
  EXPECT_EQ(reply("hello Ann"), "Hello, Bob.");
  ask(SetGender, ann, 1);
  EXPECT_EQ(reply("hello Ann"), "That is me.");
  EXPECT_EQ(reply("a secret"), "-");
  ask(SetName, ann, "Cy", 3);
  EXPECT_EQ(reply("a secret"), "Hush.");
}

TEST_F(BotChat, QueuesMessagesInOrder) {
  ask(StartFrame, 2.5F);
  ask(AddMessage, ann, 1, "first");
  ask(AddMessage, ann, 0, std::string(300, 'x'));
  const Word place = memory.buffer(sizeof(Message));
  const Word first = ask(ShowMessage, ann, place);
  EXPECT_EQ(ask(CountMessages, ann), 2);
  EXPECT_STREQ(memory.read<Message>(place).text.data(), "first");
  EXPECT_EQ(memory.read<Message>(place).time, 2.5F);
  ask(RemoveMessage, ann, first);
  const Word second = ask(ShowMessage, ann, place);
  EXPECT_EQ(memory.text(place + 12), std::string(255, 'x'));
  ask(RemoveMessage, ann, second);
  EXPECT_EQ(ask(ShowMessage, ann, place), 0);
}

TEST_F(BotChat, EndsAPhraseThatHoldsItself) {
  write("rnd.c", R"(greeting = { Greeting, greeting, greeting, greeting, greeting, greeting, greeting, lost; })");
  begin();
  EXPECT_LE(remark("hello").size(), max_message_size);
  EXPECT_NE(printed.find("the phrase lost"), std::string::npos);
}

TEST_F(BotChat, SaysWhichChatAFileLacks) {
  EXPECT_EQ(ask(LoadRemarks, ann, "bots/ann_t.c", "cy"), 8);
  EXPECT_NE(printed.find("botfiles/bots/ann_t.c: line 6: it has no chat \"cy\""), std::string::npos) << printed;
  EXPECT_EQ(remark("hello"), "");
}

}  // namespace
}  // namespace mesquite::games::quake3::bots
