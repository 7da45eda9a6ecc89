#include "games/quake3/client/cinema/cinema_calls.hpp"

#include <cstdint>

namespace mesquite::games::quake3 {
namespace {

// Both modules number them in this order.
enum class Request : std::uint8_t { Play, Stop, Run, Draw, SetExtents };

Extents extents_in(const vm::qvm::Call& call) {
  return {call.integer(1), call.integer(2), call.integer(3), call.integer(4)};
}

}  // namespace

std::optional<vm::qvm::Word> answer_cinema_call(Cinema& cinema, ModuleKind kind, const vm::qvm::Call& call,
                                                const std::function<void(const VideoPicture&)>& draw) {
  const int first = kind == ModuleKind::Menus ? 75 : 74;
  if (kind == ModuleKind::Game || call.number < first || call.number > first + static_cast<int>(Request::SetExtents))
    return std::nullopt;
  const Cinema::Handle handle = call.integer(0);
  switch (static_cast<Request>(call.number - first)) {
    case Request::Play: return cinema.play(call.text(0), extents_in(call), call.integer(5));
    case Request::Stop: cinema.stop(handle); return static_cast<vm::qvm::Word>(Cinema::Status::Ended);
    case Request::Run: return static_cast<vm::qvm::Word>(cinema.run(handle));
    case Request::Draw:
      if (const std::optional<VideoPicture> picture = cinema.picture(handle)) draw(*picture);
      break;
    case Request::SetExtents: cinema.set_extents(handle, extents_in(call)); break;
  }
  return 0;
}

}  // namespace mesquite::games::quake3
