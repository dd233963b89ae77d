#include <atomic>

#include "server/visit.hpp"

namespace parlor::server {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* kLongJob = R"({"players": [{"built_in": "always-stand"}], "rounds": "1e12"})";

std::string cancel_path(const Json& started) { return "jobs/" + started["job"].get<std::string>() + "/cancel"; }

TEST(Games, KeepTheHoleCardAndTheShoeUntilTheyAreShown) {
  Site site(kAtHome);
  const Visit visit(site);
  visit.post("games/arcade", R"({"cards": "KH 6C 4S QD 9S"})");
  const std::string dealt = to_text(visit.play("arcade", "bet 10")["view"]);
  EXPECT_THAT(dealt, testing::AllOf(HasSubstr("6C"), Not(HasSubstr("QD")), Not(HasSubstr("9S"))));
  const Json settled = visit.play("arcade", "stand")["view"];
  EXPECT_EQ(settled["round"]["dealer"]["cards"], Json::array({"6C", "QD", "9S"}));
  EXPECT_EQ(settled["seats"][0]["cash"], 510);
}

TEST(Games, PlayACommandOnceHoweverManySendIt) {
  Site site(kAtHome);
  const Visit visit(site);
  const Json state = visit.post("games/connect4", R"({"black": "human"})");
  std::atomic<int> played = 0, refused = 0;
  std::vector<std::jthread> tabs(8);
  for (std::jthread& tab : tabs) {
    tab =
        std::jthread([&] { ++(visit.command("connect4", state, "4").status == Status::kConflict ? refused : played); });
  }
  tabs.clear();
  EXPECT_EQ(played, 1);
  EXPECT_EQ(refused, 7);
  EXPECT_EQ(visit.get("games/connect4")["view"]["moves"], "4");
}

TEST(Games, LoseNothingToABadCommandOrSetup) {
  Site site(kAtHome);
  const Visit visit(site);
  EXPECT_EQ(visit.send("GET", "games/casino").status, Status::kNotFound);
  const Json state = visit.post("games/casino");
  EXPECT_EQ(visit.command("casino", state, "bet 1001").status, Status::kBadRequest);
  EXPECT_THAT(visit.send("POST", "games/casino", R"({"rules": {"decks": 9}})"),
              IsRefusal(Status::kBadRequest, "decks"));
  EXPECT_THAT(visit.send("POST", "games/casino", R"({"seat": []})"), IsRefusal(Status::kBadRequest, "seats"));
  EXPECT_EQ(visit.get("games/casino"), state);
}

TEST(Games, DrillTheMistakesMadeAtATable) {
  Site site(kAtHome);
  const Visit visit(site);
  visit.post("games/arcade", R"({"cards": "KH 6C QS QD 9S", "coach": {"on": true}})");
  visit.play("arcade", "bet 10");
  visit.play("arcade", "hit");
  EXPECT_EQ(visit.post("games/drills", R"({"topic": "mistakes"})")["view"]["items"], 1);
}

TEST(Lab, ValuesAnswersAsThePlayerThatGaveThem) {
  Site site(kAtHome);
  const Visit visit(site);
  const Json rules = {{"rules", "classroom"}};
  const Json questions = visit.post("lab/questions", to_text({{"rules", rules}}));
  std::string answers;
  for (const Json& hand : questions["hand"]) answers += questions["hands"][hand.get<int>()]["total"] >= 15 ? 'S' : 'H';
  const auto analyze = [&](const Json& player) {
    return visit.post("lab/analyze", to_text({{"rules", rules}, {"player", player}}));
  };
  const Json own = analyze({{"name", "Ann's $(player)"}, {"answers", answers}});
  EXPECT_EQ(own["report"]["ev"], analyze({{"built_in", "stand-at:15"}})["report"]["ev"]);
  EXPECT_EQ(own["command"], "parlor blackjack analyze --rules classroom --player player-ann-s---player-.csv");
}

TEST(Jobs, AreLimitedCanBeCancelledAndLeavePlayAlone) {
  Site site(kAtHome);
  const Visit visit(site);
  std::vector<Json> jobs(kOwnerAllowance.unfinished_jobs);
  for (Json& job : jobs) job = visit.post("lab/simulate", kLongJob);
  EXPECT_EQ(visit.send("POST", "lab/simulate", kLongJob).status, Status::kTooMany);
  EXPECT_EQ(visit.post("games/connect4")["view"]["turn"], "red");
  for (const Json& job : jobs) visit.post(cancel_path(job));
  for (const Json& job : jobs) EXPECT_EQ(visit.finished(job)["state"], "cancelled");
  const Json done =
      visit.finished(visit.post("lab/simulate", R"({"players": [{"built_in": "basic"}], "rounds": 100})"));
  EXPECT_EQ(done["result"]["report"]["rounds"], 100);
  // The site must not wait for this one when it closes.
  visit.post("lab/simulate", kLongJob);
}

TEST(Classroom, ServesNothingWithoutTheJoinCode) {
  Site site(kInClass);
  for (const char* path : {"/", "/app.js", "/api/about", "/no/route"}) {
    Request request = request_to("GET", path);
    EXPECT_EQ(site.answer(request).status, Status::kForbidden) << path;
    request.join_code = "abcdefghjk";
    request.headers["cookie"] = "parlor2121=abc";
    EXPECT_EQ(site.answer(request).status, Status::kForbidden) << path;
  }
  EXPECT_NE(site.link(), Site(kInClass).link());
  EXPECT_EQ(Visit(site).get("about")["classroom"], true);
}

TEST(Classroom, KeepsPupilsApartAndWithinTheirAllowance) {
  Site site(kInClass);
  const Visit ann(site), ben(site);
  ann.post("games/classroom");
  EXPECT_EQ(ben.send("GET", "games/classroom").status, Status::kNotFound);
  EXPECT_EQ(ben.send("POST", cancel_path(ann.post("lab/optimize", R"({"rounds": 10})"))).status, Status::kNotFound);
  EXPECT_THAT(ann.send("POST", "lab/simulate", kLongJob), IsRefusal(Status::kBadRequest, "to 200000000"));
  EXPECT_EQ(ann.send("GET", "profiles").status, Status::kNotFound);
  for (const std::string place : {"casino", "drills", "connect4"}) {
    EXPECT_EQ(ann.send("POST", "games/" + place, R"({"profile": "Ann"})").status, Status::kForbidden);
  }
}

TEST(Classroom, AdmitsOnlySoManyPupils) {
  Site site(kInClass);
  const Visit first(site);
  for (std::size_t pupil = 1; pupil < kMostPupils; ++pupil)
    EXPECT_EQ(Visit(site).send("GET", "about").status, Status::kOk);
  EXPECT_EQ(Visit(site).send("GET", "about").status, Status::kForbidden);
  EXPECT_EQ(first.send("GET", "about").status, Status::kOk);
}

TEST(Classroom, RanksEachPupilsLatestPlayerByExactValue) {
  Site site(kInClass);
  const Visit ann(site), ben(site);
  const auto entry = [](const std::string& name, int total) {
    Json thresholds;
    for (const char* upcard : {"2", "3", "4", "5", "6", "7", "8", "9", "10", "A"}) {
      thresholds[upcard] = {{"hard", total}, {"soft", total}};
    }
    return to_text({{"name", name}, {"player", {{"thresholds", thresholds}}}});
  };
  ann.post("class/ranking", entry("Ann", 20));
  EXPECT_EQ(ben.post("class/ranking", entry("Ben", 15))["ranking"][0]["name"], "Ben");
  EXPECT_THAT(ben.send("POST", "class/ranking", entry("Ann", 15)), IsRefusal(Status::kBadRequest, "someone else"));
  const Json ranking = ann.post("class/ranking", entry("Ann", 15))["ranking"];
  ASSERT_EQ(ranking.size(), 2);
  EXPECT_EQ(ranking[1]["place"], 1);
  EXPECT_EQ(ranking[1]["yours"], true);
}

}  // namespace
}  // namespace parlor::server
