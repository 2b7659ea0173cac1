#include "support/checks.hpp"
#include "support/shell.hpp"

namespace parlor::test {

class BotFiles : public testing::Test {
protected:
    BotFiles() { shell.run("mkdir class"); }

    void write(const std::string& name, const std::string& contents) const {
        writeFile(shell.home() / "class" / name, contents);
    }

    const std::string arena = "parlor roshambo arena --games 1 --throws 5 ";
    const std::string python =
        "import random, sys\nfor line in sys.stdin: print(random.choice('R'), flush=True)";
    Shell shell;
};

TEST_F(BotFiles, AFolderMeansEachBotInItNamedAfterItsFile) {
    write("-a b=c.py", python);
    write("random.py", python);
    write("twin.py", python);
    write("twin.js", "require('readline').createInterface({input: process.stdin}).on('line', () => "
                     "console.log('R'))");
    write("@j j.java", "public class Bot { public static void main(String[] a) { var in = new "
                       "java.util.Scanner(System.in);"
                       " while (in.hasNextLine()) { in.nextLine(); System.out.println('R'); } } }");
    write("v1.2", "#!/usr/bin/env sh\nwhile read -r line; do echo R; done");
    write("notes.txt", "touch ran");
    write(".hidden.py", "");
    const Result result = shell.run("chmod +x class/*; cd class; " + arena +
                                    "--json . | jq -c '[.bots[] | .name, .forfeits[]]'; ls ran");
    EXPECT_EQ(result.out, R"(["-a b=c","@j j","random","twin.js","twin.py","v1.2"])"
                          "\n");
    EXPECT_HAS(result.err, "Left out ./notes.txt");
}

TEST_F(BotFiles, APythonBotCanImportItsNeighbour) {
    write("helper.py", "MOVE = 'P'");
    write("bot.py", "import helper, sys\nif __name__ == '__main__':\n for line in sys.stdin: "
                    "print(helper.MOVE, flush=True)");
    const Result result = shell.run(arena + "class/bot.py mule");
    EXPECT_HAS(result.out, "Aggregate");
    EXPECT_LACKS(result.out, "forfeit");
}

TEST_F(BotFiles, WhatCannotBeRunIsAnErrorBeforePlay) {
    write("bot.py", python);
    write("bot.cpp", "");
    write("script", "#!/usr/bin/env no-such-interpreter\n");
    write("windows", "#!/bin/sh\r\n");
    shell.run("mkdir empty; chmod +x class/script class/windows");
    const std::map<std::string, std::string> causes{
        {"class/gone.py", "No such file"},      {"class/bot.py", "class/bot.py needs python3"},
        {"class/bot.cpp", "Compile this one"},  {"class/script", "needs no-such-interpreter"},
        {"class/windows", "Windows line ends"}, {"empty", "There is no .py"}};
    for (const auto& [bot, cause] : causes) {
        const Result result = shell.run(("PATH=${PATH%%:*}; " + arena).append("mule ").append(bot));
        EXPECT_EQ(result.status, 2) << bot;
        EXPECT_HAS(result.err, cause);
    }
}

} // namespace parlor::test
