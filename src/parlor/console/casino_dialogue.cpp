/// @file
/// Casino Royale in the terminal, in nine functions; the tenth is Table::drawNumber(). Its spelling
/// and punctuation are fixed by a recorded transcript.
#include <parlor/console/dialogues.hpp>

#include <parlor/app/casino/casino_session.hpp>
#include <parlor/app/casino/challenges.hpp>
#include <parlor/text/casino.hpp>

namespace parlor::console {
namespace {

/// Shows the heading, and then any player who is coming back.
/// @param console Where to talk.
/// @param settings Whether to resume, or to open a challenge.
/// @param session The table.
/// @param archive Where progress is saved.
void welcome(Console& console, const app::CasinoSettings& settings, app::CasinoSession& session,
             app::Archive& archive) {
    console.say(console.tr("Welcome to Casino Royale") + "\n++++++++++++++++++++++++\n");
    if (settings.challenge) {
        showTrials(console, app::challengeTrials(), archive);
        session.openChallenge(*settings.challenge);
    } else if (!resumeIfAsked(console, settings, session)) {
        console.say(console.tr("Enter the player's data."));
    } else if (!session.attempt()) {
        const Player& player = session.table().player();
        console.say(console.tr("Welcome back, {name}. You have {money} on the table.",
                               {{"name", player.name()}, {"money", player.money()}}));
    }
}

/// Asks for a name, money and a type.
/// @param console Where to talk.
/// @param table The table that they come to.
/// @return A player who may be seated.
std::unique_ptr<Player> createPlayer(Console& console, const Table& table) {
    const text::Language& tr = console.tr;
    const std::string name = console.askName(tr("Enter a player’s name: "));
    const Money money =
        console.askAmount(tr("How much money is {name} willing to put on the table?\n"
                             "Do not enter more than a thousand dollars: ",
                             {{"name", name}}),
                          Table::checkBankroll, text::casinoHelp(tr, table.rules()));
    const std::string_view type = console.ask(
        tr("Which type of player is {name}? (PREMIUM or BASIC) enter in uppercase letters only: ",
           {{"name", name}}),
        [&tr](std::string_view text) { return text::readPlayerType(tr, text); },
        [&tr](const auto&) { return tr("Check your spelling and enter again."); });
    auto player = makePlayer(type, name, money);
    player->setOutput(console.out());
    player->setLanguage(std::cref(tr));
    player->printPlayer(type);
    return player;
}

/// Asks for a number until the table allows it.
/// @param console Where to talk.
/// @param table A table with a player.
/// @return The number wagered on.
int takeGuess(Console& console, const Table& table) {
    const Arguments named{{"name", table.player().name()}, {"highest", table.rules().highest()}};
    console.say('\n' + console.tr("{name}, what number would you like to wager on?\n"
                                  "The valid numbers are between 0 and {highest} inclusive.",
                                  named));
    return console.askInteger(
        console.tr("{name}, enter your number? ", named),
        [&table](int guess) { table.checkGuess(guess); },
        text::casinoHelp(console.tr, table.rules()));
}

/// Asks for a stake until the table allows it.
/// @param console Where to talk.
/// @param table A table with a player.
/// @return The stake.
Money takeWager(Console& console, const Table& table) {
    const Arguments named{{"name", table.player().name()}, {"limit", table.player().wagerLimit()}};
    console.say('\n' +
                console.tr("{name}, you can now place a single wager of any size on this number\n"
                           "as long as you have that much money on the table.",
                           named));
    const auto read = [&](std::string_view text) {
        const Money wager = app::readWager(console.tr, table.player(), text);
        // The table refuses every negative wager; the transcript has its own words for these.
        if (wager <= Money::fromDollars(-1)) {
            throw InvalidArgumentException(
                msg("Number must be greater than {bound}.", {{"bound", "-1.0"}}));
        }
        return table.checkWager(wager);
    };
    // The prompt names the limit, so asking again is the whole answer to a wager over it.
    const auto complain = [&console](const InvalidArgumentException& refusal) {
        return dynamic_cast<const OverLimit*>(&refusal) != nullptr ? "" : console.error(refusal);
    };
    return console.ask(console.tr("{name}, how much do you wager? Your limit is {limit}: ", named),
                       read, complain, text::casinoHelp(console.tr, table.rules()));
}

/// Has the table spin, and shows the winning numbers.
/// @param console Where to talk.
/// @param session The table.
/// @param guess The number wagered on.
/// @param wager The stake.
void spinWheel(Console& console, app::CasinoSession& session, int guess, Money wager) {
    const Spin spin = session.spin(guess, wager);
    console.say('\n' + console.tr("Very good. The wheel is spinning……."));
    console.say(plural("The winning number is: {numbers}", "The winning numbers are: {numbers}",
                       std::ssize(spin.numbers),
                       {{"numbers", text::listNumbers(console.tr, spin.numbers)}}));
}

/// Announces the win or loss, and any credit.
/// @param console Where to talk.
/// @param table A table that has just spun.
void announce(Console& console, const Table& table) {
    const Spin& spin = table.lastSpin();
    const Arguments named{
        {"name", table.player().name()}, {"money", spin.balance}, {"credit", spin.credit}};
    console.say(
        spin.hit
            ? console.tr("Congratulations {name}, you win. You now have {money} on the table.",
                         named)
            : console.tr("Sorry {name}, you lose. You have {money} left on the table.", named));
    if (spin.credit != Money()) {
        console.say(console.tr(
            "{name}, your line of credit gives you {credit} to continue playing.", named));
    } else if (!table.canPlay()) {
        console.say(console.tr("{name}, you are out of money.", named));
    }
}

/// Asks about the same player, after a blank line.
/// @param console Where to talk.
/// @return Whether they go on.
bool askSamePlayer(Console& console) {
    console.say();
    return console.askYesNo(console.tr("Play again with same players? (yes/no): "));
}

/// Asks about a new player, and leaves a blank line before one.
/// @param console Where to talk.
/// @return Whether one comes.
bool askNewPlayer(Console& console) {
    const bool another =
        console.askYesNo(console.tr("Play again with brand new players? (yes/no): "));
    if (another) {
        console.say();
    }
    return another;
}

} // namespace

void playCasino(Console& console, const app::Settings& settings, app::Archive& archive) {
    app::CasinoSession session(settings.casino, archive);
    const Table& table = session.table();
    welcome(console, settings.casino, session, archive);
    if (session.attempt()) {
        playChallenges(console, session);
        return;
    }
    do {
        if (!table.hasPlayer()) {
            session.seat(createPlayer(console, table));
        }
        do {
            const int guess = takeGuess(console, table);
            const Money wager = takeWager(console, table);
            if (settings.casino.showOdds) {
                console.say(text::describeWager(console.tr, table.rules(), wager));
            }
            spinWheel(console, session, guess, wager);
            announce(console, table);
        } while (table.canPlay() && askSamePlayer(console));
        session.leave();
        if (settings.casino.showOdds) {
            console.say(text::describeLedger(console.tr, session.ledger()));
        }
    } while (askNewPlayer(console));
    console.say(console.tr("Thank you for playing Casino Royale."));
}

} // namespace parlor::console
