#include "support/checks.hpp"
#include "support/shell.hpp"

#include <cstdlib>
#include <sstream>

namespace parlor::test {
namespace {

const std::string file = ".local/share/parlor/history.db";
const std::string totalMoves = "sqlite3 " + file + " 'SELECT count(*) FROM moves'";

const std::string smallDisk =
    R"(unshare -rm sh -c 'mount -t tmpfs -o size=200k none "$HOME" && exec "$@"' -)";

constexpr auto noSmallDisk = "this system does not let a test mount a small disk";

// Root obeys permissions only without this capability.
const std::string asUser =
    "$([ $EUID = 0 ] && echo setpriv --bounding-set -dac_override --inh-caps -dac_override) ";

/// Shell code that saves three matches and is killed, which leaves them in the log.
const std::string killedGame =
    R"(coproc { exec parlor roshambo; }; printf 'r\nr\nr\n' >&"${COPROC[1]}"
    for _ in 1 2 3 4; do read -r -d '?' <&"${COPROC[0]}"; done; kill -9 $COPROC_PID; wait
)";

/// Shell code that leaves another program in a transaction until the script ends.
std::string holding(const std::string& sql) {
    return "coproc sqlite3 " + file + "; echo '" + sql +
           "; SELECT 1;' >&\"${COPROC[1]}\"; read -r <&\"${COPROC[0]}\"\n";
}

/// Plays 300 matches and expects them all, with exactly one warning.
void expectOneWarning(const Shell& shell, const std::string& prefix, const std::string& cause,
                      const std::string& flags = "") {
    const Result result = shell.run("yes r | head -n 300 | " + prefix + " parlor roshambo " +
                                    flags + " | cat; exit ${PIPESTATUS[2]}");
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(occurrences(result.out, "The computer plays"), 300);
    EXPECT_EQ(occurrences(result.err, "\n"), 1) << result.err;
    EXPECT_HAS(result.err, "Games are not being saved.");
    EXPECT_HAS(result.err, cause);
}

} // namespace

TEST(Faults, FullDisk) {
    const Shell shell;
    if (shell.run(smallDisk + " true").status != 0) {
        ASSERT_EQ(std::getenv("PARLOR_SKIP_NOTHING"), nullptr) << noSmallDisk;
        GTEST_SKIP() << noSmallDisk;
    }
    expectOneWarning(shell, smallDisk, "disk is full");
}

TEST(Faults, LimitOnFileSizeKeepsWhatWasSaved) {
    const Shell shell;
    expectOneWarning(shell, "prlimit --fsize=200000", "history.db");
    EXPECT_GT(std::stoi(shell.run(totalMoves).out), 0);
    EXPECT_HAS(shell.run("parlor roshambo --resume").out, "Resuming");
}

TEST(Faults, ReadOnlyFolder) {

    for (const char* setUp : {"chmod a-w .", "echo r | parlor roshambo; chmod -R a-w ."}) {
        const Shell shell;
        shell.run(setUp);
        expectOneWarning(shell, asUser, ".local/share/parlor");
        shell.run("chmod -R u+w .");
    }
}

TEST(Faults, WhatIsReadOnlyIsReadAndLeftAsItWas) {
    const std::string look = "find . -type f -exec cksum {} + | sort; ls -lR --full-time .local";
    for (const std::string& games :
         {std::string("yes r | head -n 3 | parlor roshambo"), killedGame}) {
        for (const std::string& locked :
             {file, file + "*", std::string(".local/share/parlor"), std::string("-R .")}) {
            SCOPED_TRACE(games + locked);
            const Shell shell;
            shell.run(games);
            shell.run("chmod a-w " + locked);
            const std::string before = shell.run(look).out;
            EXPECT_EQ(shell.run(asUser + "parlor history export | jq .plays").out, "3\n");
            EXPECT_EQ(
                shell.run(asUser + "parlor stats --json | jq '[.roshambo[] | numbers] | add'").out,
                "3\n");
            expectOneWarning(shell, asUser, "Permission denied");
            EXPECT_EQ(shell.run(look).out, before);

            shell.run("chmod u+w . .local .local/share .local/share/parlor " + file);
            EXPECT_EQ(shell.run(asUser + "parlor roshambo", "r\n").err, "");
        }
    }
}

TEST(Faults, NoHome) {
    const Shell shell;
    expectOneWarning(shell, "env -u HOME", "no home directory");
    expectOneWarning(shell, "HOME=$HOME/missing", "no home directory");
    EXPECT_TRUE(std::filesystem::is_empty(shell.home()));
}

TEST(Faults, DamagedOrNewerFileIsLeftUntouched) {
    const std::map<std::string, std::string> harms{
        {"echo 'my notes, not a database' >$f", "is damaged"},
        {"printf x >$f", "is damaged"},
        {"truncate -s 5000 $f", "is damaged"},
        {"yes | dd of=$f bs=4096 seek=4 count=1 conv=notrunc iflag=fullblock", "is damaged"},
        {"sqlite3 $f 'DROP TABLE moves'", "is damaged"},
        {"sqlite3 $f \"UPDATE games SET settings = '{'\"", "cannot be read"},
        {"sqlite3 $f \"UPDATE moves SET drawn = 'lizard'\"", "cannot be read"},
        {"sqlite3 $f 'PRAGMA user_version = 2'", "newer version"},
        {"rm $f; sqlite3 $f 'CREATE TABLE mine (x)'", "not a Parlor history"}};
    for (const auto& [harm, cause] : harms) {
        SCOPED_TRACE(harm);
        const Shell shell;
        shell.run(
            std::string("echo r | parlor roshambo; f=").append(file).append("; ").append(harm));
        const std::string before = readFile(shell.home() / file);
        expectOneWarning(shell, "", cause, "--resume");
        expectOneWarning(shell, "", "To start afresh", "--resume");
        EXPECT_TRUE(readFile(shell.home() / file) == before);
    }
}

TEST(Faults, SeveralProgramsAtOnceKeepEveryMove) {
    for (int round = 0; round < 5; ++round) {
        const Result result = run(
            "for i in {1..8}; do yes r | head -n 50 | parlor roshambo >/dev/null & done; wait; " +
            totalMoves);
        EXPECT_EQ(result.out, "400\n");
        EXPECT_EQ(result.err, "");
    }
}

TEST(Faults, OnANetworkDiskThereIsNoWriteAheadLog) {
    const std::string onNetwork =
        "ASAN_OPTIONS=verify_asan_link_order=0 LD_PRELOAD=" PARLOR_BINARY_DIR
        "/tests/libnetwork_disk.so ";
    const std::string journal = "sqlite3 " + file + " 'PRAGMA journal_mode'; ";
    const std::string look = "parlor stats; cksum " + file;
    const std::string play =
        "for i in {1..4}; do yes r | head -n 10 | " + onNetwork +
        "parlor roshambo >/dev/null & done; wait; echo r | parlor roshambo >/dev/null; " + journal +
        totalMoves;
    for (const auto& [before, moves] :
         {std::pair(std::string(), "41\n"), std::pair(killedGame, "44\n")}) {
        const Shell shell;
        shell.run(before);
        const std::string unread = shell.run(look).out;
        EXPECT_EQ(shell.run(onNetwork + look).out, unread) << "only saving changes the journal";
        const Result result = shell.run(play);
        EXPECT_EQ(result.out, std::string("delete\n") + moves);
        EXPECT_EQ(result.err, "");
    }
}

TEST(Faults, OfTwoResumesOneGoesOn) {
    const Shell shell;
    const Result result = shell.run(R"(
        echo r | parlor roshambo >/dev/null
        coproc parlor roshambo --resume
        pid=$COPROC_PID
        exec 3<&"${COPROC[0]}"
        read -r -d '?' <&3
        echo p | parlor roshambo --resume >/dev/null
        echo s >&"${COPROC[1]}"
        cat <&3
        wait $pid)");
    EXPECT_EQ(result.status, 1);
    EXPECT_HAS(result.err, "gone on in another");
    EXPECT_LACKS(result.out, "The computer plays");
    EXPECT_EQ(shell.run("parlor history export | jq -c '[.moves[].action]'").out,
              "[\"rock\",\"paper\"]\n");
}

TEST(Faults, KillingLosesNoMoveThatWasShown) {
    const Result result = run(R"sh(
        RANDOM=1 saved=0 withMoves=0
        for i in {1..200}; do
            # Some kills fall on a first run, while the file is being made.
            ((i % 20 == 1)) && rm -rf .local && saved=0
            : >shown
            parlor roshambo < <(yes r) >shown 2>>errors &
            # However slowly the program starts, most kills must fall among its moves.
            until ((i % 4 == 1)) || grep -q '^The computer' shown; do sleep 0.002; done
            sleep "0.0$((RANDOM % 3))$((RANDOM % 10))"
            kill -9 $!
            wait $! 2>/dev/null
            shown=$(grep -c '^The computer plays' shown)
            now=$(parlor stats --json | jq '.roshambo | .user_wins + .computer_wins + .ties')
            added=$((now - saved))
            ((added == shown || added == shown + 1)) || echo "shown $shown, saved $added"
            ((shown > 0)) && ((++withMoves))
            saved=$now
        done
        ((withMoves >= 150)) || echo "too few games got as far as a move"
        cat errors
        sqlite3 .local/share/parlor/history.db 'PRAGMA integrity_check')sh");
    EXPECT_EQ(result.out, "ok\n");
    EXPECT_LACKS(result.err, "parlor:");
}

TEST(Faults, AWaitForAnotherProgramIsShownAndThenEnds) {
    const Shell shell;
    shell.run("parlor roshambo", "r\n");
    const Result waited = shell.run(holding("BEGIN IMMEDIATE") + R"(
        echo r | TERM=dumb script -qfec 'parlor roshambo' shown >/dev/null &
        for _ in {1..300}; do grep -qs Waiting shown && break; sleep 0.05; done
        echo 'COMMIT;' >&"${COPROC[1]}"; wait $!; cat shown)");
    EXPECT_HAS(waited.out, "Waiting for another program");
    EXPECT_EQ(shell.run(totalMoves).out, "2\n");

    const Result cleared = shell.run(holding("BEGIN IMMEDIATE") + "parlor history clear --yes");
    EXPECT_EQ(cleared.status, 1);
    EXPECT_HAS(cleared.err, "Another program is using");
    EXPECT_EQ(shell.run(totalMoves).out, "2\n");
}

TEST(Faults, ClearingSucceedsOnlyOnceTheGamesAreOffTheDisk) {
    const Shell shell;
    shell.run("parlor casino", "Secretive\n5\nBASIC\n0\n1\n");
    const Result result = shell.run(holding("BEGIN; SELECT 1 FROM games WHERE id = 0") + R"(
        parlor history clear --yes; echo $?
        echo 'COMMIT;' >&"${COPROC[1]}"
        parlor history clear --yes; echo $?
        grep -r Secretive .local)");
    EXPECT_HAS(result.err, "while another program is reading it");
    EXPECT_EQ(result.out, "1\nThere are no saved games.\n0\n");
}

TEST(Faults, OnAFullDiskGamesCanBeExportedAndCleared) {
    const Shell shell;
    if (shell.run(smallDisk + " true").status != 0) {
        ASSERT_EQ(std::getenv("PARLOR_SKIP_NOTHING"), nullptr) << noSmallDisk;
        GTEST_SKIP() << noSmallDisk;
    }
    // The disk fills up between games, after a killed one, and during one.
    for (const std::string& games : {std::string("echo r | parlor roshambo"), killedGame + "true",
                                     std::string("yes r | head -n 300 | parlor roshambo")}) {
        const Result result = shell.run(smallDisk + " bash",
                                        "{ " + games + R"(; cat /dev/zero >~/filler; } &>/dev/null
            parlor history export | jq -r .game
            parlor history clear --yes
            grep -ra rock ~/.local; parlor history export
            rm ~/filler; echo p | parlor roshambo >/dev/null; parlor history export | jq -r '.moves[].action')");
        EXPECT_EQ(result.out, "roshambo\nDeleted 1 saved game.\npaper\n") << games;
        EXPECT_EQ(result.err, "");
    }
}

TEST(Faults, ADamagedPageCostsAnExportOnlyItsOwnGames) {
    const Shell shell;
    shell.run(R"(yes r | head -n 12 | parlor roshambo
        parlor history export | jq -c 'range(1; 150) as $n | .started |= (fromdate - $n | todate)' >games
        parlor history import games; parlor history export >whole; cp )" +
              file + " sound");
    const auto pages = std::ssize(readFile(shell.home() / "sound")) / 4096;
    const std::string damage = "cp sound " + file + "; yes | dd of=" + file +
                               " bs=4096 count=1 conv=notrunc iflag=fullblock status=none seek=";
    int partial = 0;
    for (int page = 1; page < pages; ++page) {
        SCOPED_TRACE(page);
        const Result result = shell.run(
            damage + std::to_string(page) +
            "; parlor history export >part; echo $? $(wc -l <part) $(grep -cvxFf whole part)");
        int status = 0;
        int kept = 0;
        int broken = 0;
        std::istringstream(result.out) >> status >> kept >> broken;
        EXPECT_EQ(broken, 0);
        EXPECT_EQ(status, kept == 150 ? 0 : 1);
        if (kept < 150) {
            EXPECT_HAS(result.err, "parlor: " + std::to_string(150 - kept) + " game");
        }
        partial += kept > 100 && kept < 150 ? 1 : 0;
    }
    EXPECT_GT(partial, pages - 10) << "only a table's root may cost all of it";

    const auto exported = [&](const std::string& harm) {
        return shell.run("f=" + file + "; cp sound $f; " + harm +
                         "; parlor history export | wc -l");
    };
    for (const char* sql : {"UPDATE games SET id = 900 WHERE id = 5",
                            "DELETE FROM moves WHERE game = 5 AND number = 3"}) {
        const Result result = exported(std::string("sqlite3 $f '") + sql + "'");
        EXPECT_EQ(result.out, "149\n") << sql;
        EXPECT_HAS(result.err, "1 game could not be read");
    }
    const Result cut = exported("truncate -s -4096 $f");
    EXPECT_GT(std::stoi(cut.out), 100);
    EXPECT_HAS(cut.err, "could not be read");
}

} // namespace parlor::test
