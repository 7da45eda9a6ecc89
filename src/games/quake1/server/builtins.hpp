// The functions that the engine gives to programs. Each is written with the types of its QuakeC declaration, and
// `builtin` fetches the arguments and returns the result.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "games/quake1/server/server.hpp"

namespace mesquite::games::quake1 {

void call_with_builtins(Server& server, Function function);

struct Builtin {
  int number = 0;
  void (*call)(Server& server) = nullptr;
};

// Those of each file.
std::span<const Builtin> value_builtins();
std::span<const Builtin> world_builtins();
std::span<const Builtin> message_builtins();

// As a parameter: the text of all the arguments from there on.
struct Joined {
  std::string text;
};

// As a parameter: the place of one word in an entity.
enum class Field : std::uint32_t {};

Joined joined_arguments(Server& server, std::size_t first);

template <class Value>
Value argument(Server& server, std::size_t number) {
  vm::quakec::Machine& machine = server.level.machine;
  if constexpr (std::is_same_v<Value, Joined>) {
    return joined_arguments(server, number);
  } else if constexpr (std::is_same_v<Value, std::string_view>) {
    const std::string_view text = machine.text(machine.argument<Text>(number));
    machine.spend(text.size() / 4);
    return text;
  } else if constexpr (std::is_same_v<Value, int>) {
    return truncated(machine.argument<float>(number));
  } else {
    const auto value = machine.argument<Value>(number);
    if constexpr (std::is_same_v<Value, Entity>) machine.fields_of(value);
    if constexpr (std::is_same_v<Value, Field>) machine.checked_field(static_cast<std::uint32_t>(value));
    return value;
  }
}

template <class Result, class... Parameters, std::size_t... numbers>
void call_builtin(Server& server, Result (*function)(Server&, Parameters...),
                  std::index_sequence<numbers...> /*each*/) {
  const auto call = [&] { return function(server, argument<std::decay_t<Parameters>>(server, numbers)...); };
  if constexpr (std::is_void_v<Result>) {
    call();
  } else if constexpr (std::is_same_v<Result, std::string>) {
    server.level.machine.give(server.level.machine.lend_text(call()));
  } else if constexpr (std::is_arithmetic_v<Result>) {
    server.level.machine.give(static_cast<float>(call()));
  } else {
    server.level.machine.give(call());
  }
}

template <class Result, class... Parameters>
constexpr auto each_parameter(Result (* /*function*/)(Server&, Parameters...)) {
  return std::index_sequence_for<Parameters...>();
}

template <auto function>
constexpr Builtin builtin(int number) {
  return {number, [](Server& server) { call_builtin(server, function, each_parameter(function)); }};
}

}  // namespace mesquite::games::quake1
