#include "lab/support.hpp"

namespace parlor::test {
namespace {

/// All the code that a new tab could get back: the editor's, and that of each try.
std::set<std::string> recoverable(MemoryShelf shelf) {
    shelf.refused.reset();
    LabTab tab(shelf);
    std::set<std::string> codes{tab.editor};
    for (const lab::TryView& each : tab.look().tries) {
        MemoryShelf copy = shelf;
        LabTab other(copy);
        other.bench().restore(each.number);
        other.look();
        codes.insert(other.editor);
    }
    return codes;
}

using Codes = std::set<std::string>;

} // namespace

TEST(LabWork, IsKeptForEachAssignment) {
    MemoryShelf shelf;
    LabTab(shelf).type("mine");
    LabTab(shelf, "ladder").type("");
    EXPECT_EQ(LabTab(shelf).editor, "mine");
    EXPECT_EQ(LabTab(shelf, "ladder").editor, "");
    EXPECT_HAS(LabTab(shelf, "every-code").editor, "def think(");
}

TEST(LabWork, FollowsAnotherTabAndSetsAsideWhatItHasNotSeen) {
    MemoryShelf shelf;
    LabTab first(shelf);
    LabTab second(shelf);
    first.type("one");
    second.bench().wake();
    second.look();
    EXPECT_EQ(second.editor, "one");
    first.type("one, and an hour's work");
    second.type("one, asleep");
    EXPECT_EQ(recoverable(shelf), (Codes{"one, and an hour's work", "one, asleep"}));
}

TEST(LabWork, IsSetAsideBeforeOtherCodeTakesItsPlace) {
    MemoryShelf shelf;
    LabTab tab(shelf);
    tab.type("typed");
    tab.bench().openFile("bot.py", 6, "opened");
    tab.bench().press("reset");
    tab.type("again");
    EXPECT_EQ(recoverable(shelf), (Codes{"typed", "opened", "again"}));
}

TEST(LabWork, WarnsUntilItCanBeSaved) {
    MemoryShelf shelf;
    LabTab tab(shelf);
    shelf.refused = "";
    tab.type("mine");
    tab.whole.follow({});
    EXPECT_TRUE(tab.whole.look().unsaved);
    tab.whole.follow({{"assignment", "three-minds"}});
    EXPECT_HAS(tab.look().warning, "Press Download");
    EXPECT_EQ(tab.editor, "mine");
    shelf.refused.reset();
    tab.type("mine still");
    EXPECT_EQ(tab.look().warning, "");
}

TEST(LabWork, WarnsIfThereIsNoRoomToSetCodeAside) {
    MemoryShelf shelf;
    LabTab tab(shelf);
    tab.type("mine");
    shelf.refused = "tries";
    tab.bench().press("reset");
    EXPECT_TRUE(tab.whole.look().unsaved);
    shelf.refused.reset();
    tab.type("later");
    EXPECT_EQ(recoverable(shelf), (Codes{"mine", "later"}));
}

TEST(LabWork, IsSavedAgainIfTheStorageIsClearedWhileItIsOpen) {
    MemoryShelf shelf;
    LabTab tab(shelf);
    tab.check("tried", 100);
    tab.type("mine");
    shelf.kept.clear();
    tab.bench().wake();
    EXPECT_EQ(recoverable(shelf), (Codes{"tried", "mine"}));
}

TEST(LabWork, KeepsTheBestTryWhenOthersMakeRoom) {
    MemoryShelf shelf;
    LabTab tab(shelf);
    tab.check("best", 200);
    for (int number = 2; number <= 40; ++number) {
        tab.check(std::to_string(number), number);
    }
    const auto tries = tab.look().tries;
    ASSERT_EQ(tries.size(), 30);
    EXPECT_EQ(tries.front().name + ", " + tries.back().name, "Try 40, Try 1");
    EXPECT_EQ(tries.at(28).change, "");
}

TEST(LabWork, OpensAsItWasFirstStoredAndKeepsLinesThatItCannotRead) {
    const std::string strange = "{\"number\": 3, \"cod\n";
    MemoryShelf shelf;
    shelf.kept = {{"parlor.lab.three-minds.code", "now"},
                  {"parlor.lab.three-minds.hints", "2"},
                  {"parlor.lab.three-minds.tries",
                   R"({"code":"a","games":[[140,160]],"number":1,"points":5.86,"score":150.0})"
                   "\n"
                   R"({"code":"b","number":2})"
                   "\n" +
                       strange}};
    LabTab tab(shelf);
    EXPECT_EQ(tab.look().hints.hints.size(), 2);
    EXPECT_EQ(tab.look().tries.back().score, "150.0");
    EXPECT_FALSE(tab.check("now", 100).change) << "They did not play the same games.";
    EXPECT_EQ(recoverable(shelf), (Codes{"a", "b", "now"}));
    EXPECT_HAS(shelf.kept.at("parlor.lab.three-minds.tries"), strange);
}

} // namespace parlor::test
