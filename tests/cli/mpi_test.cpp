#include <gmock/gmock.h>

#include "harness/program.hpp"
#include "support/text.hpp"

namespace parlor {
namespace {

class TwoRanks : public testing::Test {
 protected:
  void SetUp() override {
    if (test::run_shell("command -v parlor-mpi && command -v mpiexec.mpich").status != 0) GTEST_SKIP() << "no MPICH";
  }

  // On loopback. The leak check is off because MPI's own libraries fail it.
  static test::Finished run(const std::string& arguments) {
    return test::run_shell(
        "ASAN_OPTIONS=detect_leaks=0 UCX_TLS=self,sm mpiexec.mpich -launcher fork -iface lo "
        "-hosts 127.0.0.1 -n 2 parlor-mpi " +
        arguments);
  }
};

TEST_F(TwoRanks, GiveTheResultOfOneProcessBitForBit) {
  for (const char* rounds : {"1000", "9e6"}) {
    const std::string arguments =
        std::string("blackjack simulate --player mimic-dealer --count ko --ramp 0:4 --seed 5 --json --rounds ") +
        rounds;
    const test::Finished spread = run(arguments);
    EXPECT_EQ(spread.status, 0) << spread.err;
    EXPECT_EQ(spread.out, test::run_parlor(arguments).out);
  }
}

TEST_F(TwoRanks, TellOfAFaultOnce) {
  const test::Finished failed = run("blackjack simulate --player nobody");
  EXPECT_EQ(failed.status, 2);
  EXPECT_THAT(split_lines(failed.err), testing::ElementsAre(testing::HasSubstr("nobody")));
}

}  // namespace
}  // namespace parlor
