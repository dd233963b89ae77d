#pragma once

#include "tables/connect4/view.hpp"

namespace parlor::cli {

// The line that says what can be done now.
std::string offered_keys(const tables::Connect4View& view);

// Draws a game. In a terminal each picture replaces the one before; in a pipe they follow each other.
class GameScreen {
 public:
  void show(const tables::Connect4View& view);
  // Leaves the last picture standing, so that other text can follow it.
  void keep() { lines_drawn_ = 0; }

 private:
  int lines_drawn_ = 0;
};

}  // namespace parlor::cli
