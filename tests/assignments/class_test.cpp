#include "support/hand_ins.hpp"

#include <parlor/classroom/assignments/assignment.hpp>

namespace parlor::test {
namespace {

std::string solution(const std::string& path) {
    return readFile(PARLOR_SOURCE_DIR "/tests/assignments/python/" + path);
}

} // namespace

TEST(Assignments, EachRubricAddsUpToFullMarks) {
    for (const classroom::Assignment& assignment : classroom::assignments()) {
        double points = assignment.grades.empty() ? 0 : assignment.scale().mostPoints();
        for (const classroom::Test& test : testsOf(assignment)) {
            points += test.outOf;
        }
        EXPECT_EQ(points, classroom::fullMarks) << assignment.name;
        EXPECT_HAS(run("parlor class").out, std::string(assignment.name));
    }
}

TEST_F(HandIns, AHandoutIsInOneLanguageAndNeverReplacesWork) {
    const std::string handout = "parlor class handout fermi-game week --language ";
    EXPECT_EQ(shell.run(handout + "java && " + handout + "Java").status, 0);
    const std::string page = readFile(shell.home() / "week/handout.html");
    for (const char* part :
         {"String[] guess(int, int, int)", "All 729 guesses get the right words",
          "What a person marks", "parlor class check fermi-game FermiGame.java"}) {
        EXPECT_HAS(page, part);
    }
    EXPECT_LACKS(page, "is_winner");
    write({{"week/FermiGame.java", "mine"}});
    EXPECT_HAS(shell.run(handout + "java").err, "has work in it");
    EXPECT_EQ(readFile(shell.home() / "week/FermiGame.java"), "mine");
    EXPECT_HAS(shell.run(handout + "ruby").err, "The languages are java, python and cpp.");
    EXPECT_HAS(shell.run("parlor class check fermi week").err, "The assignments are: fermi-game, ");
}

TEST_F(HandIns, AnAssignmentGoesFromTheDownloadToTheGradebookWithTheStudentsOwnPoints) {
    const std::string right = solution("fermi-game/plain/fermi_game.py");
    write({{"export.csv", "Student,ID,Section,Fermi (8)\nAda,1,A,\nBob,2,A,\nCy,3,A,\n"},
           {"bob.py", right + "\nprint('testing')\n"},
           {"class.zip", zipOf({{"ada_1_11_fermi_game-1.py", right},
                                {"ada_1_12_play.py", "import fermi_game\ninput()"},
                                {"bob_2_13_fermi_game.py", right + "\nprint('testing')\n"},
                                {"cy_3_14_fermi_game.py", "class Fermi: pass"}})}});
    const std::string mark = "parlor class mark fermi-game class.zip --json ";
    EXPECT_EQ(shell
                  .run(mark + "--gradebook export.csv --column Fermi --csv filled.csv --feedback . "
                              "| jq -r '.bots[].status' | xargs")
                  .out,
              "marked marked no-class\n");
    EXPECT_EQ(readFile(shell.home() / "filled.csv"),
              "Student,ID,Section,Fermi (8)\nAda,1,A,10\nBob,2,A,9.5\nCy,3,A,\n");
    EXPECT_HAS(readFile(shell.home() / "bob_2.html"), "printed \"testing\"");
    EXPECT_HAS(readFile(shell.home() / "cy_3.html"), "There is no class called FermiGame here.");
    const Result own = shell.run("parlor class check fermi-game bob.py");
    EXPECT_HAS(own.out, "Points: 9.5 of 10\nNext step: Start with “The class prints nothing”.");
    EXPECT_EQ(own.status, 1);
}

TEST_F(HandIns, TheTeachersSeedIsNewEachTimeAndTheFlagsAreFixed) {
    write({{"class/ada.ipynb", ""}});
    EXPECT_EQ(shell
                  .run("for run in 1 2; do parlor class mark casino-dialogue class --json | jq -r "
                       ".seed; done | grep -vx 1 | sort -u | wc -l")
                  .out,
              "2\n");
    EXPECT_EQ(shell.run("parlor class mark ladder class --scale 0=0,1=10").status, 2);
}

TEST_F(HandIns, TwoVersionsAreComparedGameByGame) {
    const std::string favourite = "{'R': 'P', 'P': 'S', 'S': 'R'}[max('RPS', key=theirs.count)]";
    write({{"old.py", "def choose(mine, theirs): return " + favourite},
           {"new.py",
            "def choose(mine, theirs): return " + favourite + " if len(mine) < 290 else 'R'"}});
    // The scores differ by far less than either one's own error, which is 7.
    const std::string out = shell.run("parlor class check three-minds new.py --compare old.py").out;
    EXPECT_HAS(out, " worse. The change really hurt.");
    EXPECT_HAS(out, " ± 0.");
    EXPECT_HAS(
        shell
            .run(
                R"(cp "$SOURCE/examples/starters/fermi.py" .; parlor class check every-code fermi.py --compare fermi.py)")
            .out,
        "made no difference");
}

} // namespace parlor::test
