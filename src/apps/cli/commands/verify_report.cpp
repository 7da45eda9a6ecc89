#include "apps/cli/commands/verify_report.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "apps/cli/output/json_line.hpp"

namespace mesquite::cli {
namespace {

Status status_of(const DemoOutcome& outcome) {
  if (!outcome.verdict) return Status::BadInput;
  return outcome.verdict->finishes_a_level() && !outcome.verdict->difference ? Status::Done : Status::AnswerIsNo;
}

std::string word_for(const DemoOutcome& outcome) {
  if (!outcome.verdict) return "error";
  if (outcome.verdict->difference) return "differs";
  return outcome.verdict->finishes_a_level() ? "finished" : "unfinished";
}

// As speedrunners write it: "0:11.57".
std::string clock_time(game::Seconds time) {
  const long long hundredths = std::llround(time.count() * 100);
  return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

std::string describe(const host::Difference& difference) {
  if (difference.found.empty()) return fmt::format("tic {}: the demo has ended, and the trace goes on", difference.tic);
  if (difference.expected.empty())
    return fmt::format("tic {}: the trace has ended, and the demo goes on", difference.tic);
  return fmt::format("tic {}: {} is {}, and the trace has {}", difference.tic, difference.column, difference.found,
                     difference.expected);
}

JsonLine to_json(const game::LevelResult& level, game::Seconds step_length) {
  JsonLine json;
  json.add("map", level.map).add("finished", level.finished);
  json.add("tics", level.tics).add("time", clock_time(level.tics * step_length));
  json.add("kills", level.kills).add("total_kills", level.total_kills);
  json.add("items", level.items).add("total_items", level.total_items);
  return json.add("secrets", level.secrets).add("total_secrets", level.total_secrets);
}

JsonLine to_json(const std::string& name, const DemoOutcome& outcome) {
  JsonLine json;
  json.add("demo", name).add("verdict", word_for(outcome));
  if (!outcome.verdict) return json.add("error", outcome.error);

  const host::Verdict& verdict = *outcome.verdict;
  std::vector<JsonLine> levels;
  levels.reserve(verdict.progress.levels.size());
  for (const game::LevelResult& level : verdict.progress.levels) levels.push_back(to_json(level, verdict.step_length));
  json.add("game", outcome.game_id).add("tics", verdict.steps);
  json.add("origin", verdict.progress.origin).add("health", verdict.progress.health).add("levels", levels);
  if (const std::optional<host::Difference>& at = verdict.difference) {
    json.add(
        "difference",
        JsonLine().add("tic", at->tic).add("column", at->column).add("found", at->found).add("expected", at->expected));
  }
  if (!outcome.notes.empty()) json.add("notes", outcome.notes);
  return json;
}

Row to_row(const game::LevelResult& level, game::Seconds step_length) {
  return {"",
          "",
          level.map,
          level.finished ? clock_time(level.tics * step_length) : "-",
          fmt::format("{}/{}", level.kills, level.total_kills),
          fmt::format("{}/{}", level.items, level.total_items),
          fmt::format("{}/{}", level.secrets, level.total_secrets)};
}

// A row for each level, and the sum of those finished if there are several.
std::vector<Row> to_rows(const std::string& name, const DemoOutcome& outcome) {
  std::vector<Row> rows;
  if (const std::optional<host::Verdict>& verdict = outcome.verdict) {
    game::LevelResult total{.map = "total", .finished = true};
    for (const game::LevelResult& level : verdict->progress.levels) {
      rows.push_back(to_row(level, verdict->step_length));
      using Level = game::LevelResult;
      for (int Level::* count : {&Level::tics, &Level::kills, &Level::total_kills, &Level::items, &Level::total_items,
                                 &Level::secrets, &Level::total_secrets}) {
        if (level.finished) total.*count += level.*count;
      }
    }
    if (std::ranges::count(verdict->progress.levels, true, &game::LevelResult::finished) > 1)
      rows.push_back(to_row(total, verdict->step_length));
  }
  if (rows.empty()) rows.emplace_back(2);
  rows.front()[0] = name;
  rows.front()[1] = word_for(outcome);
  return rows;
}

}  // namespace

VerifyReport::VerifyReport(std::vector<std::string> demo_names, const Arguments& arguments, Console& console)
    : names_(std::move(demo_names)),
      as_json_(arguments.json),
      has_reference_(!arguments.verify.against.empty()),
      console_(console),
      table_({{"demo"}, {"verdict"}, {"map"}, {"time", true}, {"kills", true}, {"items", true}, {"secrets", true}}),
      outcomes_(names_.size()) {
  for (const std::string& name : names_) table_.make_room_for({name});
  table_.make_room_for({"", "unfinished", "MAP01", "00:00.00", "000/000", "000/000"});
  console_.show_progress(0, names_.size(), "demos");
}

void VerifyReport::add(std::size_t demo, DemoOutcome outcome) {
  const std::scoped_lock lock(mutex_);
  outcomes_[demo] = std::move(outcome);
  for (; printed_ < outcomes_.size() && outcomes_[printed_]; ++printed_) print(names_[printed_], *outcomes_[printed_]);
  console_.show_progress(++added_, names_.size(), "demos");
}

Status VerifyReport::finish() {
  const auto count = [&](Status status) {
    return std::ranges::count(outcomes_, status, [](const auto& outcome) { return status_of(*outcome); });
  };
  const auto failed = count(Status::AnswerIsNo);
  const auto unplayable = count(Status::BadInput);
  if (outcomes_.size() > 1) {
    console_.note(fmt::format("{} demos: {} passed, {} failed, {} could not be played", outcomes_.size(),
                              count(Status::Done), failed, unplayable));
  }
  if (unplayable > 0) return Status::BadInput;
  return failed > 0 ? Status::AnswerIsNo : Status::Done;
}

void VerifyReport::print(const std::string& name, const DemoOutcome& outcome) {
  if (as_json_) {
    console_.print(to_json(name, outcome).text());
  } else if (outcome.verdict || names_.size() > 1) {
    if (!std::exchange(header_is_printed_, true)) console_.print(table_.header());
    for (const Row& row : to_rows(name, outcome)) console_.print(table_.line(row));
    if (has_reference_ && outcome.verdict) {
      const std::optional<host::Difference>& difference = outcome.verdict->difference;
      console_.print("  " + (difference ? describe(*difference) : "every tic matches the trace"));
    }
  }
  console_.flush();

  for (const std::string& note : outcome.notes) console_.warnings()(fmt::format("{}: {}", name, note));
  // A damaged map's message does not say which demo met it.
  if (!outcome.verdict) console_.error(outcome.error.starts_with(name) ? outcome.error : name + ": " + outcome.error);
}

}  // namespace mesquite::cli
