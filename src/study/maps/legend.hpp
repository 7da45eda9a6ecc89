// The key to a plan, in columns under it.
#pragma once

#include <string>
#include <vector>

#include "study/maps/plan.hpp"

namespace mesquite::study {

Ink ink_of_route(std::size_t number);

// What is too long for the width ends in dots.
std::string shortened(std::string_view text, double size, double width);

// `em` is the size of its letters.
class Legend {
 public:
  Legend(const Plan& plan, double em);

  double height(double width) const;
  Drawing::Layer layer(Spot corner, double width) const;

 private:
  struct Item {
    std::string text;
    std::vector<Drawing::Shape> sample;  // Around the origin.
  };

  void add_symbol(const Plan& plan, Symbol symbol);
  void add_line(std::string text, Ink ink);
  void add_heights(const Plan& plan);
  std::size_t columns(double width) const;

  double em_;
  std::vector<Item> items_;
};

}  // namespace mesquite::study
