#include "study/findings.hpp"

namespace mesquite::study {

std::string_view name_of(Finding::Severity severity) {
  return severity == Finding::Severity::Error ? "error" : "warning";
}

std::string_view name_of(Difference::Change change) {
  if (change == Difference::Change::Changed) return "changed";
  return change == Difference::Change::Added ? "added" : "removed";
}

}  // namespace mesquite::study
