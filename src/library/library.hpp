// What all the games of one Content share.
#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <vector>

#include "base/error.hpp"
#include "base/lazy.hpp"
#include "game/content.hpp"
#include "library/painter.hpp"

namespace mesquite::library {

struct Library {
  Library(std::shared_ptr<const game::Content> opened, Diagnostics diagnostics)
      : content(std::move(opened)), warn(std::move(diagnostics)) {}

  // Of the files' bytes, whatever their names.
  std::uint64_t fingerprint() const;

  // A painter's buffers outweigh a game, so lone games borrow one for each picture.
  std::unique_ptr<Painter> borrow_painter() const;
  void give_back(std::unique_ptr<Painter> painter) const;

  std::shared_ptr<const game::Content> content;
  Diagnostics warn;

 private:
  Lazy<std::uint64_t> fingerprint_;
  mutable std::mutex mutex_;
  mutable std::vector<std::unique_ptr<Painter>> idle_painters_;
};

}  // namespace mesquite::library
