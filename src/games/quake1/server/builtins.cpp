#include "games/quake1/server/builtins.hpp"

#include <array>

#include "games/quake1/protocol/values.hpp"

namespace mesquite::games::quake1 {
namespace {

using Table = std::array<void (*)(Server&), 128>;

const Table& builtins_by_number() {
  static const Table table = [] {
    Table all{};
    for (const std::span<const Builtin> group : {value_builtins(), world_builtins(), message_builtins()}) {
      for (const Builtin& each : group) all[each.number] = each.call;
    }
    return all;
  }();
  return table;
}

class ServerBuiltins final : public vm::quakec::Builtins {
 public:
  explicit ServerBuiltins(Server& server) : server_(server) {}

  bool call(int number) override {
    constexpr std::size_t least_cost = 20;
    if (number < 0 || std::cmp_greater_equal(number, table_.size()) || table_[number] == nullptr) return false;
    server_.level.machine.spend(least_cost);
    table_[number](server_);
    return true;
  }

  void enter_state(float frame, Function next) override {
    Body& self = server_[server_.globals().self];
    self.frame = frame;
    self.think = next;
    self.nextthink = static_cast<float>(server_.globals().time + 0.1);
  }

 private:
  Server& server_;
  const Table& table_ = builtins_by_number();
};

}  // namespace

void call_with_builtins(Server& server, Function function) {
  ServerBuiltins builtins(server);
  server.level.machine.call(function, builtins);
}

Joined joined_arguments(Server& server, std::size_t first) {
  Joined joined;
  for (std::size_t number = first; number < server.level.machine.argument_count(); ++number)
    joined.text += argument<std::string_view>(server, number).substr(0, max_message_text - joined.text.size());
  return joined;
}

}  // namespace mesquite::games::quake1
