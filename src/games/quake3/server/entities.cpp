#include "games/quake3/server/entities.hpp"

#include <fmt/core.h>

#include "base/error.hpp"

namespace mesquite::games::quake3 {
namespace {

using vm::qvm::Word;

constexpr Word entity_size = sizeof(SharedEntity);
constexpr Word player_size = sizeof(PlayerState);

void require_aligned(Word value) {
  if (value % 4 != 0) throw GameFault("the game's entities do not lie at multiples of four bytes");
}

}  // namespace

void Entities::locate(const vm::qvm::Call& call) {
  const int count = call.integer(1);
  const Word stride = call.integer(2);
  const Word player_stride = call.integer(4);
  if (count < 0 || count > max_entities || stride < entity_size || player_stride < player_size) {
    throw GameFault(fmt::format("the game has {} entities of {} bytes, and players of {}, which cannot be", count,
                                stride, player_stride));
  }
  require_aligned(call.words[0] | call.words[3] | stride | player_stride);
  first_ = call.bytes(0, max_entities * stride).data();
  stride_ = stride;
  capacity_ = max_entities;
  count_ = count;
  memory_ = call.memory;
  first_player_ = call.words[3];
  player_stride_ = player_stride;
}

SharedEntity& Entities::at(const vm::qvm::Call& call, int argument) {
  require_aligned(call.words[argument]);
  auto& entity = *reinterpret_cast<SharedEntity*>(call.bytes(argument, entity_size).data());
  if (entity.state.number < 0 || entity.state.number >= max_entities) refuse(entity.state.number);
  return entity;
}

PlayerState& Entities::player(int client) const {
  if (capacity_ == 0) refuse(client);
  return *reinterpret_cast<PlayerState*>(memory_.bytes(first_player_ + client * player_stride_, player_size).data());
}

void Entities::refuse(int number) { throw GameFault(fmt::format("the game has no entity {}", number)); }

}  // namespace mesquite::games::quake3
