// Applies a task to a game: how an episode begins, what a step earns, and when it ends.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include <mesquite/batch.hpp>

#include "library/session.hpp"

namespace mesquite::library {

struct Ruling {
  double reward = 0;
  bool terminated = false;
  bool truncated = false;
};

// Immutable, so that all threads share it. The sessions that it is given have an episode.
class Referee {
 public:
  // Opens each of the task's maps, so that a bad one is found now. Throws DataError or std::invalid_argument.
  Referee(const std::shared_ptr<const Library>& library, const Task& task);

  const Moment& first_opening() const { return openings_.front(); }

  void begin(Session& session) const;
  Ruling step(Session& session, const Action& action) const;

 private:
  struct Term {
    std::size_t place = 0;  // Of a variable.
    double figure = 0;
  };

  double earnings(const Variables& variables) const;
  bool reaches_a_goal(const Variables& variables) const;

  Task task_;
  std::vector<Moment> openings_;
  std::vector<Term> weights_;
  std::vector<Term> goals_;
};

}  // namespace mesquite::library
