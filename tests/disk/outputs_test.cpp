#include "support/checks.hpp"
#include "support/shell.hpp"

namespace parlor::test {
namespace {

const std::string odds = "parlor casino odds --spins 20 --csv ";
const std::string grade = "parlor roshambo grade random --games 1 --throws 50 ";
const std::string onWatchedDisk =
    "ASAN_OPTIONS=verify_asan_link_order=0 LD_PRELOAD=" PARLOR_BINARY_DIR
    "/tests/libwatched_disk.so ";

// Root obeys permissions only without this capability.
const std::string withoutOverride =
    "$([ $EUID = 0 ] && echo setpriv --bounding-set -dac_override --inh-caps -dac_override) ";

/// The CSV that `odds` writes.
const std::string& csv() {
    static const std::string text = run(odds + "file >/dev/null; cat file").out;
    return text;
}

} // namespace

TEST(Outputs, AFailedWriteLeavesTheOldFileAndNothingElse) {
    for (const std::string& command :
         {odds, grade + "--csv ", grade + "--report ", std::string("parlor fermi lock --sheet "),
          std::string("parlor fermi solve --length 2 --strategy ")}) {
        for (const std::string disk : {"", "NO_TMPFILE=1 "}) {
            SCOPED_TRACE(disk + command);
            const std::string limited =
                (disk + onWatchedDisk).append("prlimit --fsize=40 ").append(command);
            const Result result =
                run("echo old >file; for name in file new; do " + limited +
                    "$name 2>&1 | grep -c \"Cannot write $name: File too large\"; "
                    "done; ls -A; cat file");
            EXPECT_EQ(result.out, "1\n1\nfile\nold\n");
        }
    }
}

TEST(Outputs, ASignalLeavesAWholeFileAndNothingElse) {
    const auto after = [](const std::string& variables) {
        return run("echo old >file; " + variables + onWatchedDisk + odds +
                   "file >/dev/null; echo $?; ls -A; cat file")
            .out;
    };
    EXPECT_EQ(after("SYNC_SIGNAL=9 "), "137\nfile\nold\n");
    EXPECT_EQ(after("SYNC_SIGNAL=15 "), "143\nfile\n" + csv());
    EXPECT_EQ(after("SYNC_SIGNAL=15 NO_TMPFILE=1 "), "143\nfile\n" + csv());
}

TEST(Outputs, AMarkingThatIsCutShortLeavesTheOldLogs) {
    const Result result = run(R"(mkdir logs; echo old | tee logs/bot.{games,stderr}.txt >/dev/null
        printf '#!/bin/sh\necho new >&2; touch %s/began; exec sleep 60' $PWD >bot; chmod +x bot
        parlor roshambo grade ./bot --trust --log logs >/dev/null &
        until [ -e began ]; do sleep 0.01; done; kill $!; wait; ls -A logs; cat logs/*)");
    EXPECT_EQ(result.out, "bot.games.txt\nbot.stderr.txt\nold\nold\n");
}

TEST(Outputs, KeepTheirLinksAndPermissions) {
    const Shell shell;
    shell.run("mkdir sub; echo old >sub/file; chmod 604 sub/file; ln -s file sub/near; ln -s "
              "sub/near far; ln -s sub/new dangling; umask 027; " +
              odds + "far; " + odds + "dangling");
    EXPECT_EQ(shell.run("stat -c '%a %F' far dangling sub/{near,file,new} | uniq").out,
              "777 symbolic link\n604 regular file\n640 regular file\n");
    EXPECT_EQ(shell.run("cat sub/file sub/new").out, csv() + csv());
}

TEST(Outputs, AreRefusedWhereTheyMayNotBeWritten) {
    const Shell shell;
    shell.run("echo old >locked; chmod a-w locked; ln -s ring ring; mkdir sub");
    for (const auto& [path, cause] :
         {std::pair("locked", "Permission denied"), std::pair("ring", "Too many levels"),
          std::pair("sub", "Is a directory"), std::pair("new/", "No such file"),
          std::pair("''", "No such file")}) {
        const Result result = shell.run(withoutOverride + odds + path);
        EXPECT_EQ(result.status, 1) << path;
        EXPECT_HAS(result.err, cause);
    }
    EXPECT_EQ(shell.run("cat locked; ls -A . sub | xargs").out, "old\n.: locked ring sub sub:\n");
}

TEST(Outputs, MayBeStreams) {
    const std::string shown = run(odds + "/dev/null").out;
    EXPECT_EQ(run(odds + "/dev/stdout | cat").out, csv() + shown);
    EXPECT_EQ(run("{ echo first; " + odds + "/dev/stdout; } >file; cat file").out,
              "first\n" + csv() + shown);
    EXPECT_EQ(run(odds + ">(cat >file) >/dev/null; wait $!; cat file").out, csv());
    EXPECT_EQ(run("mkfifo pipe; cat pipe & timeout 20 " + grade +
                  "--seed 1 --csv pipe >/dev/null; wait; test -p pipe && echo still")
                  .out,
              run(grade + "--seed 1 --csv file >/dev/null; cat file; echo still").out);
}

TEST(Outputs, TwoWithOnePathAreABadFlag) {
    const Shell shell;
    shell.run(
        "mkdir sub; echo old >old; ln old hard; ln -s new link; ln -s sub alias; touch shown");
    const std::string look = "find . -printf '%p %s\\n' -type f | grep -v '^./shown' | sort";
    const std::string before = shell.run(look).out;
    for (const std::string& command :
         {grade + "--csv new --report new", grade + "--csv ./sub/../new --report $PWD/new",
          grade + "--csv new --report link", grade + "--csv sub/new --report alias//new",
          grade + "--csv old --report hard", grade + "--csv /dev/stdout --report /dev/fd/1",
          grade + "--csv new --log new/", grade + "--report sub/random.games.txt --log alias",
          grade + "--csv /dev/stderr --report /dev/fd/2", odds + "shown >shown"}) {
        const Result result = shell.run(command);
        EXPECT_EQ(result.status, 2) << command;
        EXPECT_HAS(result.err, "Two outputs cannot both be written to");
    }
    EXPECT_EQ(shell.run(look).out, before);
}

} // namespace parlor::test
