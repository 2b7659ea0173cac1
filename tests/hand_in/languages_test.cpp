#include "support/hand_ins.hpp"

namespace parlor::test {
namespace {

std::string javaMain(const std::string& move) {
    return "public static void main(String[] a) { var in = new java.util.Scanner(System.in);"
           " while (in.hasNextLine()) { in.nextLine(); System.out.println(" +
           move + "); } }";
}

/// Runs with the system's Java, or with the one whose folder `PARLOR_NEWEST_JAVA` names.
class Java : public HandIns, public testing::WithParamInterface<std::string> {};

} // namespace

TEST_P(Java, IsMarkedAlikeByEveryVersion) {
    const char* newest = std::getenv("PARLOR_NEWEST_JAVA");
    if (GetParam() == "newest" && newest == nullptr) {
        ASSERT_EQ(std::getenv("PARLOR_SKIP_NOTHING"), nullptr);
        GTEST_SKIP() << "scripts/test fetches it where there is micromamba";
    }
    const std::string brain = "public class Brain { static char pick() { return 'P'; } }";
    const std::string main = "public class Main { " + javaMain("Brain.pick()") + " }";
    write({{"class.zip",
            zipOf({{"ada_1_11_Main-1.java", "\xEF\xBB\xBF// Jos\xE9's class Fake {\n" + main},
                   {"ada_1_12_Brain-1.java", brain},
                   {"bob_2_13_my bot.java",
                    "class First { char brace = '{'; }\nclass Second {\n" + javaMain("'S'") + " }"},
                   {"cy_3_14_project.zip",
                    zipOf({{"p/src/a/b/Main.java", "package a.b;\nimport a.c.Brain;\n" + main},
                           {"p/src/a/c/Brain.java", "package a.c; public class Brain { public "
                                                    "static char pick() { return 'P'; } }"},
                           {"p/test/MainTest.java",
                            "import org.junit.Test; class MainTest { Main m; }"},
                           {"p/out/Main.class", "stale"}})},
                   {"di_4_15_Main.java", main},
                   {"ed_5_16_Brain.java", brain},
                   {"fay_6_17_Hoard.java", "class Hoard { public static void main(String[] a) { "
                                           "var all = new long[1 << 30]; } }"}})}});
    const std::string path =
        GetParam() == "newest" ? std::string("PATH=") + newest + "/bin:$PATH " : "";
    const std::string out = shell
                                .run(path + grade +
                                     "class.zip --json | jq -r '.bots[] | .forfeits[0].reason // "
                                     ".score // .status, .detail[:11]' | xargs")
                                .out;
    EXPECT_EQ(
        out,
        "4 -4 4 does-not-compile Main.java:1 no-main ran out of memory (the limit is 1000 MB)\n");
}

INSTANTIATE_TEST_SUITE_P(Under, Java, testing::Values("installed", "newest"),
                         [](const auto& version) { return version.param; });

TEST_F(HandIns, CppIsCompiledFromAllItsFiles) {
    const std::string loop = "int main() { char line[99]; while (fgets(line, 99, stdin)) "
                             "printf(\"%c\\n\", pick()), fflush(stdout); }";
    write({{"class/ada/src/main.cpp", "#include <cstdio>\n#include \"brain.h\"\n" + loop},
           {"class/ada/include/brain.h", "char pick();"},
           {"class/ada/src/other.cc", "char pick() { return 'P'; }"},
           {"class/ada/a.out", "\177ELF of another machine"},
           {"class/bob.cpp", "int main() { return nothing; }"},
           {"class/cy.cpp", "char pick() { return 'P'; }"}});
    EXPECT_EQ(
        rows("class", "[.name, .score // .status, (.detail | test(\"nothing.* not declared\"))]"),
        "ada:4:false bob:does-not-compile:true cy:no-main:false ");
}

TEST_F(HandIns, NoPackageJsonButAStudentsOwnChangesAMark) {
    const std::string answer =
        ".createInterface({input: process.stdin}).on('line', () => console.log('P'))";
    write({{"class/package.json", R"({"type": "module"})"},
           {"tmp/package.json", R"({"type": "module"})"},
           {"class/ada.js", "require('readline')" + answer},
           {"class/bob.js", "import lines from 'readline';\nlines" + answer},
           {"class/cy.js", "}{"}});
    EXPECT_EQ(shell
                  .run("TMPDIR=$PWD/tmp " + grade +
                       "class --json | jq -r '.bots[] | .score // .status' | xargs")
                  .out,
              "4 4 does-not-compile\n");
}

TEST_F(HandIns, APythonFunctionIsCalledInItsOwnConvention) {
    write(
        {{"class/by hand.py",
          always('P') +
              "if __name__ == '__main__':\n    print(choose([], input('Their moves? ')))"},
         {"class/camp.py", "def player(prev_play, seen=[]):\n    seen.append(prev_play)\n    "
                           "return 'P' if seen == [''] + ['R'] * (len(seen) - 1) else 'S'"},
         {"class/chatty.py", "print('hi')\ndef choose(mine, theirs):\n    print(mine)\n    return "
                             "'P' if mine == ['P'] * len(theirs) and 'P' not in theirs else 'S'"},
         {"class/forgets/helper.py", "calls = []"},
         {"class/forgets/main.py",
          "import helper\ndef choose(mine, theirs):\n    helper.calls.append(1)\n    return 'P' if "
          "len(helper.calls) == len(mine) + 1 else 'S'"},
         {"class/kaggle.py", "def beat(a, b): return a + b\ndef agent(obs, conf):\n    assert "
                             "obs['reward'] == obs.step < conf.episodeSteps\n    return "
                             "beat(obs.lastOpponentAction, 1) % conf.signs if obs.step else 1"},
         {"class/leftover.py", always('P') + "def test(): print(choose([], input()))"},
         {"class/misnamed.py",
          "def chose(mine, theirs): return 'P'\nif __name__ == '__main__': print('Hi')"},
         {"class/unlent.py", "for line in sys.stdin: print('P', flush=True)"}});
    EXPECT_EQ(shell
                  .run("parlor roshambo grade class --games 3 --throws 4 --against 'exec:sh rock' "
                       "--json | jq -r '.bots[] | .score // .status' | xargs")
                  .out,
              "4 4 4 4 4 4 no-main -4\n");
    EXPECT_HAS(shell.run("parlor roshambo check class/unlent.py").out,
               "NameError: name 'sys' is not defined");
}

TEST_F(HandIns, ChanceRepeatsForASeedInBothGames) {
    write(
        {{"rps/function.py",
          "import random\ndef choose(mine, theirs): return random.choice('RPS')"},
         {"rps/script.py", "import random, sys\nrandom.seed()\nown = random.Random()\nfor line in "
                           "sys.stdin: print(own.choice(random.sample('RPS', 2)), flush=True)"},
         {"rps/shell", "#!/bin/bash\nRANDOM=$PARLOR_SEED; m=(R P S); while read -r line; do echo "
                       "${m[RANDOM % 3]}; done"},
         {"fermi.py",
          "import random\ndef choose(guesses, answers): return random.sample(range(1, 4), 2)"}});
    const auto logsOf = [&](const std::string& seed) {
        return shell
            .run("parlor roshambo grade rps --against mule --games 1 --throws 30 --log logs "
                 "--seed " +
                 seed +
                 " >/dev/null; parlor fermi grade fermi.py --length 2 --symbols 3 --log logs "
                 "--seed " +
                 seed +
                 " >/dev/null; for log in logs/*.games.txt; do grep -E '^[RPS]{2}$|:' $log | sed "
                 "'s/^\\([RPS]\\)./\\1/' | md5sum; done")
            .out;
    };
    const std::string first = logsOf("1");
    EXPECT_EQ(logsOf("1"), first);
    writeFile(shell.home() / "both", first + logsOf("2"));
    EXPECT_EQ(shell.run("sort -u both | wc -l").out, "8\n");
}

} // namespace parlor::test
