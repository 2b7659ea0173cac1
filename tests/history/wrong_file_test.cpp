#include "support/checks.hpp"
#include "support/shell.hpp"

#include <parlor/app/saving/import.hpp>

namespace parlor::test {
namespace {

const std::string game = readFile(PARLOR_SOURCE_DIR "/tests/fuzz/inputs/import/daily");

/// The game, with text put in after the first place where `after` stands.
std::string with(const std::string& after, const std::string& text) {
    return std::string(game).insert(game.find(after) + after.size(), text);
}

std::string repeated(const std::string& text, std::size_t bytes) {
    std::string all = text;
    while (all.size() < bytes) {
        all += all;
    }
    return all.substr(0, bytes / text.size() * text.size());
}

/// When the game began, in milliseconds, if its line gives that time.
std::int64_t started(const std::string& time) {
    const std::string old = "2026-12-25T04:26:31Z";
    return records::readExported(std::string(game).replace(game.find(old), old.size(), time))
        .record.started;
}

} // namespace

TEST(WrongFile, IsRefusedBeforeItsEndWhateverItsShape) {
    const auto many = [](const std::string& text) { return repeated(text, 100'000); };
    std::string keys;
    for (int key = 0; key < 20'000; ++key) {
        keys += "\"k" + std::to_string(key) + "\":0,";
    }
    for (const std::string& bulk :
         {"\"x\":[" + many("{},") + "0],", "\"x\":[" + many("[],") + "0],",
          "\"x\":[" + many("0,") + "0],", "\"x\":{" + keys + "\"y\":0},", keys, many("\"x\":0,"),
          "\"x\":\"" + many("a") + "\",", '"' + many("a") + "\":0,", "\"x\":0." + many("1") + ',',
          many(" "), "\"x\":" + many("[")}) {
        for (const char* place : {"{", "\"settings\":{", "\"moves\":[{", "Z\"},{"}) {
            SCOPED_TRACE(place + bulk.substr(0, 12));
            // A reader that got as far as the stray byte would blame that.
            EXPECT_REFUSED(records::readExported(with(place, bulk + '!')),
                           "It is not a game that Parlor exported.");
        }
    }
    for (const char* item : {"[],", "0,", "\"rock\",", "null,"}) {
        EXPECT_REFUSED(records::readExported(with("\"moves\":[", many(item) + '!')),
                       "The value of \"moves\" cannot be read.");
    }
    EXPECT_REFUSED(records::readExported(with("Z\"},", many("{},"))), "\"action\" is missing");
    EXPECT_REFUSED(records::readExported(with("{", "\"moves\":[],")), "It is not a game");
}

TEST(WrongFile, TakesLittleMemory) {
#ifdef __SANITIZE_ADDRESS__
    GTEST_SKIP() << "AddressSanitizer cannot start under a cap on address space";
#endif
    const Shell shell;
    for (const auto& [start, item] : {std::pair("[", "[],"), std::pair("{\"x\":\"", "a")}) {
        writeFile(shell.home() / "wrong", start + repeated(item, 48'000'000));
        const Result result = shell.run("prlimit --as=200000000 parlor history import wrong");
        EXPECT_HAS(result.err, "because of line 1. It is not");
    }
}

TEST(RightFile, MayHaveKeysFromLaterReleases) {
    const std::string later = R"("later":{"moves":[1,{"action":[]}],"text":")" +
                              std::string(10'000, 'a') + R"("},"more":null,)";
    for (const char* place : {"{", "\"settings\":{", "\"moves\":[{"}) {
        const auto games = app::readExport(with(place, later), {});
        EXPECT_EQ(games.at(0).moves.size(), 2U);
        EXPECT_EQ(games.at(0).moves.at(0).action, "111");
    }
}

TEST(RightFile, MayHaveALongGame) {
    const Shell shell;
    shell.run("yes r | head -n 2000 | parlor roshambo; parlor history export >long; rm -r .local");
    EXPECT_GT(readFile(shell.home() / "long").size(), 150'000U);
    EXPECT_EQ(shell.run("parlor history import long; parlor history export | cmp - long 2>&1").out,
              "Added 1 game.\n");
}

TEST(RightFile, MayGiveATimeInAnyZone) {
    constexpr std::int64_t utc = 1'798'172'791'000;
    for (const char* time :
         {"2026-12-25T04:26:31Z", "2026-12-25T09:56:31+05:30", "2026-12-24T20:26:31-08:00",
          "2026-12-25T00:56:31-03:30", "2026-12-25T04:26:31-00:00", "2026-12-25t04:26:31z",
          "2026-12-25 04:26:31+00:00", "2026-12-25T09:56:31+0530", "2026-12-25 06:26:31+02",
          "2026-12-25T04:26:31.000Z"}) {
        EXPECT_EQ(started(time), utc) << time;
    }
    EXPECT_EQ(started("2026-12-25T04:26:31.5Z"), utc + 500);
    EXPECT_EQ(started("2026-12-25T09:56:31,123987654321+05:30"), utc + 123);
    EXPECT_EQ(started("2016-12-31T23:59:60Z"), started("2016-12-31T23:59:59Z"));
    EXPECT_EQ(started("1969-12-31T19:00:00-05:00"), 0);
    EXPECT_EQ(started("9999-12-31T23:59:59Z"), 253'402'300'799'000);
}

TEST(WrongFile, HasItsBadTimeNamed) {
    for (const char* time :
         {"", "2026-12-25", "2026-12-25T04:26:31", "2026-12-25T04:26Z", "2026-12-25T04:26:31.Z",
          "2026-12-25T04:26:31+5:30", "2026-12-25T04:26:31+05:", "2026-12-25T04:26:31Z+05:30"}) {
        EXPECT_REFUSED(started(time), "\"started\" must be a time with its zone") << time;
    }
    for (const char* time :
         {"2026-02-29T04:26:31Z", "2026-00-25T04:26:31Z", "2026-12-25T24:00:00Z",
          "2026-12-25T04:26:61Z", "2026-12-25T04:26:31+24:00", "2026-12-25T04:26:31+05:60",
          "1970-01-01T00:00:00+00:01", "9999-12-31T23:59:59-00:01"}) {
        EXPECT_REFUSED(started(time), "\"started\" cannot be read") << time;
    }
}

} // namespace parlor::test
