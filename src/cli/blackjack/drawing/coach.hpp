#pragma once

#include "blackjack/game/rules.hpp"
#include "tables/coach/advice.hpp"

namespace parlor::cli {

void print_hint(blackjack::Preset table, const tables::Advice& advice);
void print_verdict(blackjack::Preset table, const tables::Verdict& verdict);
void print_summary(blackjack::Preset table, const tables::Summary& summary);

}  // namespace parlor::cli
