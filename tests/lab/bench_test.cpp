#include "lab/support.hpp"

namespace parlor::test {

TEST(LabBench, NamesNoCommandOfTheTerminal) {
    for (const classroom::Assignment& assignment : classroom::assignments()) {
        if (lab::fitsTheLab(assignment)) {
            const lab::Worksheet sheet = lab::worksheetOf(assignment);
            const std::string all = sheet.handout + sheet.skeleton + text::joined(sheet.hints);
            EXPECT_LACKS(all, "parlor ");
            EXPECT_LACKS(all, "--");
            EXPECT_GE(sheet.hints.size(), 3);
            EXPECT_LACKS(sheet.handout, sheet.hints.at(0));
        }
    }
}

TEST(LabBench, GivesHintsOneAtATimeAndRemembersThem) {
    MemoryShelf shelf;
    LabTab tab(shelf);
    EXPECT_TRUE(tab.look().hints.hints.empty());
    tab.bench().press("hint");
    EXPECT_EQ(LabTab(shelf).look().hints.hints.size(), 1);
    int presses = 1;
    for (; tab.look().hints.next; ++presses) {
        tab.bench().press("hint");
    }
    EXPECT_EQ(tab.look().hints.hints.size(), presses);
}

TEST(LabBench, SaysWhetherTheLastChangeReallyHelped) {
    MemoryShelf shelf;
    LabTab tab(shelf);
    EXPECT_FALSE(tab.check("a", 100).change);
    EXPECT_HAS(tab.check("b", 180).change.value().text,
               "80.0 better than try 1. The change really helped.");
    EXPECT_HAS(LabTab(shelf).check("c", 150).change.value().text, "really hurt");
    const auto tries = LabTab(shelf).look().tries;
    ASSERT_EQ(tries.size(), 3);
    EXPECT_EQ(tries[0].score + ' ' + tries[0].change, "150.0 30.0 worse than try 2");
    EXPECT_EQ(tries[1].note, "Good · Your best");
}

TEST(LabBench, DropsTheFindingsOfAnErrandThatWasStoppedOrLeft) {
    MemoryShelf shelf;
    LabTab tab(shelf);
    for (const bool leaves : {false, true}) {
        tab.bench().press("check");
        const int first = tab.whole.look().dispatch.value().number;
        leaves ? tab.whole.follow({{"assignment", "ladder"}}) : tab.bench().press("stop");
        EXPECT_FALSE(tab.whole.look().dispatch);
        tab.bench().press("check");
        tab.whole.finish(first, {lab::Problem{"stale", ""}});
        EXPECT_FALSE(tab.look().problem);
        tab.bench().press("stop");
    }
}

TEST(LabBench, MarksALineOnlyUntilTheCodeChanges) {
    MemoryShelf shelf;
    LabTab tab(shelf);
    tab.bench().press("check");
    tab.whole.finish(tab.whole.look().dispatch.value().number, {lab::Problem{"Oops", "", 3}});
    EXPECT_EQ(tab.look().code.faultyLine, 3);
    tab.type("mended");
    EXPECT_EQ(tab.look().code.faultyLine, 0);
    EXPECT_HAS(tab.look().resultsNote, "your earlier code");
}

TEST(LabBench, OpensAFileFromAnySystemAndRefusesWhatIsNoProgram) {
    MemoryShelf shelf;
    LabTab tab(shelf);
    tab.bench().openFile("Bot (1).PY", 9, "a\r\nb\rc\n");
    tab.look();
    EXPECT_EQ(tab.editor, "a\nb\nc\n");
    const auto refusalOf = [&](const char* name, int size, const std::optional<std::string>& text) {
        tab.bench().openFile(name, size, text);
        return tab.look().warning;
    };
    EXPECT_HAS(refusalOf("bot.docx", 2, "PK"), "only Python files");
    EXPECT_HAS(refusalOf("bot.py", 100'001, ""), "larger than 100 kB");
    EXPECT_HAS(refusalOf("bot.py", 3, std::string("a\0b", 3)), "not UTF-8");
    EXPECT_HAS(refusalOf("bot.py", 0, ""), "empty");
    EXPECT_HAS(refusalOf("bot.py", 5, std::nullopt), "could not be read");
    EXPECT_EQ(tab.editor, "a\nb\nc\n");
}

TEST(LabLinks, NameAnAssignmentAndNothingElse) {
    MemoryShelf shelf;
    lab::Lab whole(shelf);
    const auto refusalOf = [&](const app::Query& query) {
        whole.follow(query);
        return whole.look().refusal;
    };
    EXPECT_EQ(refusalOf({{"assignment", "Every-Code"}, {"utm_source", "mail"}}), "");
    EXPECT_EQ(whole.look().heading, "Crack every code");
    EXPECT_HAS(refusalOf({{"assignment", "week1"}}), "The assignments are: fermi-game, ");
    EXPECT_HAS(refusalOf({{"assignment", "casino-dialogue"}}), "cannot run in the lab");
    EXPECT_HAS(refusalOf({{"assignment", "ladder"}, {"code", "print(1)"}}), "does not work");
    EXPECT_EQ(whole.look().cards.size(), 6);
    EXPECT_TRUE(shelf.kept.empty());
}

} // namespace parlor::test
