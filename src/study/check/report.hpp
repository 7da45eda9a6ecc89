// Gathers the findings about one map or file, among them what the engine's own readers throw and warn of.
#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <span>
#include <thread>

#include "base/error.hpp"
#include "study/check/kinds.hpp"
#include "study/findings.hpp"

namespace mesquite::study {

using Severity = Finding::Severity;

// Content warns all its users through one Diagnostics. This keeps each warning for the thread that caused it.
class Overhearing {
 public:
  // It must not outlive this.
  Diagnostics diagnostics();
  std::vector<std::string> take();

 private:
  std::mutex mutex_;
  std::map<std::thread::id, std::vector<std::string>> heard_;
};

class Report {
 public:
  // Of each kind and severity. The rest are only counted.
  static constexpr std::size_t most_alike = 100;

  // `files` are the game and its mods.
  Report(std::string file, std::string map, std::span<const std::string> files, Overhearing& overhearing);

  void set_file(std::string file) { file_ = std::move(file); }

  // Of what spoils a map but need not stop it. Games were released with such flaws, and their free editions were cut
  // down from more, so it is an error only in a mod.
  Severity severity_of_flaw() const { return files_.size() > 1 ? Severity::Error : Severity::Warning; }

  void add(Finding finding);
  void add(Severity severity, std::string_view kind, std::string entry, std::string message);
  void error(std::string_view kind, std::string entry, std::string message);
  void warn(std::string_view kind, std::string entry, std::string message);
  // A warning, if there are more than the original game can hold.
  void limit(std::string entry, std::string_view what, std::size_t count, std::size_t most);

  // One of the engine's messages, which begin by saying where.
  void quote(Severity severity, std::string_view kind, std::string_view message);
  // Valid for the report's life.
  Diagnostics listener(Severity severity, std::string_view kind);
  // Quotes what the content has warned of since the last time.
  void quote_overheard(Severity severity, std::string_view kind);
  void forget_overheard() { overhearing_.take(); }
  // False, and an error, if it throws DataError.
  bool attempt(std::string_view kind, const std::function<void()>& action);

  std::vector<Finding> finish() &&;

 private:
  std::string file_;
  std::string map_;
  std::span<const std::string> files_;
  Overhearing& overhearing_;
  std::vector<Finding> findings_;
  std::map<std::pair<Severity, std::string_view>, std::size_t> counts_;
  std::set<std::string> said_;
};

// Says each thing once, at its first entry, with how many more it is true of.
class Tally {
 public:
  void add(std::string entry, std::string message);
  void tell(Report& report, Severity severity, std::string_view kind) const;

 private:
  struct Item {
    std::string entry;
    std::string message;
    std::size_t others = 0;
  };

  std::vector<Item> items_;
  std::map<std::string, std::size_t> places_;
};

// Tasks run on any thread, each with a report of its own. Those with no map all come first: art is decoded only once,
// so a map's task would otherwise hear of its faults by chance.
struct Task {
  std::string file;
  std::string map;
  std::function<void(Report&)> run;
};

}  // namespace mesquite::study
