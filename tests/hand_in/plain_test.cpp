#include "support/hand_ins.hpp"

namespace parlor::test {
namespace {

const std::string script =
    "import random, sys\nfor line in sys.stdin: print(random.choice('P'), flush=True)";
const std::string importing =
    "import helper, sys\nfor line in sys.stdin: print(helper.MOVE, flush=True)";

} // namespace

TEST_F(HandIns, APlainFolderHasAFileAFolderOrAZipForEachStudent) {
    EXPECT_EQ(rowsOf({{"-a b=c.py", script},
                      {".hidden.py", ""},
                      {"ada essay.pdf", ""},
                      {"ada.py", always('S')},
                      {"bob/report.docx", ""},
                      {"bob/src/helper.py", "MOVE = 'P'"},
                      {"bob/src/main.py", importing},
                      {"cy.zip", zipOf({{"cy\\bot.py", always('P')}})},
                      {"di.docx", ""},
                      {"di.pdf", ""},
                      {"ed.py.txt", script},
                      {"lab_1_2_v.py", script},
                      {"notes.txt", "touch ran"},
                      {"random.py", script},
                      {"twin.js", "require('readline').createInterface({input: "
                                  "process.stdin}).on('line', () => console.log('R'))"},
                      {"twin.py", script},
                      {"v1.2", "#!/usr/bin/env sh\nwhile read -r line; do echo R; done"}}),
              "-a b=c:4 ada:-4 bob:4 cy:4 di:nothing-to-run ed.py:nothing-to-run lab_1_2_v:4 "
              "random:4 twin.js:0 twin.py:4 v1.2:0 ");
    const Result result = shell.run("rm -r class/[-b-lr-v]*; " + grade +
                                    "class --csv class/marks.csv --feedback class/pages; " + grade +
                                    "class --json | jq -c '.skipped, (.bots | length)'");
    EXPECT_TRUE(result.out.ends_with(
        "[\"class/ada essay.pdf\",\"class/marks.csv\",\"class/notes.txt\",\"class/pages\"]\n1\n"))
        << result.out;
    EXPECT_HAS(result.err, "Left out class/notes.txt");
    EXPECT_LACKS(result.err, "chmod");
}

TEST_F(HandIns, AFolderOrAZipMayBeOneProgram) {
    EXPECT_EQ(rowsOf({{"bot.py", importing}, {"helper.py", "MOVE = 'P'"}}), "class:4 ");
    EXPECT_EQ(rowsOf({{"bot.py", "def choose(mine, theirs): return open('move.txt').read()"},
                      {"move.txt", "P"}}),
              "class:4 ");
    EXPECT_EQ(rowsOf({{"data.txt", "P"},
                      {"src/bot.py", "def choose(mine, theirs): return open('data.txt').read()"}}),
              "class:4 ");
    write({{"ada.zip", zipOf({{"project/main.py", always('P')}})},
           {"bob.zip", zipOf({{"main.py", always('S')}})}});
    EXPECT_EQ(rows("ada.zip bob.zip"), "ada:4 bob:-4 ");
}

TEST_F(HandIns, NumberedNamesAreNotMistakenForCanvass) {
    const auto namesOf = [&](const std::vector<std::string>& files) {
        Tree tree;
        for (const std::string& file : files) {
            tree.emplace_back(file + ".py", always('P'));
        }
        return rowsOf(tree, "[.name]");
    };
    EXPECT_EQ(namesOf({"s_2023_001_a", "s_2023_002_b"}), "s_2023_001_a s_2023_002_b ");
    EXPECT_EQ(namesOf({"a_2024_10_bot", "b_2024_10_bot"}), "a_2024_10_bot b_2024_10_bot ");
    EXPECT_EQ(namesOf({"lab_3_11_a", "lab_3_12_b", "lab_3_13_c"}),
              "lab_3_11_a lab_3_12_b lab_3_13_c ");
}

TEST_F(HandIns, AClassIsTheSameWhenItIsWrappedOrNamedByTheShell) {
    const std::string tested =
        zipOf({{"bot.py", always('P')}, {"test_bot.py", "import bot\ninput()"}});
    const std::string expected = "ann-marie:notebook ann:-4 bob:4 cy:4 di:nothing-to-run ";
    EXPECT_EQ(rowsOf({{"README.txt", ""},
                      {"all/ann-marie.ipynb", ""},
                      {"all/ann.py", always('S')},
                      {"all/bob.zip", tested},
                      {"all/cy/rps.py", always('P')},
                      {"all/di/", ""}}),
              expected);
    EXPECT_EQ(rows("class/all/ann-* class/all/ann.py class/all/[b-d]*"), expected);
    EXPECT_EQ(rowsOf({{"ed.py", importing},
                      {"ed.zip", zipOf({{"helper.py", "MOVE = 'P'"}})},
                      {"fay.py", script}}),
              "ed:4 fay:4 ");
}

TEST_F(HandIns, AProjectRunsAsItsEditorWouldRunIt) {
    write(
        {{"class/data/src/bot.py", "def choose(mine, theirs): return open('data/move.txt').read()"},
         {"class/data/src/notes.txt", ""},
         {"class/data/data/move.txt", "P"},
         {"class/package/rps/bot.py",
          "from rps.util import MOVE\ndef choose(mine, theirs): return MOVE"},
         {"class/package/rps/util.py", "MOVE = 'P'"},
         {"class/two games/roshambo.py", always('P')},
         {"class/two games/z.py", "def choose(guesses, answers): return '123'"}});
    EXPECT_EQ(rows("class"), "data:4 package:4 two games:4 ");
}

TEST_F(HandIns, NoStudentCanUseAnothersFile) {
    write({{"class/copier.py", "from helper import choose\nprint(end='')"},
           {"class/helper.py", always('P')},
           {"class/other.py", script},
           {"class/peeker/bot.py", "def choose(mine, theirs): return open('link').read()"},
           {"class/peeker/link", "->../../secret"},
           {"secret", "P"}});
    EXPECT_EQ(rows("class", "[.name, .score]"), "copier:-4 helper:4 other:4 peeker:-4 ");
    EXPECT_EQ(rows("class/peeker"), "peeker:-4 ");
    EXPECT_HAS(shell.run(grade + "class/copier.py").out,
               "must come in one folder or zip with the bot");
}

TEST_F(HandIns, TheBotIsFoundAmongTestsHarnessesAndOldVersions) {
    write({{"class/camp/RPS.py", "def player(prev_play): return 'P'"},
           {"class/camp/RPS_game.py", "def human(prev): return input('Move? ')"},
           {"class/camp/main.py", "from RPS_game import human\nfrom RPS import player\nhuman('')"},
           {"class/delegates/engine.py", "import sys\ndef run():\n  for line in sys.stdin: "
                                         "print('P' if line != 'start' else 0, flush=True)"},
           {"class/delegates/go.py", "import engine\nengine.run()"},
           {"class/versions/z.py", always('S')},
           {"class/versions/a_new.py", always('P')},
           {"class/versions/test_it.py", "from a_new import choose\ninput()"},
           {"class/versions/venv/lib/site.py", script}});
    EXPECT_EQ(rows("class"), "camp:4 delegates:4 versions:4 ");
    EXPECT_EQ(rows("class/camp"), "camp:4 ");
    EXPECT_HAS(shell.run(grade + "class").out,
               "versions: There was more than one program, and a_new.py was the one that ran.");
}

TEST_F(HandIns, WhatTheTeacherMustMendIsAnErrorBeforePlay) {
    write({{"bot.py", script}, {"notes.txt", ""}, {"empty/", ""}});
    const std::map<std::string, std::string> causes{
        {"gone.py", "No such file"},
        {"bot.py", "bot.py needs python3"},
        {"notes.txt", "There is no program in notes.txt"},
        {"empty", "There is no program in empty"},
        {"bot.py --gmes 3", "\"--gmes\" is not expected here"}};
    for (const auto& [bot, cause] : causes) {
        const Result result = shell.run("PATH=${PATH%%:*}; parlor roshambo arena mule " + bot);
        EXPECT_EQ(result.status, 2) << bot;
        EXPECT_HAS(result.err, cause);
    }
    write({{"class/exotic", "#!/usr/bin/env no-such-interpreter\n"},
           {"class/windows", "#!/bin/sh\r\n"}});
    EXPECT_EQ(rows("class"), "exotic:no-interpreter windows:windows-line-ends ");
}

} // namespace parlor::test
