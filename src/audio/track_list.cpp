#include "audio/track_list.hpp"

#include <algorithm>

namespace mesquite::audio {

void TrackList::direct(std::span<const DirectedTrack> wanted) {
  std::vector<std::shared_ptr<Track>> finished;  // Destroyed once the lock is released.
  const std::scoped_lock lock(mutex_);

  for (Entry& entry : entries_) entry.wanted = false;
  for (const auto& [track, direction] : wanted) {
    auto entry = std::ranges::find(entries_, track, &Entry::track);
    if (entry == entries_.end()) entry = entries_.insert(entry, {.track = track});
    entry->direction = direction;
    entry->wanted = true;
  }
  for (Entry& entry : entries_) {
    if (!entry.wanted && !entry.in_use) finished.push_back(std::move(entry.track));
  }
  std::erase_if(entries_, [](const Entry& entry) { return !entry.track; });
}

void TrackList::add_to(Block& mix) {
  jobs_.clear();
  std::unique_lock lock(mutex_);
  for (Entry& entry : entries_) {
    entry.in_use |= entry.wanted;
    if (entry.in_use) jobs_.push_back({entry.track.get(), entry.wanted ? entry.direction : Direction{.held = true}});
  }
  lock.unlock();

  for (const Job& job : jobs_) job.track->add_to(mix, job.direction);

  lock.lock();
  for (Entry& entry : entries_) entry.in_use = entry.in_use && entry.track->is_audible();
}

}  // namespace mesquite::audio
