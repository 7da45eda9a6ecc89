#include "terrain/streamer.hpp"

#include <algorithm>
#include <utility>

namespace mesquite::terrain {

Streamer::Streamer(std::function<Page(PageId)> read) : read_(std::move(read)), thread_([this] { serve(); }) {}

Streamer::~Streamer() {
  const std::scoped_lock lock(mutex_);
  is_closing_ = true;
  changed_.notify_all();
}

void Streamer::want(std::span<const PageId> pages) {
  const std::scoped_lock lock(mutex_);
  pages = pages.first(std::min(pages.size(), capacity));
  wanted_.assign(pages.begin(), pages.end());
  std::erase_if(ready_, [&](const auto& entry) { return std::ranges::count(wanted_, entry.first) == 0; });
  if (next_job()) changed_.notify_all();
}

std::optional<Page> Streamer::take(PageId page) {
  const std::scoped_lock lock(mutex_);
  auto found = ready_.extract(page);
  if (found.empty()) return std::nullopt;
  std::erase(wanted_, page);
  return std::move(found.mapped());
}

void Streamer::wait() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return !next_job(); });
}

std::optional<PageId> Streamer::next_job() const {
  const auto job = std::ranges::find_if(wanted_, [this](PageId page) { return !ready_.contains(page); });
  return job != wanted_.end() ? std::optional(*job) : std::nullopt;
}

void Streamer::serve() {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [this] { return is_closing_ || next_job(); });
    if (is_closing_) return;
    const PageId job = *next_job();
    lock.unlock();
    Page page = read_(job);
    lock.lock();
    if (std::ranges::count(wanted_, job) != 0) ready_.emplace(job, std::move(page));
    changed_.notify_all();
  }
}

}  // namespace mesquite::terrain
