#include "support/text.hpp"

#include <gmock/gmock.h>

#include "harness/errors.hpp"
#include "harness/files.hpp"
#include "support/csv.hpp"
#include "support/text_file.hpp"

namespace parlor {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using namespace std::string_view_literals;

TEST(Text, LinesEndInAnyOfTheThreeWays) {
  EXPECT_THAT(split_lines("a\nb\r\n\rc"), ElementsAre("a", "b", "", "c"));
  EXPECT_THAT(split_lines("a\n"), ElementsAre("a"));
  EXPECT_THAT(split_lines(""), ElementsAre());
}

TEST(Text, TrimRemovesNoBreakSpacesToo) {
  EXPECT_EQ(trim("\u00A0 hard 16\t\r"), "hard 16");
  EXPECT_EQ(trim("  "), "");
}

TEST(Text, PrintableDisarmsEscapesAndKeepsEveryScript) {
  EXPECT_EQ(printable("a\x1b[2J\xff\u009b"), "a\uFFFD[2J\uFFFD\uFFFD");
  EXPECT_EQ(printable("李\tЗоя"), "李\tЗоя");
}

TEST(Text, AQuoteIsCutBetweenCharacters) {
  EXPECT_EQ(quote(std::string(59, 'a') + "李李"), "'" + std::string(59, 'a') + "…'");
}

TEST(Text, WidthCountsColumns) { EXPECT_EQ(display_width("李e\u0301♠"), 4); }

TEST(TextFile, AByteOrderMarkNamesTheEncoding) {
  EXPECT_EQ(decode_text("\xEF\xBB\xBFhi"), "hi");
  EXPECT_EQ(decode_text("\xFF\xFEh\0i\0"sv), "hi");
  EXPECT_EQ(decode_text("\xFE\xFF\0h\0i"sv), "hi");
}

TEST(TextFile, RefusesWhatIsNotATextFile) {
  const test::ScratchFolder folder;
  EXPECT_THAT(test::refusal([&] { read_text_file(folder.path()); }), HasSubstr("folder"));
  EXPECT_THAT(test::refusal([&] { read_text_file(folder.path() + "/none"); }), HasSubstr("No such file"));
  EXPECT_THAT(test::refusal([&] { read_text_file(folder.write("zip", "PK\0\0"sv)); }), HasSubstr("not a text file"));
  EXPECT_THAT(test::refusal([&] { read_text_file("/dev/zero"); }), HasSubstr("limit of 1 MiB"));
}

TEST(Csv, ReadsQuotedAndPaddedCells) {
  EXPECT_THAT(read_cells("\"A,7\", S ,,H,,", ','), ElementsAre("A,7", "S", "", "H"));
  EXPECT_THAT(read_cells("\t2\t\t3", '\t'), ElementsAre("", "2", "", "3"));
}

TEST(Csv, TextIsNeverAFormula) {
  EXPECT_EQ(text_cell("=1+1"), "\"'=1+1\"");
  EXPECT_EQ(text_cell("say \"hi\""), "\"say \"\"hi\"\"\"");
}

}  // namespace
}  // namespace parlor
