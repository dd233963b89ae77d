#include <gmock/gmock.h>

#include <csignal>

#include "harness/program.hpp"
#include "server/listener.hpp"

namespace parlor::server {
namespace {

using testing::HasSubstr;

TEST(Serve, PrintsItsAddressFirstAndStopsOnCtrlC) {
  test::Terminal terminal("serve --port 0 --no-open");
  EXPECT_THAT(terminal.expect("Ctrl-C"), testing::StartsWith("http://127.0.0.1:"));
  terminal.send_signal(SIGINT);
  EXPECT_EQ(terminal.finish(), 0);
}

TEST(Serve, SaysThatAPortIsInUse) {
  const Listener first({.address = "127.0.0.1", .port = 0});
  const int port = std::stoi(first.link().substr(first.link().rfind(':') + 1));
  const test::Finished second = test::run_parlor("serve --no-open --port " + std::to_string(port));
  EXPECT_EQ(second.status, 2);
  EXPECT_THAT(second.err, HasSubstr("port " + std::to_string(port) + " is in use"));
}

TEST(Serve, TakesAClassroomsPortFromItsOwnFlag) {
  const test::Finished run = test::run_parlor("serve --no-open --classroom 127.0.0.1:2121");
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("--port"));
}

}  // namespace
}  // namespace parlor::server
