// Reads and decodes pages on a thread of its own. Only `wait` ever waits for it.
#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <span>
#include <thread>

#include "terrain/layout.hpp"

namespace mesquite::terrain {

class Streamer {
 public:
  // Of pages that are wanted and not yet taken.
  static constexpr std::size_t capacity = 48;

  explicit Streamer(std::function<Page(PageId)> read);
  ~Streamer();

  // The most urgent first. Any others are forgotten, read or not.
  void want(std::span<const PageId> pages);
  std::optional<Page> take(PageId page);
  // Until all that is wanted has been read.
  void wait();

 private:
  void serve();
  std::optional<PageId> next_job() const;

  std::function<Page(PageId)> read_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<PageId> wanted_;
  std::map<PageId, Page> ready_;
  bool is_closing_ = false;
  std::jthread thread_;
};

}  // namespace mesquite::terrain
