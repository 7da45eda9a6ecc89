// The public Game and Snapshot.
#include <fmt/format.h>
#include <mesquite/game.hpp>

#include "library/boundary.hpp"
#include "library/session.hpp"

namespace mesquite {
namespace {

using library::Access;
using library::with_public_errors;

struct ColumnCollector final : game::Inspector {
  void column(std::string_view name, const Value& value) override {
    std::visit([&](auto held) { columns.push_back({std::string(name), public_form(held)}); }, value);
  }

  static decltype(Column::value) public_form(auto number) { return number; }
  static std::string public_form(std::string_view text) { return std::string(text); }
  static std::string public_form(game::Checksum checksum) { return fmt::format("{:08x}", checksum.value); }

  std::vector<Column> columns;
};

}  // namespace

Snapshot::Snapshot(const Content& content, std::span<const std::uint8_t> bytes)
    : moment_(with_public_errors(
          [&] { return std::make_shared<library::Moment>(library::Moment::read(Access::library(content), bytes)); })) {}

std::vector<std::uint8_t> Snapshot::bytes() const { return moment_->write(); }

Game::Game(const Content& content, const Setup& setup)
    : session_(
          with_public_errors([&] { return std::make_unique<library::Session>(Access::library(content), setup); })) {}

Game Access::game(std::unique_ptr<Session>&& session) { return Game(std::move(session)); }

Game::Game(std::unique_ptr<library::Session> session) : session_(std::move(session)) {}
Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

double Game::tic_seconds() const { return session_->moment().game->step_length().count(); }

void Game::step(const Action& action, int tics) {
  library::check_action(action);
  if (tics < 1) throw std::invalid_argument(fmt::format("A step cannot last {} tics: give 1 or more.", tics));
  with_public_errors([&] {
    session_->begin_step();
    for (int tic = 0; tic < tics; ++tic) session_->run_tic(action);
  });
}

const std::vector<std::string>& Game::variable_names() const { return session_->variables().names(); }

std::span<const double> Game::variables() const { return session_->variables().values(); }

double Game::variable(std::string_view name) const { return variables()[session_->variables().place_of(name)]; }

std::vector<Column> Game::trace() const {
  ColumnCollector collector;
  session_->moment().game->inspect(collector);
  return std::move(collector.columns);
}

void Game::draw(const Canvas& canvas) {
  library::check_canvas(canvas, 1);
  const library::Library& shared = *session_->moment().library;
  std::unique_ptr<library::Painter> painter = shared.borrow_painter();
  with_public_errors([&] { session_->draw(canvas, *painter); });
  shared.give_back(std::move(painter));
}

Snapshot Game::snapshot() const { return Access::snapshot(std::make_shared<library::Moment>(session_->moment())); }

void Game::restore(const Snapshot& snapshot) {
  with_public_errors([&] { session_->restore(Access::moment(snapshot)); });
}

std::vector<std::uint8_t> Game::demo() const {
  return with_public_errors([&] { return session_->moment().demo(); });
}

void Game::save_demo(const std::filesystem::path& path) const {
  with_public_errors([&] { write_file_atomically(path, demo()); });
}

}  // namespace mesquite
