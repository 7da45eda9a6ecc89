#include "library/referee.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include <fmt/format.h>

namespace mesquite::library {
namespace {

// SplitMix64, under which neighbouring seeds have nothing in common.
std::uint64_t draw_below(std::uint64_t& state, std::uint64_t count) {
  std::uint64_t mixed = state += 0x9e3779b97f4a7c15;
  mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
  mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
  return (mixed ^ mixed >> 31) % count;
}

void check_count(std::string_view name, int count, int least) {
  constexpr int most = 1'000'000'000;
  if (count < least || count > most)
    throw std::invalid_argument(fmt::format("{} is {}, and must be from {} to {}.", name, count, least, most));
}

}  // namespace

Referee::Referee(const std::shared_ptr<const Library>& library, const Task& task) : task_(task) {
  check_count("The number of tics in a step", task.tics_per_step, 1);
  check_count("The most idle tics", task.most_idle_tics, 0);
  check_count("The most steps", task.most_steps, 0);
  if (task_.maps.empty()) task_.maps.push_back(task.setup.map);
  for (const std::string& map : task_.maps) {
    task_.setup.map = map;
    openings_.push_back(Session(library, task_.setup).moment());
    openings_.back().episode.emplace();
  }

  const Variables variables(*first_opening().game);
  const auto terms_of = [&](const std::map<std::string, double>& named) {
    std::vector<Term> terms;
    for (const auto& [name, figure] : named) {
      terms.push_back({variables.place_of(name), figure});
      if (!std::isfinite(figure)) throw std::invalid_argument(fmt::format("The figure for {} is not finite.", name));
    }
    return terms;
  };
  weights_ = terms_of(task.rewards);
  goals_ = terms_of(task.goals);
}

void Referee::begin(Session& session) const {
  // Wolfenstein's demos turn no more than 25 degrees at a time.
  constexpr int turning_tics = 8;
  std::uint64_t chance = session.episode()->chance;
  const Moment& opening = openings_[draw_below(chance, openings_.size())];
  const std::uint64_t idle_tics = draw_below(chance, task_.most_idle_tics + 1);
  const float degrees = static_cast<float>(draw_below(chance, 360)) - 180;

  session.restore(opening);
  session.episode() = {.chance = chance};
  for (int tic = 0; task_.faces_anywhere && tic < turning_tics; ++tic)
    session.run_tic({.turn = degrees / turning_tics});
  for (std::uint64_t tic = 0; tic < idle_tics && !session.variables().is_dead(); ++tic) session.run_tic({});
  session.begin_step();
  session.episode()->has_ended = false;
}

double Referee::earnings(const Variables& variables) const {
  double sum = 0;
  for (const auto [place, weight] : weights_) sum += weight * variables.values()[place];
  return sum;
}

bool Referee::reaches_a_goal(const Variables& variables) const {
  return std::ranges::any_of(goals_, [&](Term goal) { return variables.values()[goal.place] >= goal.figure; });
}

Ruling Referee::step(Session& session, const Action& action) const {
  const Variables& variables = session.variables();
  const double earned = earnings(variables);
  const double finished = variables.levels_finished();
  Ruling ruling;
  session.begin_step();
  try {
    for (int tic = 0; tic < task_.tics_per_step && !ruling.terminated; ++tic) {
      session.run_tic(action);
      ruling.terminated = variables.is_dead() || variables.levels_finished() > finished || reaches_a_goal(variables);
    }
  } catch (const GameFault& fault) {
    session.moment().library->warn(fmt::format("An episode is cut short: {}", fault.what()));
    ruling.truncated = true;
  }
  ruling.reward = earnings(variables) - earned;

  Episode& episode = *session.episode();
  ++episode.steps;
  ruling.truncated |= !ruling.terminated && task_.most_steps != 0 && episode.steps >= task_.most_steps;
  episode.has_ended = ruling.terminated || ruling.truncated;
  return ruling;
}

}  // namespace mesquite::library
