// The game module's entities and players, which lie in its own memory and begin with what the engine reads.
#pragma once

#include <cstddef>
#include <cstdint>

#include "games/quake3/state.hpp"
#include "vm/qvm/module.hpp"

namespace mesquite::games::quake3 {

struct SharedEntity {
  enum Flag : std::uint32_t {
    Unsent = 0x1,
    ForClientsInMask = 0x2,
    Bot = 0x8,
    Broadcast = 0x20,
    Portal = 0x40,  // What can be seen from its `origin2` is sent with it.
    ForOneClient = 0x100,
    NoServerInfo = 0x200,
    Capsule = 0x400,
    NotForOneClient = 0x800,
  };

  EntityState state;
  EntityState unused;
  std::int32_t is_linked = 0;
  std::uint32_t link_count = 0;
  std::uint32_t flags = 0;
  std::int32_t chosen_client = 0;
  std::int32_t is_brush_model = 0;
  Box box;
  std::int32_t contents = 0;
  Box world_box;
  Vec3 origin;
  Vec3 angles;
  std::int32_t owner = 0;

  bool has(Flag flag) const { return (flags & flag) != 0; }
};
static_assert(sizeof(SharedEntity) == 516);

// Its functions throw GameFault.
class Entities {
 public:
  // From the module's call that says where they are.
  void locate(const vm::qvm::Call& call);
  // The one that an argument points to.
  static SharedEntity& at(const vm::qvm::Call& call, int argument);

  int count() const { return count_; }
  SharedEntity& operator[](int number) const {
    if (static_cast<unsigned>(number) >= capacity_) [[unlikely]]
      refuse(number);
    return *reinterpret_cast<SharedEntity*>(first_ + number * stride_);
  }
  PlayerState& player(int client) const;

 private:
  [[noreturn]] static void refuse(int number);

  std::uint8_t* first_ = nullptr;
  std::ptrdiff_t stride_ = 0;
  unsigned capacity_ = 0;
  int count_ = 0;
  vm::qvm::Memory memory_;
  vm::qvm::Word first_player_ = 0;
  vm::qvm::Word player_stride_ = 0;
};

}  // namespace mesquite::games::quake3
