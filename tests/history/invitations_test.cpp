#include "saved_games.hpp"

#include <parlor/app/fermi/invitations.hpp>

namespace parlor::test {

TEST_F(SavedGames, ShareAWayToTheSameSecretWithoutShowingIt) {
    const std::string out = run("parlor fermi --secret 257", "279\n257\n").out;
    const std::string shared = out.substr(out.find("Parlor Fermi"));
    EXPECT_HAS(shared, "🟩🟨⬛\n🟩🟩🟩\n");
    EXPECT_LACKS(shared, "257");
    const auto command = shared.find("parlor fermi");
    EXPECT_HAS(run(shared.substr(command, shared.find('\n', command) - command), "257\n").out,
               "You win");
}

TEST_F(SavedGames, CountOnlyAFirstTryAtAChallengeFromElsewhere) {
    const auto made = [](const Shell& where, const std::string& command,
                         const std::string& input = "") {
        return "parlor fermi --challenge " +
               where.run(command + " | grep -oE '[B-Z]{10}' | head -1", input).out;
    };
    const std::string mine = made(shell, "parlor fermi challenge --secret 257");
    const std::string shared = made(shell, "parlor fermi --secret 684", "684\n");
    EXPECT_HAS(shell.run(mine, "257\n").out, "· assisted");
    EXPECT_HAS(shell.run(shared, "684\n").out, "· assisted");

    const std::string theirs =
        made(Shell(), "parlor fermi challenge --rules mastermind --secret 1122");
    EXPECT_HAS(shell.run(theirs, "1212\n").out,
               "Welcome to Mastermind\nThis is a friend's challenge.");
    EXPECT_HAS(shell.run(theirs, "1122\n").out, "2 guesses · no hints\n")
        << "the first try goes on";
    EXPECT_HAS(shell.run(theirs, "1122\n").out, "1 guess · assisted\n");

    const std::string peeked = made(Shell(), "parlor fermi challenge --secret 135");
    shell.run(peeked, "quit\n");
    EXPECT_HAS(shell.run(peeked, "135\n").out, "· assisted");
    EXPECT_EQ(stat("[.fermi.played, .fermi.assisted]"), "[6,5]");
    EXPECT_HAS(
        Shell().run("parlor history import /dev/stdin", shell.run("parlor history export").out).out,
        "Added 8 games.");
    EXPECT_HAS(shell.run("parlor fermi --rules bagels" + mine.substr(12)).err, "has its own rules");
}

TEST_F(SavedGames, SendAChallengeWithItsLimit) {
    const std::string invitation =
        shell.run("parlor fermi challenge --secret 257 --max-guesses 4 | tail -n 1").out;
    EXPECT_HAS(invitation, " --max-guesses 4");
    EXPECT_HAS(run("parlor fermi --challenge '" + invitation + "'").out, "Guess 1 of 4");
}

TEST_F(SavedGames, CountADailyAndItsChallengeAsOneSecret) {
    const Shell source;
    source.run("parlor fermi --daily", "quit\n");
    const std::string secret = source.run("parlor history export | jq -r .settings.secret").out;
    const Date today = readDate(source.run("parlor today --json | jq -j .date").out);
    const std::string code = codeOf(app::dailyInvitation({}, today));

    shell.run("parlor fermi --challenge " + code, secret);
    EXPECT_EQ(shell.run("parlor history export | jq -c '[.daily != null, .assisted]'").out,
              "[true,false]\n");
    EXPECT_HAS(shell.run("parlor fermi --daily", secret).out, "· assisted");
}

} // namespace parlor::test
