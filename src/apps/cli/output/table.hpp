// Columns of text for people to read.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "apps/cli/output/console.hpp"

namespace mesquite::cli {

using Row = std::vector<std::string>;

// Its widths are settled first, so that rows can be printed as they come.
class Table {
 public:
  struct Column {
    std::string title;
    bool is_number = false;
  };

  explicit Table(std::vector<Column> columns);

  void make_room_for(const Row& row);

  std::string header() const;
  // Control characters become '?'. A cell that is too wide pushes the rest along.
  std::string line(const Row& row) const;

  void print(const std::vector<Row>& rows, Console& console);
  // With a tab between cells, for programs to read.
  void print_tsv(const std::vector<Row>& rows, Console& console) const;

 private:
  std::vector<Column> columns_;
  Row titles_;
  std::vector<std::size_t> widths_;
};

}  // namespace mesquite::cli
