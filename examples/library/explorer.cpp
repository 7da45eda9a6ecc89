// Explores a map by looking ahead: it tries several moves from a snapshot, and keeps the one that leads to the least
// trodden ground. Usage: explorer GAME DEMO
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <map>
#include <utility>

#include <mesquite/game.hpp>

namespace {

using Cell = std::pair<double, double>;

Cell cell_of(const mesquite::Game& game) {
  constexpr double side = 64;
  return {std::floor(game.variable("x") / side), std::floor(game.variable("y") / side)};
}

void make_move(mesquite::Game& game, float turn) {
  game.step({.turn = turn, .use = true}, 4);
  game.step({.forward = 1}, 14);
}

std::size_t explore(mesquite::Game& game) {
  std::map<Cell, int> visits;
  for (int move = 0; move < 300 && game.variable("finished") == 0; ++move) {
    const mesquite::Snapshot before = game.snapshot();
    std::multimap<int, float> turns_by_visits;
    for (const float turn : {0.0F, 11.0F, -11.0F, 22.0F, -22.0F, 45.0F}) {
      make_move(game, turn);
      const auto visited = visits.find(cell_of(game));
      turns_by_visits.emplace(visited == visits.end() ? 0 : visited->second, turn);
      game.restore(before);
    }
    make_move(game, turns_by_visits.begin()->second);
    ++visits[cell_of(game)];
  }
  return visits.size();
}

}  // namespace

int main(int count, char** words) {
  if (count != 3) {
    std::cerr << "Usage: explorer GAME DEMO\n";
    return EXIT_FAILURE;
  }
  try {
    mesquite::Game game(mesquite::Content{words[1]}, {.options = {{"nomonsters", ""}}});
    const std::size_t cells = explore(game);
    game.save_demo(words[2]);
    std::cout << "Reached " << cells << " cells in " << game.variable("tics") << " tics.\n";
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return EXIT_FAILURE;
  }
}
