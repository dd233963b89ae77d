#pragma once

#include <string_view>

namespace parlor::cli {

// Shows the text so many lines at a time, forwards and back, until the reader quits or goes on past the last page.
void page_through(std::string_view text, std::size_t lines_on_page);

}  // namespace parlor::cli
