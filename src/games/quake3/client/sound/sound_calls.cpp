#include "games/quake3/client/sound/sound_calls.hpp"

#include <cstdint>

namespace mesquite::games::quake3 {
namespace {

// clang-format off
enum class Request : std::uint8_t {
  None, Register, Start, StartLocal, ClearLoops, AddLoop, AddLastingLoop, StopLoop, MoveEntity, PlaceListener,
  StartMusic, StopMusic,
};
// clang-format on

Request request_of_client_game(int number) {
  switch (number) {
    case 28: return Request::Start;
    case 29: return Request::StartLocal;
    case 30: return Request::ClearLoops;
    case 31: return Request::AddLoop;
    case 32: return Request::MoveEntity;
    case 33: return Request::PlaceListener;
    case 34: return Request::Register;
    case 35: return Request::StartMusic;
    case 69: return Request::StopMusic;
    case 80: return Request::AddLastingLoop;
    case 81: return Request::StopLoop;
    default: return Request::None;
  }
}

Request request_of_menus(int number) {
  switch (number) {
    case 31: return Request::Register;
    case 32: return Request::StartLocal;
    case 62: return Request::StopMusic;
    case 63: return Request::StartMusic;
    default: return Request::None;
  }
}

}  // namespace

std::optional<vm::qvm::Word> answer_sound_call(SoundSystem& sounds, ModuleKind kind, const vm::qvm::Call& call) {
  if (kind == ModuleKind::Game) return std::nullopt;
  switch (kind == ModuleKind::Menus ? request_of_menus(call.number) : request_of_client_game(call.number)) {
    case Request::None: return std::nullopt;
    case Request::Register: return sounds.register_sound(call.text(0));
    case Request::Start:
      if (call.is_null(0)) {
        sounds.start_on(call.integer(1), call.integer(2), call.integer(3));
      } else {
        sounds.start_at(call.vector(0), call.integer(1), call.integer(2), call.integer(3));
      }
      break;
    case Request::StartLocal: sounds.start_local(call.integer(1), call.integer(0)); break;
    case Request::ClearLoops: sounds.clear_loops(call.integer(0) != 0); break;
    case Request::AddLoop:
      sounds.add_loop(call.integer(0), call.vector(1), call.vector_or_zero(2), call.integer(3));
      break;
    case Request::AddLastingLoop: sounds.add_lasting_loop(call.integer(0), call.vector(1), call.integer(3)); break;
    case Request::StopLoop: sounds.stop_loop(call.integer(0)); break;
    case Request::MoveEntity: sounds.move_entity(call.integer(0), call.vector(1)); break;
    case Request::PlaceListener: sounds.place_listener(call.integer(0), call.vector(1), call.read<Vec3>(2, 1)); break;
    case Request::StartMusic: sounds.start_music(call.text(0), call.text(1)); break;
    case Request::StopMusic: sounds.stop_music(); break;
  }
  return 0;
}

}  // namespace mesquite::games::quake3
