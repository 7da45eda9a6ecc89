#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "support/test_files.hpp"
#include "vm/qvm/native.hpp"

namespace mesquite::vm::qvm {
namespace {

constexpr const char* menus_path = "/usr/lib/openarena/baseoa/uix86_64.so";
enum : std::uint8_t { GiveVersion = 0, Start = 1, IsFullScreen = 6, OpenMenu = 7 };

struct Engine final : SystemCalls {
  Word answer(const Call& call) override {
    ++calls;
    on_call(call);
    // A handle for any picture, and every key for the menus.
    return call.number == 20 ? 1 : call.number == 40 ? 2 : 0;
  }

  int calls = 0;
  std::function<void(const Call&)> on_call = [](const Call&) {};
};

class NativeModule : public testing::Test {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(menus_path)) GTEST_SKIP() << "OpenArena is not installed";
    first = load_native(read_file(menus_path));
    second = load_native(read_file(menus_path));
  }

  std::unique_ptr<Module> first;
  std::unique_ptr<Module> second;
  Engine engine;
};

TEST_F(NativeModule, EachCopyHasItsOwnGlobals) {
  first->call(engine, Start, {});
  first->call(engine, OpenMenu, std::array{1});
  EXPECT_EQ(first->call(engine, IsFullScreen, {}), 1);
  EXPECT_EQ(second->call(engine, IsFullScreen, {}), 0);
  first.reset();
  EXPECT_EQ(load_native(read_file(menus_path))->call(engine, IsFullScreen, {}), 0);
}

TEST_F(NativeModule, CallsReachTheEngineThatEnteredIt) {
  Engine inner;
  inner.on_call = [&](const Call&) { EXPECT_EQ(engine.calls, 1); };
  engine.on_call = [&](const Call&) {
    if (engine.calls != 1) return;
    second->call(inner, Start, {});
    EXPECT_EQ(first->call(inner, GiveVersion, {}), 4);
  };
  first->call(engine, Start, {});
  EXPECT_GT(engine.calls, 10);
  EXPECT_GT(inner.calls, 10);
}

TEST_F(NativeModule, WhatTheEngineThrowsPassesThrough) {
  engine.on_call = [](const Call& call) { throw GameFault(std::string(call.text(1))); };
  EXPECT_THROW(first->call(engine, Start, {}), GameFault);
}

TEST_F(NativeModule, IsNotEnteredAgainWithoutEnd) {
  engine.on_call = [&](const Call&) { first->call(engine, Start, {}); };
  EXPECT_THROW(first->call(engine, Start, {}), GameFault);
  EXPECT_EQ(engine.calls, max_nesting);
}

TEST(NativeLibrary, WhatIsNoneIsRefused) {
  for (const Bytes& bytes : {Bytes(), Bytes(1000, 'M')}) {
    const std::string message = test::data_error_from([&] { load_native(File::holding("ui.so", bytes)); });
    EXPECT_TRUE(message.starts_with("ui.so: it cannot be loaded")) << message;
  }
}

}  // namespace
}  // namespace mesquite::vm::qvm
