// Where the public interface meets the engine.
#pragma once

#include <memory>
#include <utility>

#include <mesquite/game.hpp>

#include "base/error.hpp"

namespace mesquite::library {

// The private parts of the public types.
struct Access {
  static const std::shared_ptr<const Library>& library(const Content& content) { return content.library_; }
  static const Moment& moment(const Snapshot& snapshot) { return *snapshot.moment_; }
  static Snapshot snapshot(std::shared_ptr<const Moment> moment) { return Snapshot(std::move(moment)); }
  static Game game(std::unique_ptr<Session>&& session);
  static Session& session(const Game& game) { return *game.session_; }
};

// Callers know nothing of the engine's own exceptions.
decltype(auto) with_public_errors(auto&& work) {
  try {
    return work();
  } catch (const DataError& error) {
    throw Error(error.what());
  } catch (const GameFault& fault) {
    throw Error(fault.what());
  }
}

inline Diagnostics diagnostics_for(const Warn& warn) { return warn ? warn : ignore_warning; }

}  // namespace mesquite::library
