#include "support/hand_ins.hpp"

namespace parlor::test {

TEST_F(HandIns, ADownloadBecomesAFilledGradebookAndAPageForEach) {
    const auto exported = [](const std::string& ada, const std::string& bob) {
        return "Student,ID,Section,Bots (8)\nPoints Possible,,,10\n\"Adams, Ada\",1,A," + ada +
               "\n\"Baker, Bob\",2,A," + bob + "\n\"Chen, Cy\",3,A,2\n\"Zane, Zed\",9,A,\n";
    };
    write({{"export.csv", exported("", "")},
           {"class.zip", zipOf({{"adamsada_1_11_bot.py", always('P')},
                                {"bakerbob_LATE_2_12_bot.py", always('R')},
                                {"chency_3_13_bot.ipynb", ""},
                                {"diazdi_4_14_bot.py", always('P')}})}});
    const std::string command =
        grade + "class.zip --gradebook export.csv --column Bots --scale -4=0,4=9 ";
    const Result result =
        shell.run(command + "--csv filled.csv --feedback pages --report all.html --json | jq -c "
                            "'.not_in_gradebook, .not_handed_in, (.bots[] | [.points, .same_as])'");
    EXPECT_EQ(result.out, "[\"diazdi\"]\n[\"Zane, "
                          "Zed\"]\n[9,[\"starter\",\"diazdi\"]]\n[4.5,[]]\n[null,[]]\n[9,["
                          "\"starter\",\"adamsada\"]]\n");
    EXPECT_EQ(result.err, "parlor: Handed in, but not in the gradebook: diazdi\nparlor: Cells left "
                          "as they were, for having no points, being excused or handing in twice: "
                          "Chen, Cy\nparlor: In the gradebook, but handed nothing in: Zane, Zed\n");
    EXPECT_EQ(readFile(shell.home() / "filled.csv"), exported("9", "4.5"));
    EXPECT_EQ(shell
                  .run("cd pages; for name in adams baker chen diaz zane 'exactly like'; do grep "
                       "-il \"$name\" *; done")
                  .out,
              "adamsada_1.html\nbakerbob_2.html\nchency_3.html\ndiazdi_4.html\n");
    EXPECT_HAS(readFile(shell.home() / "pages/chency_3.html"), "Copy its code into a .py file");
    EXPECT_HAS(
        readFile(shell.home() / "all.html"),
        "Played exactly like the starter: Adams, Ada; diazdi</p><p>That is a reason to look");

    EXPECT_HAS(shell.run(command + "--csv ./export.csv").err, "will not be written over");
    EXPECT_HAS(shell.run(command).err, "give all three");
    EXPECT_HAS(
        shell
            .run(grade +
                 "mule --gradebook export.csv --column Bots --scale 0=0,1=1 --csv filled.csv")
            .err,
        "No one who handed in is in that gradebook");
    EXPECT_EQ(readFile(shell.home() / "export.csv"), exported("", ""));
}

TEST_F(HandIns, APageShowsTheTargetTheWorstGameAndOneNextStep) {
    shell.run(
        R"(parlor roshambo grade "$SOURCE/examples/starters/roshambo.py" --against mule,hamster,parrot --seed 1 --scale 0=0,200=10 --feedback . --log .)");
    const std::string page = readFile(shell.home() / "roshambo.html");
    const std::string text = shell.run("sed 's/<[^>]*>/ /g' roshambo.html | tr -s ' '").out;
    EXPECT_HAS(text, "Your bot 93.6 The starter 93.6 The target 200 ");
    EXPECT_HAS(text, "Your next step The parrot follows your moves.");
    EXPECT_EQ(occurrences(page, "class=next"), 1);
    EXPECT_HAS(text, "It scored " +
                         shell
                             .run("grep '^# score' roshambo.games.txt | cut -c 9- | sort -n | head "
                                  "-n 1 | tr '\\n' ' '")
                             .out +
                         "against parrot. These are throws 281 to 300.");
    EXPECT_HAS(page, "<q>I played what beats your last move.");
    const std::string logged =
        shell.run("grep -B 20 -m 1 '^# score -142' roshambo.games.txt | head -n 20 | tr -d '\\n'")
            .out;
    EXPECT_EQ(shell
                  .run("grep -o \"href='#[rps][oac][cpi]\" roshambo.html | cut -c 8 | tr -d '\\n' "
                       "| tr rps RPS")
                  .out,
              logged);
}

TEST_F(HandIns, APageNamesNoClassmateWhoWasARival) {
    write({{"class/ada.py", always('P')},
           {"class/bob.py", "def choose(mine, theirs): return 'RR'[len(mine)]"}});
    shell.run("parlor roshambo grade class --against class --games 1 --throws 4 --feedback .");
    EXPECT_LACKS(readFile(shell.home() / "bob.html"), "ada");
    EXPECT_HAS(readFile(shell.home() / "bob.html"), "Against Rival 1, game 1, throw 3.");
}

TEST_F(HandIns, AdviceFitsTheLanguageAndTheCause) {
    const auto adviceOn = [&](const std::string& source) {
        write({{"bot.py", source}});
        return shell.run(grade + "bot.py --startup 1").out;
    };
    const std::string unflushed = adviceOn("import sys\nfor line in sys.stdin: print('R')");
    EXPECT_HAS(unflushed, "flush=True");
    EXPECT_LACKS(unflushed, "Java");
    const std::map<std::string, std::string> causes{
        {"while True: pass", "a loop that never ends"},
        {"hoard = [0] * 10**13", "a table that keeps growing"},
        {"open('/etc/passwd')", "only its own files"},
        {"theirs[-1]", "nothing has been played yet"}};
    for (const auto& [statement, advice] : causes) {
        const std::string out = adviceOn("import sys\ntheirs = []\n" + statement + "\nsys.stdin");
        EXPECT_HAS(out, advice);
        EXPECT_LACKS(out, "flush");
    }
}

TEST_F(HandIns, TheLeagueIsRankedByMatchesWonWhateverTheSeedOrTheJobs) {
    const std::string arena =
        "parlor roshambo arena random mule 'exec:sh rock' champion owl --games 2 --throws 300 ";
    for (const char* seed : {"1", "2", "3"}) {
        EXPECT_EQ(shell
                      .run(arena + "--json --seed " + seed +
                           " | jq -c '[.bots[0, 3, 4] | .won, .drawn, .lost], [.bots[3, 4].rank]'")
                      .out,
                  "[0,4,0,3,1,0,2,1,1]\n[1,2]\n");
    }
    EXPECT_EQ(shell.run(arena + "--seed 1 --jobs 1 --json").out,
              shell.run(arena + "--seed 1 --json").out);
}

TEST_F(HandIns, TheLeaguesPageReplaysTheTopMatch) {
    write(
        {{"class/<b>ada.py", always('R')}, {"class/=bob.py", always('P')}, {"class/cy.ipynb", ""}});
    const Result result = shell.run(
        "parlor roshambo arena class --games 1 --throws 30 --csv league.csv --report league.html");
    EXPECT_HAS(result.err, "cy: This is a notebook");
    EXPECT_EQ(
        readFile(shell.home() / "league.csv"),
        "rank,name,won,drawn,lost,return,error,forfeits,id,late,status\r\n1,\"'=bob\",1,0,0,30,,0,,"
        "0,marked\r\n2,\"<b>ada\",0,0,1,-30,,0,,0,marked\r\n,\"cy\",,,,,,,,0,notebook\r\n");
    const std::string page = readFile(shell.home() / "league.html");
    EXPECT_HAS(page, "=bob won it, by 30 throws to 0.");
    EXPECT_HAS(page, "<b>30 : 0</b>");
    EXPECT_EQ(occurrences(page, "class=frame"), 30);
    EXPECT_LACKS(page, "<b>ada");
}

} // namespace parlor::test
