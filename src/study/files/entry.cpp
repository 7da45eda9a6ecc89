#include "study/files/entry.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/lazy.hpp"
#include "base/text.hpp"
#include "study/files/listing.hpp"
#include "study/files/recognise.hpp"

namespace mesquite::study {
namespace {

// What the archives in one file on disk have claimed to hold. Each counts once, however often it is listed.
class Ledger {
 public:
  // An archive's numbers, from the innermost outwards.
  using Place = std::vector<std::size_t>;

  explicit Ledger(const Entry& file)
      : where_(file.where()), most_bytes_(std::max(least_expansion_limit, file.size() * max_expansion)) {}

  // Throws DataError if the limits have been passed, unless that was after this archive.
  void admit(const Place& place) {
    constexpr std::string_view remedy =
        "It may be made to fill a disk. If you trust it, unpack it with another program.";
    const std::scoped_lock lock(mutex_);
    if (counted_.contains(place)) return;
    if (bytes_ > most_bytes_)
      throw DataError(where_, fmt::format("it unpacks to more than the limit of {} bytes", most_bytes_), remedy);
    if (entries_ > max_entries_in_file)
      throw DataError(where_, fmt::format("it holds more entries than the limit of {}", max_entries_in_file), remedy);
  }

  void count(const Place& place, std::span<const Entry::Source> sources) {
    const std::scoped_lock lock(mutex_);
    if (counted_.contains(place)) return;
    for (const Entry::Source& source : sources) bytes_ += std::min(source.size, most_bytes_ + 1);
    entries_ += sources.size();
    if (bytes_ <= most_bytes_ && entries_ <= max_entries_in_file) counted_.insert(place);
  }

 private:
  std::string where_;
  std::size_t most_bytes_;
  std::mutex mutex_;
  std::set<Place> counted_;
  std::size_t bytes_ = 0;
  std::size_t entries_ = 0;
};

}  // namespace

struct Entry::Node {
  Source source;
  std::optional<Entry> holder;
  Lazy<Format> format;
  Lazy<std::unique_ptr<Ledger>> ledger;
  Lazy<std::multimap<std::string, Source>> by_folded_name;
};

Entry::Entry(Source source, const Entry* holder) {
  auto node = std::make_shared<Node>();
  node->source = std::move(source);
  if (holder != nullptr) node->holder = *holder;
  node_ = std::move(node);
}

Entry::Entry(const File& file) : Entry(Source{.name = file.name, .size = file.bytes.size(), .stored = file}) {}

const std::string& Entry::name() const { return node_->source.name; }
std::size_t Entry::size() const { return node_->source.size; }
std::size_t Entry::number() const { return node_->source.number; }
const Entry* Entry::holder() const { return node_->holder ? &*node_->holder : nullptr; }
const std::any& Entry::details() const { return node_->source.details; }
const std::filesystem::path* Entry::path() const { return std::any_cast<std::filesystem::path>(&details()); }

std::string Entry::where() const {
  if (holder() == nullptr) return name();
  const std::string outer = holder()->where();
  return outer + (outer.ends_with('/') ? "" : "/") + name();
}

Format Entry::format() const {
  return node_->source.format ? *node_->source.format : node_->format.get([this] { return recognise(*this); });
}

File Entry::read() const {
  File file = node_->source.load ? node_->source.load(size()) : node_->source.stored;
  file.name = where();
  return file;
}

File Entry::head(std::size_t count) const {
  File file = node_->source.load ? node_->source.load(count) : node_->source.stored;
  file.bytes = file.bytes.first(std::min(count, file.bytes.size()));
  return file;
}

std::vector<Entry> Entry::entries() const {
  std::vector<Source> sources = list_within_limits();
  std::vector<Entry> listed;
  listed.reserve(sources.size());
  for (Source& source : sources) listed.emplace_back(std::move(source), this);
  return listed;
}

std::optional<Entry> Entry::entry_named(std::string_view name) const {
  const auto& index = node_->by_folded_name.get([this] {
    std::multimap<std::string, Source> sources;
    for (Source& source : list_within_limits()) {
      std::string key = folded_name(source.name);
      sources.emplace(std::move(key), std::move(source));
    }
    return sources;
  });
  const auto [first, end] = index.equal_range(folded_name(name));
  for (auto each = end; each != first;) {
    if ((--each)->second.name == name) return Entry(each->second, this);
  }
  return first != end ? std::optional(Entry(std::prev(end)->second, this)) : std::nullopt;
}

// Entries may share their bytes or be compressed many times over, so only the sum over a whole file bounds the work.
std::vector<Entry::Source> Entry::list_within_limits() const {
  if (!has_entries(format())) return {};
  if (format() == Format::Folder) return list_sources(*this);
  Ledger::Place place;
  const Entry* file = this;
  for (; file->holder() != nullptr && file->path() == nullptr; file = file->holder()) place.push_back(file->number());
  if (std::ssize(place) >= max_nesting) {
    throw DataError(where(), fmt::format("archives are nested deeper than the limit of {}", max_nesting),
                    "Extract the outer ones with --raw first.");
  }

  Ledger& ledger = *file->node_->ledger.get([file] { return std::make_unique<Ledger>(*file); });
  ledger.admit(place);
  std::vector<Source> sources;
  try {
    sources = list_sources(*this);
  } catch (const DataError&) {
    // An xz file does not tell its size, and may have unpacked to this much before it failed.
    constexpr std::size_t best_ratio = 7000;
    if (format() == Format::Xz)
      ledger.count(place, std::array{Source{.size = std::min(size() * best_ratio, max_unpacked_entry)}});
    throw;
  }
  ledger.count(place, sources);
  ledger.admit(place);
  return sources;
}

std::string folded_name(std::string_view name) {
  std::string folded = to_lower(name);
  std::ranges::replace(folded, '\\', '/');
  return folded;
}

}  // namespace mesquite::study
