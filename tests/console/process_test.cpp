#include "support/checks.hpp"
#include "support/shell.hpp"

namespace parlor::test {
namespace {

/// Runs a command on a real terminal.
Result onTerminal(const std::string& environment, const std::string& command,
                  const std::string& typed) {
    return run(environment + " script -qec '" + command + "' /dev/null", typed);
}

/// Runs a script in tmux, and gives the screen at its end. Each step is text to wait for, and then
/// keys.
std::string inTmux(const std::string& script,
                   const std::vector<std::pair<std::string, std::string>>& steps) {
    std::string command =
        "tmux() { command tmux -u -S ../tmux \"$@\"; }; trap 'tmux kill-server' EXIT\n"
        "await() { for _ in {1..600}; do tmux capture-pane -p | grep -qF \"$1\" && return; sleep "
        "0.05; done; }\n"
        "cat >script; tmux new -d -x 100 -y 60 'bash script; echo Ended; sleep 60'\n";
    for (const auto& [shown, keys] : steps) {
        command.append("await '").append(shown).append("'; tmux send ").append(keys).append("\n");
    }
    return run(command + "await Ended; tmux capture-pane -p", script).out;
}

} // namespace

TEST(Process, RefusesABadFlagInBothPrograms) {
    const std::map<std::string, std::string> cases{
        {"--nonsense", "--nonsense"},
        {"poker", "poker"},
        {"fermi --seed -1", "--seed"},
        {"fermi --seed 18446744073709551616", "--seed"},
        {"fermi --seed", "--seed"},
        {"fermi --secret 112", "repeats 1"},
        {"fermi --secret 250", "not 0"},
        {"fermi --words a,A,b", "must differ"},
        {"fermi --words a,b", "three words"},
        {"fermi --words 'a b,c,d'", "more than one word"},
        {"--seed 1", "goes after"},
        {"fermi --max-guesses 0", "1 to 1000"},
        {"fermi --max-guesses 1001", "1 to 1000"},
        {"roshambo --bet 0", "--bet"},
        {"roshambo --bet abc", "--bet"},
        {"roshambo --bet ''", "--bet"},
        {"roshambo --first-to 0", "--first-to"},
        {"casino --payout 101", "payout"},
        {"casino --draws 4", "draws"}};
    for (const std::string program : {PARLOR_PROGRAMS}) {
        for (const auto& [arguments, cause] : cases) {
            const Result result = run(std::string(program).append(" ").append(arguments));
            EXPECT_EQ(result.status, 2) << arguments;
            EXPECT_EQ(result.out, "");
            EXPECT_HAS(result.err, cause);
        }
    }
}

TEST(Process, GivesHelpAndVersionWithoutADisplay) {
    for (const std::string program : {PARLOR_PROGRAMS}) {
        for (const auto& [flag, text] :
             std::map<std::string, std::string>{{" --help", "roshambo"},
                                                {" --version", "Parlor 1."},
                                                {" casino --help", "--payout"}}) {
            const Result result = run(program + flag);
            EXPECT_EQ(result.status, 0);
            EXPECT_HAS(result.out, text);
        }
    }
}

TEST(Process, RefusesAnOverlongLineOnce) {
    const std::string padding(4093, ' ');
    EXPECT_HAS(run("parlor fermi --secret 257", padding + "257\r\n").out, "You win");
    for (const std::string& line : {padding + " 257", std::string(1'000'000, '1')}) {
        const std::string out = run("parlor fermi --secret 257", line + "\n257").out;
        EXPECT_EQ(occurrences(out, "Error!"), 1);
        EXPECT_HAS(out, "4,096 bytes");
        EXPECT_HAS(out, "in 1 guess.");
    }
}

TEST(Process, NeverEchoesAControlCharacter) {
    EXPECT_LACKS(run("parlor roshambo", "\033[2J\n").out, "\033");
}

TEST(Process, StopsQuietlyWhenOutputCloses) {
    const Result result = run("trap '' PIPE; yes r 2>/dev/null | parlor roshambo | head -n 1");
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.err, "");
}

TEST(Process, FailsWhenOutputCannotBeWritten) {
    const Result result = run("yes r | parlor roshambo >/dev/full");
    EXPECT_EQ(result.status, 1);
    EXPECT_HAS(result.err, "Could not write");
}

TEST(Process, StopsOnCtrlCWithTheUsualStatus) {
    EXPECT_EQ(run("mkfifo keys; timeout --preserve-status -s INT 0.5 parlor fermi <>keys").status,
              130);
}

TEST(Process, ColoursOnlyAWillingTerminal) {
    const std::string game = "parlor fermi --secret 257";
    const std::string typed = onTerminal("TERM=xterm", game, "257\n").out;
    EXPECT_HAS(typed, "\033[32mFermi");
    EXPECT_EQ(occurrences(onTerminal("TERM=dumb", game, "257\n").out, "257\r\n"), 1)
        << "the terminal echoes, so the game must not";
    EXPECT_LACKS(onTerminal("TERM=xterm NO_COLOR=1", game, "257\n").out, "\033");
    EXPECT_HAS(onTerminal("TERM=xterm NO_COLOR=", game, "257\n").out, "\033[32mFermi");
    EXPECT_LACKS(onTerminal("TERM=dumb", game, "257\n").out, "\033");
    EXPECT_LACKS(run("TERM=xterm " + game, "257\n").out, "\033");
}

TEST(Prompts, CanBeEditedAndRecalled) {
    const std::string screen =
        inTmux("parlor fermi --secret 257", {{"Guess 1:", "9 C-Left 2 C-Right IC Left 7 Enter"},
                                             {"Guess 2:", "Up BSpace Home DC 2 5 Enter"}});
    EXPECT_HAS(screen, "Guess 1: 279\nFermi Pico Nano\nGuess 2: 257\nFermi Fermi Fermi\n");
}

TEST(Prompts, TakeAnyScriptInAnyLocale) {
    const std::string screen =
        inTmux("LC_ALL=C parlor casino", {{"name:", "Зоя語 BSpace Enter"}, {"dollars:", "C-d"}});
    EXPECT_HAS(screen, "name: Зоя\nHow much money is Зоя willing to put on the table?\nDo not");
    EXPECT_HAS(screen, "No more input.");
}

TEST(Prompts, LeaveTheTerminalAsItWasAfterCtrlC) {
    const std::string screen = inTmux("trap : INT; stty -g >before; parlor fermi; echo \"status "
                                      "$?\"; stty -g | cmp - before && echo same",
                                      {{"Guess 1:", "12 C-c"}});
    EXPECT_HAS(screen, "status 130\nsame\n");
}

TEST(Prompts, LeaveNothingOfABotAfterCtrlC) {
    const std::string screen = inTmux("echo 'setsid sleep 600 & echo $! >pid; while read -r line; "
                                      "do echo R; done' >bot; trap : INT\n"
                                      "parlor roshambo --opponent 'exec:sh bot'; echo \"status "
                                      "$?\"; [ -s pid -a ! -e /proc/$(cat pid) ] && echo gone",
                                      {{"scissors?", "p Enter"}, {"Wins: 1", "C-c"}});
    EXPECT_HAS(screen, "status 130\ngone\n");
}

TEST(Prompts, PassNoSignalOnToTheCaller) {
    const std::string screen =
        inTmux("stty -g >before; parlor fermi </dev/tty &\n"
               "until ! stty -g | cmp -s - before; do sleep 0.05; done; kill $!; wait $!\n"
               "echo \"status $?\"; stty -g | cmp - before && echo same",
               {});
    EXPECT_HAS(screen, "status 143\nsame\n");
}

TEST(Prompts, EndAtAnEndOfInputThatWasTypedAhead) {
    EXPECT_HAS(onTerminal("TERM=xterm", "sleep 0.3; parlor roshambo", "r\n\x04").out,
               "No more input.");
}

} // namespace parlor::test
