#include "games/wolf/data/article.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace mesquite::games::wolf {

std::vector<std::string_view> pages_of(std::string_view article) {
  std::vector<std::string_view> pages;
  std::size_t start = std::string_view::npos;
  for (std::size_t at = article.find('^'); at < article.size() - 1 && !article.empty();
       at = article.find('^', at + 1)) {
    const char command = to_upper(article[at + 1]);
    if (command != 'P' && command != 'E') continue;
    if (start <= at) pages.push_back(article.substr(start, at - start));
    if (command == 'E') break;
    at = article.find('\n', at);
    if (at == std::string_view::npos) break;
    start = at + 1;
  }
  return pages;
}

}  // namespace mesquite::games::wolf
