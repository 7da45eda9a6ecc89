#include "study/code/quakec/reach.hpp"

namespace mesquite::study::quakec {

Reach reach_of(const Image& image, FunctionNumber number) {
  const std::uint32_t entry = image.function(number).entry;
  Reach reach{std::vector<bool>(image.end_of(number) - entry)};
  reach.is_reached[0] = true;
  for (std::vector pending{entry}; !pending.empty();) {
    const std::uint32_t place = pending.back();
    pending.pop_back();
    const auto go_to = [&](std::uint32_t next) {
      if (next - entry >= reach.is_reached.size()) {
        reach.way_out = place;
      } else if (!reach.is_reached[next - entry]) {
        reach.is_reached[next - entry] = true;
        pending.push_back(next);
      }
    };
    const Progs::Statement& statement = image.progs().statements[place];
    if (is_jump(statement.opcode)) go_to(place + statement.jump());
    if (statement.opcode != Opcode::Goto && !is_return(statement.opcode)) go_to(place + 1);
  }
  return reach;
}

}  // namespace mesquite::study::quakec
