#include "study/check/report.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"

namespace mesquite::study {
namespace {

// "PNAMES", "line 3" or "SIDEDEFS entry 212", but not the start of a sentence.
bool names_a_place(std::string_view words) {
  const auto spaces = std::ranges::count(words, ' ');
  return !words.empty() && (spaces == 0 || (spaces <= 3 && words.back() >= '0' && words.back() <= '9'));
}

bool names_a_file(std::string_view words) {
  const std::size_t dot = words.find_last_of(". ");
  return dot != std::string_view::npos && words[dot] == '.' && words.size() - dot == std::size(".ext") - 1;
}

}  // namespace

Diagnostics Overhearing::diagnostics() {
  return [this](const std::string& warning) {
    const std::scoped_lock lock(mutex_);
    heard_[std::this_thread::get_id()].push_back(warning);
  };
}

std::vector<std::string> Overhearing::take() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(heard_[std::this_thread::get_id()], {});
}

Report::Report(std::string file, std::string map, std::span<const std::string> files, Overhearing& overhearing)
    : file_(std::move(file)), map_(std::move(map)), files_(files), overhearing_(overhearing) {}

void Report::add(Finding finding) {
  if (finding.file.empty()) finding.file = file_;
  if (finding.map.empty()) finding.map = map_;
  if (!said_.insert(fmt::format("{}\n{}\n{}", finding.file, finding.entry, finding.message)).second) return;
  if (++counts_[{finding.severity, finding.kind}] <= most_alike) findings_.push_back(std::move(finding));
}

void Report::add(Severity severity, std::string_view kind, std::string entry, std::string message) {
  add({.severity = severity, .kind = kind, .entry = std::move(entry), .message = std::move(message)});
}

void Report::error(std::string_view kind, std::string entry, std::string message) {
  add(Severity::Error, kind, std::move(entry), std::move(message));
}

void Report::warn(std::string_view kind, std::string entry, std::string message) {
  add(Severity::Warning, kind, std::move(entry), std::move(message));
}

void Report::limit(std::string entry, std::string_view what, std::size_t count, std::size_t most) {
  if (count > most)
    warn(kinds::limit, std::move(entry), fmt::format("{} {}, and the original's limit is {}", count, what, most));
}

void Report::quote(Severity severity, std::string_view kind, std::string_view message) {
  Finding finding{.severity = severity, .kind = kind};
  const auto take = [&](std::string_view start) {
    for (const std::string_view gap : {": ", " "}) {
      if (start.empty() || !message.starts_with(start) || !message.substr(start.size()).starts_with(gap)) continue;
      message.remove_prefix(start.size() + gap.size());
      return true;
    }
    return false;
  };
  if (!take(file_)) {
    const auto named = std::ranges::find_if(files_, take);
    const std::string_view start = message.substr(0, message.find(": "));
    if (named != files_.end()) {
      finding.file = *named;
    } else if (names_a_file(start) && take(start)) {
      finding.file = start;
    }
  }
  take(map_);
  for (std::size_t end = message.find(": "); end != std::string_view::npos && names_a_place(message.substr(0, end));
       end = message.find(": ")) {
    finding.entry.append(finding.entry.empty() ? "" : " ").append(message.substr(0, end));
    message.remove_prefix(end + 2);
  }
  finding.message = trim(message);
  add(std::move(finding));
}

Diagnostics Report::listener(Severity severity, std::string_view kind) {
  return [=, this](const std::string& message) { quote(severity, kind, message); };
}

void Report::quote_overheard(Severity severity, std::string_view kind) {
  for (const std::string& message : overhearing_.take()) quote(severity, kind, message);
}

bool Report::attempt(std::string_view kind, const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const DataError& error) {
    quote(Severity::Error, kind, error.what());
  }
  return false;
}

std::vector<Finding> Report::finish() && {
  quote_overheard(Severity::Warning, kinds::irregular);
  for (const auto& [sort, count] : counts_) {
    if (count > most_alike)
      findings_.push_back({sort.first, sort.second, file_, map_, "", fmt::format("and {} more", count - most_alike)});
  }
  return std::move(findings_);
}

void Tally::add(std::string entry, std::string message) {
  const auto [place, is_new] = places_.try_emplace(message, items_.size());
  if (is_new) {
    items_.push_back({std::move(entry), std::move(message)});
  } else {
    ++items_[place->second].others;
  }
}

void Tally::tell(Report& report, Severity severity, std::string_view kind) const {
  for (const auto& [entry, message, others] : items_)
    report.add(severity, kind, entry, others == 0 ? message : fmt::format("{} (and {} more like it)", message, others));
}

}  // namespace mesquite::study
