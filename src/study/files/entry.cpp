#include "study/files/entry.hpp"

#include <algorithm>
#include <mutex>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/lazy.hpp"
#include "study/files/listing.hpp"
#include "study/files/recognise.hpp"

namespace mesquite::study {
namespace {

// What the archives in one file on disk have claimed to hold. Each counts once, however often it is listed.
struct Ledger {
  std::mutex mutex;
  std::set<std::vector<std::size_t>> counted;  // By their numbers, from the innermost outwards.
  std::size_t bytes = 0;
  std::size_t entries = 0;
};

}  // namespace

struct Entry::Node {
  Source source;
  std::optional<Entry> holder;
  Lazy<Format> format;
  Lazy<std::unique_ptr<Ledger>> ledger;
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
  if (!has_entries(format())) return {};
  std::vector<Source> sources = list_sources(*this);
  if (format() != Format::Folder) count_against_limits(sources);
  std::vector<Entry> listed;
  listed.reserve(sources.size());
  for (Source& source : sources) listed.emplace_back(std::move(source), this);
  return listed;
}

// Entries may share their bytes or be compressed many times over, so only the sum over a whole file bounds the work.
void Entry::count_against_limits(const std::vector<Source>& sources) const {
  std::vector<std::size_t> place;
  const Entry* file = this;
  for (; file->holder() != nullptr && file->path() == nullptr; file = file->holder()) place.push_back(file->number());
  if (std::ssize(place) >= max_nesting) {
    throw DataError(where(), fmt::format("archives are nested deeper than the limit of {}", max_nesting),
                    "Extract the outer ones with --raw first.");
  }

  const std::size_t limit = std::max(least_expansion_limit, file->size() * max_expansion);
  Ledger& ledger = *file->node_->ledger.get([] { return std::make_unique<Ledger>(); });
  const std::scoped_lock lock(ledger.mutex);
  if (ledger.counted.contains(place)) return;
  for (const Source& source : sources) ledger.bytes += std::min(source.size, limit + 1);
  ledger.entries += sources.size();
  constexpr std::string_view remedy = "It may be made to fill a disk. If you trust it, unpack it with another program.";
  if (ledger.bytes > limit)
    throw DataError(file->where(), fmt::format("it unpacks to more than the limit of {} bytes", limit), remedy);
  if (ledger.entries > max_entries_in_file)
    throw DataError(file->where(), fmt::format("it holds more entries than the limit of {}", max_entries_in_file),
                    remedy);
  ledger.counted.insert(std::move(place));
}

}  // namespace mesquite::study
