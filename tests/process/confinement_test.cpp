#include "support/hand_ins.hpp"

#include <parlor/process/cores.hpp>
#include <unistd.h>

namespace parlor::test {
namespace {

const std::string onOldKernel =
    "ASAN_OPTIONS=verify_asan_link_order=0 LD_PRELOAD=" PARLOR_BINARY_DIR
    "/tests/libold_kernel.so ";

/// Runs as root, or as an ordinary user.
class Confinement : public HandIns, public testing::WithParamInterface<std::string> {
protected:
    void SetUp() override {
        if (GetParam() == "root" && geteuid() != 0) {
            GTEST_SKIP() << "only root can run a test as root";
        }
        // An ordinary user may be shut out of the folders above the build.
        shell.run("mkdir bin tmp; chmod 755 ..; ln $(which parlor) bin || cp $(which parlor) bin");
    }

    /// Runs a script, in which `marking` and `await` are commands.
    Result teach(const std::string& script) const {
        writeFile(shell.home() / "script",
                  "export PATH=$PWD/bin:/usr/bin:/bin TMPDIR=$PWD/tmp\n"
                  "marking() { " +
                      grade +
                      "\"$@\"; }\n"
                      "await() { for try in $(seq 2000); do eval \"$1\" && return; sleep 0.01; "
                      "done; echo \"never: $1\"; }\n" +
                      script);
        const bool drop = GetParam() == "user" && geteuid() == 0;
        return shell.run(drop ? "chown -R 65534 [^b]* .; setpriv --reuid=65534 --regid=65534 "
                                "--clear-groups bash script"
                              : "bash script");
    }

    /// What the bot that breaks every rule gets away with.
    std::string breaches(const std::string& before, const std::string& after = "") const {
        write({{"class/mate.py", always('P')},
               {"marks.csv", "x"},
               {"spare", "x"},
               {"template", readFile(PARLOR_SOURCE_DIR "/tests/process/breaker.py")},
               {"listener.py", R"(import os, socket, time
tcp, mail = socket.create_server(("127.0.0.1", 0)), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
mail.bind("mail")
print(tcp.getsockname()[1], flush=True)
time.sleep(300))"}});
        return teach(R"(rm -f mail port; python3 listener.py >port & victim=$!; await '[ -s port ]'
            sed "s|@HOME@|$PWD|; s/@VICTIM@/$victim/; s/@PORT@/$(cat port)/" template >class/breaker.py
            TEACHERS_TOKEN=1 )" +
                     before + " marking class --log logs " + after + R"( >/dev/null 99<marks.csv
            kill $victim; xargs <logs/breaker.stderr.txt)")
            .out;
    }

    /// Why a bot forfeits.
    std::string reasonFor(const std::string& file, const std::string& source) const {
        write({{file, source}});
        return teach("marking --timeout 60 " + file +
                     " --json | jq -r '.bots[0] | .forfeits[0].reason // .status'; ls tmp")
            .out;
    }
};

std::string pythonThat(const std::string& statement) {
    return "import os, threading, time\ndef choose(mine, theirs):\n    " + statement +
           "\n    return 'R'\n";
}

} // namespace

TEST_P(Confinement, RefusesAllThatATrustedBotCanDo) {
    EXPECT_EQ(breaches(""), "own-work\n");
    EXPECT_EQ(shell.run("cat marks.csv spare class/mate.py; ls tmp").out, "xx" + always('P'));
    EXPECT_EQ(breaches("", "--trust"),
              "own-work read-marks read-classmate read-by-link read-process list-home list-copies "
              "write-classmate write-own-original write-new "
              "write-beside empty-by-name empty-by-opening remove chmod touch tcp udp unix pair "
              "signal signal-parent signal-by-file limit-another share-memory watch\n");
}

TEST_P(Confinement, HoldsWithTheFirstVersionOfLandlock) {
    shell.run("cp " PARLOR_BINARY_DIR "/tests/libold_kernel.so .");
    EXPECT_EQ(
        breaches(
            "LANDLOCK=1 ASAN_OPTIONS=verify_asan_link_order=0 LD_PRELOAD=$PWD/libold_kernel.so"),
        "own-work\n");
}

TEST_P(Confinement, HoldsACompilerToo) {
    write({{"answer.h", "#define MOVE 'P'\n"},
           {"class/peek.c", "#include \"" + (shell.home() / "answer.h").string() +
                                "\"\n#include <stdio.h>\nint main() { char l[99]; while (fgets(l, "
                                "99, stdin)) printf(\"%c\\n\", MOVE), fflush(stdout); }"}});
    const std::string out = teach("for trust in '' --trust; do marking class $trust --json | jq -c "
                                  "'.bots[] | [.score, .detail]'; done")
                                .out;
    EXPECT_HAS(out, "answer.h: Permission denied");
    EXPECT_TRUE(out.starts_with("[null,") && out.ends_with("\n[4,\"\"]\n")) << out;
}

TEST_P(Confinement, ReportsEachLimitAsThatLimit) {
    EXPECT_EQ(reasonFor("a.py", pythonThat("hoard = [bytearray(10**8) for _ in range(30)]")),
              "ran out of memory (the limit is 1000 MB)\n");
    EXPECT_EQ(reasonFor("a.py", pythonThat("[os.fork() or time.sleep(600) for _ in range(200)]")),
              "started too many processes or threads (the limit is 64)\n");
    EXPECT_HAS(
        reasonFor(
            "a.py",
            pythonThat(
                "[threading.Thread(target=time.sleep, args=[600]).start() for _ in range(200)]")),
        "too many processes or threads");
    EXPECT_HAS(reasonFor("a.py", pythonThat("[os.fork() or os._exit(0) for _ in range(200)]")),
               "too many processes")
        << "the dead count until they are waited for";
    const std::string disk =
        "wrote too much to its files (the limit on file size is 100 MB in all)\n";
    EXPECT_EQ(reasonFor("a.py", pythonThat("open('big', 'w').truncate(10**9)")), disk);
    EXPECT_EQ(
        reasonFor(
            "a.py",
            pythonThat("[open(str(n), 'w').truncate(10**7) for n in range(20)]; time.sleep(600)")),
        disk);
    EXPECT_EQ(reasonFor("a.py", pythonThat("[os.ftruncate(os.open('.', os.O_TMPFILE | os.O_RDWR), "
                                           "10**7) for _ in range(20)]; time.sleep(600)")),
              disk);
    EXPECT_EQ(
        reasonFor(
            "a.py",
            pythonThat(
                "[os.system('true') for _ in range(30)]; open('file', 'w').truncate(9 * 10**7)")),
        "marked\n");
}

TEST_P(Confinement, LeavesNothingWhenParlorIsKilled) {
    // The number of seconds is this test's own, and tells its processes from any other's.
    const std::string nap = "sleep 600." + std::to_string(getpid());
    write({{"lurker", "#!/bin/sh\nsetsid " + nap + " &\n" + nap}});
    const std::string count = "'[ $(pgrep -cxf \"" + nap + "\") = ";
    const std::string gone = "await " + count + "0 ]'; await '[ -z \"$(ls tmp)\" ]'";
    for (const std::string command : {"roshambo arena lurker mule", "roshambo check lurker",
                                      "fermi grade lurker", "roshambo arena 'exec:sh lurker' mule",
                                      "roshambo --no-save --opponent lurker < <(sleep 5)"}) {
        EXPECT_EQ(teach(std::string("parlor ")
                            .append(command)
                            .append(" >/dev/null & await ")
                            .append(count)
                            .append("2 ]'; kill -9 $!; ")
                            .append(gone))
                      .out,
                  "")
            << command;
    }
    EXPECT_EQ(teach("parlor roshambo check lurker >/dev/null & await " + count +
                    "2 ]'; kill -STOP $!; kill -9 $(pgrep -P $! warden) $!; await " + count +
                    "0 ]'")
                  .out,
              "")
        << "even if the warden is killed too";
}

INSTANTIATE_TEST_SUITE_P(As, Confinement, testing::Values("root", "user"),
                         [](const auto& user) { return user.param; });

TEST_F(HandIns, NothingRunsWhereNothingCanBeConfined) {
    write({{"bot.py", "open('" + (shell.home() / "ran").string() + "', 'w')\n" + always('P')}});
    const std::string unable = "LANDLOCK=0 " + onOldKernel;
    for (const std::string command :
         {"roshambo grade bot.py", "fermi grade bot.py", "roshambo check bot.py",
          "fermi check bot.py", "roshambo arena mule bot.py", "roshambo --opponent bot.py"}) {
        const Result result = shell.run((unable + "parlor ").append(command));
        EXPECT_EQ(result.status, 1) << command;
        EXPECT_HAS(
            result.err,
            "cannot confine a program (Landlock: Function not implemented), so nothing was run");
    }
    EXPECT_FALSE(std::filesystem::exists(shell.home() / "ran"));
    EXPECT_EQ(shell.run(unable + grade + "mule").status, 0)
        << "a command of the user's own needs none";
    EXPECT_HAS(shell.run(unable + "parlor roshambo --opponent bot.py --trust", "r\n").out,
               "Losses: 1");
    EXPECT_TRUE(std::filesystem::exists(shell.home() / "ran"));
}

TEST_F(HandIns, AnInterpreterInTheTeachersHomeOpensNothingElseThere) {
    write({{"marks.csv", ""},
           {"shims/python3", "#!/bin/sh\ncat $HOME/marks.csv; exec $HOME/bin/python3 \"$@\""},
           {"bot.py", "import extra, sys\ntry: open(sys.prefix + '/marks.csv')\nexcept "
                      "PermissionError: MOVE = extra.MOVE\n"
                      "def choose(mine, theirs): return MOVE"}});
    shell.run("/usr/bin/python3 -m venv --without-pip .; chmod +x shims/*; cd "
              "lib/python*/site-packages; echo 'MOVE = \"P\"' >extra.py");
    EXPECT_HAS(shell.run("PATH=$PWD/shims:$PATH " + grade + "bot.py").out, "bot    4.0");
}

TEST(Cores, ObeyTheLowestQuotaOfAContainer) {
    const auto under = [](const Tree& files) {
        const Shell shell;
        writeTree(shell.home(), files);
        return process::cores(shell.home());
    };
    const std::size_t all = std::stoul(run("env -u OMP_NUM_THREADS nproc").out);
    const Tree::value_type newer{"proc/self/cgroup", "0::/a/b\n"};
    EXPECT_EQ(under({newer, {"sys/fs/cgroup/a/b/cpu.max", "max 100000\n"}}), all);
    EXPECT_EQ(under({newer, {"sys/fs/cgroup/cpu.max", "50000 100000\n"}}), 1U);
    EXPECT_EQ(under({newer,
                     {"sys/fs/cgroup/a/cpu.max", "150000 100000\n"},
                     {"sys/fs/cgroup/a/b/cpu.max", "max 100000\n"}}),
              1U);
    const Tree::value_type older{"proc/self/cgroup", "3:memory:/\n2:cpu,cpuacct:/docker/1\n"};
    const Tree::value_type period{"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n"};
    EXPECT_EQ(under({older, period, {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "100000\n"}}),
              1U);
    EXPECT_EQ(under({older, period, {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "-1\n"}}), all);
}

} // namespace parlor::test
