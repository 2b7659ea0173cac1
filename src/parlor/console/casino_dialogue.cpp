/// @file
/// Casino Royale in the terminal. Its spelling and punctuation are fixed by a recorded transcript.
#include <parlor/console/dialogues.hpp>

#include <parlor/play/casino_session.hpp>
#include <parlor/text/casino.hpp>

#include <fmt/core.h>

namespace parlor {
namespace {

/// Talks players through their time at the table, which it asks about every rule.
class CasinoDialogue {
public:
    /// @param console Where to talk.
    /// @param settings How the game is set up.
    /// @param archive Where games are saved.
    CasinoDialogue(Console& console, const CasinoSettings& settings, Archive& archive)
        : console_(console), settings_(settings), session_(settings, archive) {}

    /// The main loop: seats players until no more come.
    void run() {
        welcome();
        do {
            if (!table_.hasPlayer()) {
                createPlayer();
            }
            do {
                const int guess = takeGuess();
                announce(spinWheel(guess, takeWager()));
            } while (table_.canPlay() && askSamePlayer());
            session_.leave();
            if (settings_.showOdds) {
                console_.say(text::describeLedger(console_.tr, session_.ledger()));
            }
        } while (askNewPlayer());
        console_.say("Thank you for playing Casino Royale.");
    }

private:
    /// Shows the heading, and then any player who is coming back.
    void welcome() {
        console_.say("Welcome to Casino Royale\n++++++++++++++++++++++++\n");
        if (resumeIfAsked(console_, settings_, session_)) {
            console_.say(fmt::format("Welcome back, {}. You have {} on the table.",
                                     table_.player().name(), table_.player().money().toString()));
        } else {
            console_.say("Enter the player's data.");
        }
    }

    /// Asks for a name, money and a type, and seats that player.
    void createPlayer() {
        const std::string name = console_.askName("Enter a player’s name: ");
        const Money money =
            console_.askAmount(fmt::format("How much money is {} willing to put on the table?\n"
                                           "Do not enter more than a thousand dollars: ",
                                           name),
                               Table::checkBankroll);
        const std::string_view type = console_.ask(
            fmt::format(
                "Which type of player is {}? (PREMIUM or BASIC) enter in uppercase letters only: ",
                name),
            readPlayerType, [](const auto&) { return "Check your spelling and enter again."; });
        auto player = makePlayer(type, name, money);
        player->setOutput(console_.out());
        player->printPlayer(type);
        session_.seat(std::move(player));
    }

    /// @return The number that the player wagers on.
    int takeGuess() {
        const std::string& name = table_.player().name();
        console_.say(fmt::format("\n{}, what number would you like to wager on?\n"
                                 "The valid numbers are between 0 and {} inclusive.",
                                 name, table_.rules().highest()));
        return console_.askInteger(name + ", enter your number? ",
                                   [this](int guess) { table_.checkGuess(guess); });
    }

    /// @return What the player stakes.
    Money takeWager() {
        const Player& player = table_.player();
        console_.say(
            fmt::format("\n{}, you can now place a single wager of any size on this number\n"
                        "as long as you have that much money on the table.",
                        player.name()));
        const auto check = [this](Money wager) {
            // The table refuses every negative wager; the transcript has its own words for these.
            if (wager <= Money::fromDollars(-1)) {
                throw InvalidArgumentException(
                    msg("Number must be greater than {bound}.", {{"bound", "-1.0"}}));
            }
            table_.checkWager(wager);
        };
        // The prompt names the limit, so asking again is the whole answer to a wager over it.
        const auto complain = [this](const InvalidArgumentException& refusal) {
            return dynamic_cast<const OverLimit*>(&refusal) != nullptr ? ""
                                                                       : console_.error(refusal);
        };
        return console_.askAmount(fmt::format("{}, how much do you wager? Your limit is {}: ",
                                              player.name(), player.wagerLimit().toString()),
                                  check, complain);
    }

    /// @param index Which of the spin's random numbers to take from the table, from 0.
    /// @return That number as the next item of a list.
    [[nodiscard]] std::string drawNumber(int index) const {
        return fmt::format("{}{}", index == 0 ? " " : ", ",
                           table_.lastSpin().numbers.at(static_cast<std::size_t>(index)));
    }

    /// Has the table spin, and shows the winning numbers.
    /// @param guess The number wagered on.
    /// @param wager The stake.
    /// @return What happened.
    Spin spinWheel(int guess, Money wager) {
        if (settings_.showOdds) {
            console_.say(text::describeWager(console_.tr, table_.rules(), wager));
        }
        Spin spin = session_.spin(guess, wager);
        const int draws = table_.rules().draws();
        std::string line = draws == 1 ? "The winning number is:" : "The winning numbers are:";
        for (int index = 0; index < draws; ++index) {
            line += drawNumber(index);
        }
        console_.say("\nVery good. The wheel is spinning…….\n" + line);
        return spin;
    }

    /// @param spin The win or loss to announce.
    void announce(const Spin& spin) {
        const std::string& name = table_.player().name();
        const std::string balance = spin.balance.toString();
        console_.say(
            spin.hit
                ? fmt::format("Congratulations {}, you win. You now have {} on the table.", name,
                              balance)
                : fmt::format("Sorry {}, you lose. You have {} left on the table.", name, balance));
        if (spin.credit != Money()) {
            console_.say(fmt::format("{}, your line of credit gives you {} to continue playing.",
                                     name, spin.credit.toString()));
        } else if (!table_.canPlay()) {
            console_.say(name + ", you are out of money.");
        }
    }

    /// @return Whether the same player goes on.
    bool askSamePlayer() {
        console_.say();
        return console_.askYesNo("Play again with same players? (yes/no): ");
    }

    /// @return Whether another player comes.
    bool askNewPlayer() {
        const bool another = console_.askYesNo("Play again with brand new players? (yes/no): ");
        if (another) {
            console_.say();
        }
        return another;
    }

    Console& console_;
    const CasinoSettings& settings_;
    CasinoSession session_;
    const Table& table_ = session_.table();
};

} // namespace

void playCasino(Console& console, const Settings& settings, Archive& archive) {
    CasinoDialogue(console, settings.casino, archive).run();
}

} // namespace parlor
