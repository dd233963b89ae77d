#include <gmock/gmock.h>

#include <fstream>

#include "harness/errors.hpp"
#include "harness/files.hpp"
#include "store/profile_file.hpp"
#include "store/schema.hpp"

namespace parlor::store {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Store : public testing::Test {
 protected:
  Profile ann() const { return ProfileFile(file_).existing_or_new("Ann"); }

  std::string bytes() const {
    std::ifstream stream(file_, std::ios::binary);
    return {std::istreambuf_iterator<char>(stream), {}};
  }

  void expect_refused_and_untouched(const std::string& cause) const {
    const std::string before = bytes();
    EXPECT_THAT([&] { ann().set_bankroll("casino", 5); }, testing::ThrowsMessage<StoreError>(HasSubstr(cause)));
    EXPECT_TRUE(bytes() == before);
    EXPECT_EQ(std::distance(fs::directory_iterator(folder_.path()), {}), 1);
  }

  test::ScratchFolder folder_;
  std::string file_ = folder_.path() + "/profiles.db";
};

TEST_F(Store, MakesNoFileUntilThereIsAProfile) {
  ProfileFile file(file_);
  EXPECT_TRUE(file.profiles().empty());
  EXPECT_THAT(test::refusal([&] { file.existing("Ann"); }), HasSubstr("no profile 'Ann'"));
  for (const std::string& name :
       {std::string(" "), std::string("a\x1b[2J"), std::string("\xff"), std::string(101, 'x')}) {
    EXPECT_THAT(test::refusal([&] { file.existing_or_new(name); }), HasSubstr("1 to 100 characters"));
  }
  EXPECT_FALSE(fs::exists(file_));
}

TEST_F(Store, NamesInAnyScriptStayText) {
  ProfileFile file(file_);
  for (const char* name : {"李雷", "مريم", "'); DROP TABLE profiles; --", "Zo\u00eb"}) {
    EXPECT_EQ(file.existing_or_new(name).name(), name);
  }
  EXPECT_EQ(file.existing("Zoe\u0308").name(), "Zo\u00eb");
  EXPECT_EQ(file.profiles().size(), 4);
}

TEST_F(Store, RenamesAndDeletes) {
  const Profile profile = ann();
  profile.set_bankroll("casino", 7);
  ProfileFile file(file_);
  file.existing_or_new("Ben");
  EXPECT_THAT(test::refusal([&] { file.rename("Ann", "Ben"); }), HasSubstr("already"));
  file.rename("Ann", "Cy");
  EXPECT_EQ(file.existing("Cy").bankroll("casino")->cash, 7);
  file.remove("Cy");
  EXPECT_FALSE(file.existing_or_new("Cy").bankroll("casino"));
  EXPECT_THAT([&] { profile.set_bankroll("casino", 9); }, testing::ThrowsMessage<StoreError>(HasSubstr("deleted")));
  EXPECT_TRUE(Database(file_).run("SELECT 1 FROM bankrolls").empty());
}

TEST_F(Store, ReadsRoundsInOrderAcrossBatchesWithoutHoldingALock) {
  const Profile profile = ann();
  profile.transaction([&] {
    profile.set_bankroll("casino", 0);
    for (int index = 0; index < 1200; ++index) profile.add_round({.table = "casino", .bet = 2, .net = index - 100});
  });
  std::int64_t read = 0;
  profile.for_each_round(1, profile.round_count(), [&](const StoredRound& round) {
    EXPECT_EQ(round.net, read++ - 100);
    if (read == 1) ann().set_bankroll("arcade", 1);
  });
  const Bankroll totals = *profile.bankroll("casino");
  EXPECT_EQ(std::tuple(read, totals.wins, totals.pushes, totals.losses, totals.wagered),
            std::tuple(1200, 1099, 1, 100, 2400));
}

TEST_F(Store, PassesNothingOnFromADamagedRow) {
  for (const char* scribble : {"\x1b[2J", "12\xD6", "=1+1", "a,b"}) {
    ann().save_game({.moves = scribble});
    EXPECT_THROW(ann().last_game(), StoreError) << scribble;
  }
}

TEST_F(Store, LeavesAFileThatIsNoDatabase) {
  folder_.write("profiles.db", std::string(5000, 'x'));
  expect_refused_and_untouched("damaged");
}

TEST_F(Store, LeavesAFileThatIsCutShortOrScribbledOn) {
  ann();
  const std::string whole = bytes();
  folder_.write("profiles.db", whole.substr(0, whole.size() / 2));
  expect_refused_and_untouched("damaged");
  folder_.write("profiles.db", whole.substr(0, whole.size() - 4096) + std::string(4096, 'x'));
  expect_refused_and_untouched("damaged");
}

TEST_F(Store, LeavesAnotherProgramsDatabase) {
  Database(file_).run_script("CREATE TABLE recipes (name)");
  expect_refused_and_untouched("another program's");
}

TEST_F(Store, LeavesAFileFromANewerParlor) {
  ann();
  Database(file_).run_script("PRAGMA user_version = 99");
  expect_refused_and_untouched("newer Parlor");
}

TEST_F(Store, ReadsButLeavesAReadOnlyFile) {
  ann();
  fs::permissions(file_, fs::perms::owner_read);
  EXPECT_EQ(ProfileFile(file_).profiles().size(), 1);
  expect_refused_and_untouched("read-only");
}

TEST_F(Store, AFullDiskUndoesTheWholeStep) {
  ann().set_bankroll("casino", 7);
  const auto database = std::make_shared<Database>(file_);
  database->run("PRAGMA max_page_count = 1");
  const Profile profile(database, 1, "Ann");
  const auto step = [&] {
    profile.set_bankroll("casino", 9);
    profile.add_round({.table = "casino", .record = std::string(20'000, 'x')});
  };
  EXPECT_THAT([&] { profile.transaction(step); }, testing::ThrowsMessage<StoreError>(HasSubstr("disk is full")));
  EXPECT_EQ(profile.bankroll("casino")->cash, 7);
}

TEST_F(Store, MigratesAVersionOneFileWholeOrNotAtAll) {
  fs::copy_file(test::source_path("tests/store/version-1.db"), file_);
  Database database(file_);
  std::vector<const char*> scripts(migrations().begin(), migrations().end());
  scripts.push_back("ALTER TABLE profiles ADD COLUMN motto DEFAULT 'none'");
  scripts.push_back("nonsense");
  const std::string before = bytes();
  EXPECT_THROW(prepare_schema(database, scripts), StoreError);
  EXPECT_TRUE(bytes() == before);
  scripts.pop_back();
  prepare_schema(database, scripts);
  EXPECT_EQ(database.run("SELECT name || motto FROM profiles")[0][0].text, "Annnone");
  EXPECT_EQ(database.run("PRAGMA user_version")[0][0].number, std::ssize(scripts));
}

}  // namespace
}  // namespace parlor::store
