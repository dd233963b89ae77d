#pragma once

#include <cmath>
#include <span>

namespace parlor::test {

// Whether counts fit their expected values: Pearson's statistic is within five standard deviations of its mean.
inline bool fits(std::span<const double> counts, std::span<const double> expected, double degrees_of_freedom) {
  double statistic = 0;
  for (std::size_t cell = 0; cell < counts.size(); ++cell) {
    statistic += (counts[cell] - expected[cell]) * (counts[cell] - expected[cell]) / expected[cell];
  }
  return std::abs(statistic - degrees_of_freedom) < 5 * std::sqrt(2 * degrees_of_freedom);
}

}  // namespace parlor::test
