#include <nlohmann/json.hpp>

#include "fuzzer.hpp"
#include "scratch_folder.hpp"
#include "store/schema.hpp"
#include "tables/drills/drill.hpp"
#include "tables/profiles/history.hpp"
#include "tables/profiles/ledger.hpp"
#include "tables/sittings/blackjack_view.hpp"
#include "tables/sittings/kept_connect4.hpp"

namespace parlor::fuzz {
namespace {

using Columns = std::vector<std::string>;

std::shared_ptr<store::Database> scratch_database() {
  static const ScratchFolder kFolder;
  auto database = std::make_shared<store::Database>(kFolder.path / "profiles.db");
  database->run_script("PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY");
  prepare_schema(*database);
  return database;
}

void check_printable(std::string_view text) {
  for (const std::string_view line : split_lines(text)) assert(printable(line) == line);
}

void read_round(const store::Profile& profile, const Columns& columns) {
  profile.add_round({.table = columns[0], .rules = columns[1], .record = columns[2]});
  tables::write_rounds_csv(profile, check_printable);
  replay_json(tables::round_to_replay(profile, 1));
}

// Without a coach, which would be slow.
void finish_round(const store::Profile& profile, const Columns& columns) {
  profile.set_bankroll("casino", 100'000, columns[0]);
  tables::Table table({.seed = 1});
  tables::Ledger ledger(profile, table);
  ledger.catch_up(table);
  while (table.phase() == tables::Table::Phase::kPlay) {
    table.cards_seen();
    const std::vector<tables::Choice> choices = view_of(table).choices;
    table.act(choices[table.cards_dealt() % choices.size()].action);
    ledger.record_round(table, false);
  }
  view_json(view_of(table));
}

void retry_mistake(const store::Profile& profile, const Columns& columns) {
  profile.add_mistake(columns[0], 1);
  tables::DrillSitting drill({.topic = tables::Topic::kMistakes}, profile);
  drill.play(drill.view().question->choices.front().label);
}

void resume_game(const store::Profile& profile, const Columns& columns) {
  profile.save_game(
      {.red = columns[0], .black = columns[1], .start = columns[2], .moves = columns[3], .result = columns[4]});
  tables::write_games_csv(profile, check_printable);
  const connect4::Moves moves = tables::KeptConnect4Sitting({}, profile).view().moves;
  assert(!columns[4].empty() || moves == connect4::parse_moves(columns[3]));
}

}  // namespace

// The first line names a kind of record, and the others are its text columns. It is stored, and then used.
void try_input(std::string_view input) {
  static const std::shared_ptr<store::Database> kDatabase = scratch_database();
  const std::vector<std::string_view> lines = split_lines(input);
  if (lines.empty()) return;
  Columns columns(lines.begin() + 1, lines.end());
  columns.resize(5);
  kDatabase->run_script("DELETE FROM profiles; DELETE FROM rule_sets; INSERT INTO profiles VALUES (1, 'Ann')");
  const store::Profile profile(kDatabase, 1, "Ann");
  try {
    if (lines[0] == "round") read_round(profile, columns);
    if (lines[0] == "unfinished") finish_round(profile, columns);
    if (lines[0] == "mistake") retry_mistake(profile, columns);
    if (lines[0] == "game") resume_game(profile, columns);
  } catch (const store::StoreError& error) {
    assert(std::string_view(error.what()) == profile.damaged().what());
  }
}

}  // namespace parlor::fuzz
