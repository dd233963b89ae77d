#include "fuzzer.hpp"
#include "lab/charts/chart_file.hpp"
#include "support/text_file.hpp"

void parlor::fuzz::try_input(std::string_view input) {
  if (const auto chart = unless_refused([&] { return lab::read_chart(decode_text(input), "input"); })) {
    assert(lab::read_chart(to_csv(*chart), "copy") == *chart);
  }
}
