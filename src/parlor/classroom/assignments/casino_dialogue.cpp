/// @file
/// Each errand tries one thing in a run of its own, and follows whatever the wheel draws. So a slip
/// that leaves the program at the wrong prompt ends only that errand.
#include <parlor/classroom/assignments/judges.hpp>

#include <parlor/classroom/assignments/casino_visit.hpp>

#include <set>

namespace parlor::classroom {
namespace {

constexpr auto convertHint =
    "Read a whole line and then convert it. If that fails, print the error and ask again.";
constexpr auto answerHint =
    "Only yes and no are answers. For anything else, print the error and ask again.";
constexpr auto answerError = "You must enter yes or no. Try again.";

/// Words for the money are refused.
void typeWordsForMoney(Visit& visit, Scorecard& /*scorecard*/) {
    visit.giveName("Donna");
    visit.mistype("one dollar", "Error! Invalid number. Try again.", Topic::MoneyText, convertHint);
    visit.mistype("lots", "Error! Invalid number. Try again.", Topic::MoneyText,
                  "Keep asking until the answer is valid: use a loop, and not an if.");
}

/// So is too little or too much.
void bringTooMuch(Visit& visit, Scorecard& /*scorecard*/) {
    visit.giveName("Donna");
    visit.mistype("-1", "Error! Number must be greater than 0.0.", Topic::MoneyBounds,
                  "The money must be above 0.");
    visit.mistype("9000", "Error! Number must be less than 1000.0.", Topic::MoneyBounds,
                  "The money must be below 1000. Keep asking until it is.");
    visit.mistype("1000", "Error! Number must be less than 1000.0.", Topic::MoneyBounds,
                  "Exactly 1000 is too much. Is a comparison one off, such as > for >=?");
    visit.mistype("0", "Error! Number must be greater than 0.0.", Topic::MoneyBounds,
                  "Exactly 0 is too little. Is a comparison one off, such as < for <=?");
    visit.giveMoney(999);
}

/// So is a type in small letters.
void misspellTheType(Visit& visit, Scorecard& /*scorecard*/) {
    visit.giveName("Donna");
    visit.giveMoney(999);
    visit.mistype("basic", "Check your spelling and enter again.", Topic::Type,
                  "The type is accepted only in uppercase letters.");
    visit.mistype("GOLD", "Check your spelling and enter again.", Topic::Type,
                  "Keep asking until the type is BASIC or PREMIUM.");
    visit.giveType("BASIC");
}

/// So is a number that is not on the wheel.
void pickBadNumbers(Visit& visit, Scorecard& /*scorecard*/) {
    visit.seat("Donna", 999, "BASIC");
    visit.mistype("what", "Error! Invalid integer. Try again.", Topic::Number, convertHint);
    visit.mistype("-1", "Error! Number must be greater than -1.", Topic::Number,
                  "The lowest number is 0.");
    visit.mistype("4", "Error! Number must be less than 4.", Topic::Number,
                  "The highest number is 3. Is a comparison one off?");
    visit.giveNumber(3);
    visit.giveWager(Money::fromCents(50));
    visit.playAgain(true);
    visit.giveNumber(0);
}

/// So is a wager that is no amount.
void placeBadWagers(Visit& visit, Scorecard& /*scorecard*/) {
    visit.seat("Donna", 999, "BASIC");
    visit.giveNumber(1);
    visit.mistype("-1", "Error! Number must be greater than -1.0.", Topic::Wager,
                  "A negative wager is refused, with the error of the transcript.");
    visit.mistype("quit", "Error! Invalid number. Try again.", Topic::Wager, convertHint);
    visit.giveWager(Money::fromCents(50), ".50");
}

/// A basic player can wager $1, and no more.
void passTheBasicLimit(Visit& visit, Scorecard& /*scorecard*/) {
    visit.seat("Donna", 50, "BASIC");
    visit.giveNumber(1);
    for (const char* wager : {"2", "1.01"}) {
        visit.mistype(
            wager, "", Topic::BasicLimit,
            "A basic player may wager at most $1.00. For more, just ask again, with no error.");
    }
    visit.giveWager(Money::fromDollars(1), "1");
}

/// A premium player can wager what is there, and no more.
void passThePremiumLimit(Visit& visit, Scorecard& /*scorecard*/) {
    visit.seat("Rocky", 100, "PREMIUM");
    visit.giveNumber(2);
    visit.mistype("100.01", "", Topic::PremiumLimit,
                  "A premium player may wager at most what is on the table. For more, just ask "
                  "again, with no error.");
    visit.giveWager(Money::fromDollars(60), "60");
}

/// The wheel draws each of its numbers, and no other. A fair one misses any of them in 80 spins
/// once in two thousand million times.
void spinManyTimes(Visit& visit, Scorecard& scorecard) {
    constexpr int spins = 80;
    visit.seat("Rocky", 500, "PREMIUM");
    std::set<int> drawn;
    for (int spin = 0; spin < spins; ++spin) {
        visit.giveNumber(1 + spin % 2);
        const int number = *drawn.insert(visit.giveWager(Money::fromCents(75))).first;
        if (number < 0 || number > 3) {
            scorecard.fail(
                Topic::Wheel,
                {fmt::format("The wheel drew {}.", number),
                 "The wheel has the numbers 0 to 3. Check both ends of your random numbers."});
        }
        visit.playAgain(true);
    }
    for (int number = 0; number <= 3; ++number) {
        if (!drawn.contains(number)) {
            scorecard.fail(Topic::Wheel,
                           {fmt::format("In {} spins, the wheel never drew {}.", spins, number),
                            drawn.size() == 1 ? "It always draws the same number. Draw again for "
                                                "each spin, and seed your random numbers only once."
                                              : "The wheel has the numbers 0 to 3. Check both ends "
                                                "of your random numbers."});
        }
    }
}

/// A premium player wagers all until the credit has come twice, and has been seen to be there. It
/// stops short of $1,000, since the handout does not show how that is written.
void runOutTwice(Visit& visit, Scorecard& /*scorecard*/) {
    visit.seat("Rocky", 5, "PREMIUM");
    for (int spin = 0; spin < 40 && visit.player().creditDrawn() < Money::fromDollars(20) &&
                       visit.player().money() < Money::fromDollars(500);
         ++spin) {
        visit.giveNumber(visit.attempt % 4);
        visit.giveWager(visit.player().money());
        visit.playAgain(true);
    }
    visit.giveNumber(1);
}

/// A basic player wagers until there is nothing left.
void goBroke(Visit& visit, Scorecard& /*scorecard*/) {
    visit.seat("Donna", 1, "BASIC");
    for (int spin = 0; spin < 200; ++spin) {
        visit.giveNumber(2);
        if (visit.attempt == 0 && visit.player().money() < Money::fromCents(75)) {
            visit.mistype("0.75", "", Topic::BasicLimit,
                          "A basic player may never wager more than is on the table.");
        }
        visit.giveWager(std::min(Money::fromCents(50), visit.player().money()));
        if (visit.player().money() == Money()) {
            return;
        }
        visit.playAgain(true);
    }
}

/// The question about the same player takes only yes and no.
void answerTheFirstQuestion(Visit& visit, Scorecard& /*scorecard*/) {
    visit.seat("Donna", 999, "BASIC");
    visit.giveNumber(1);
    visit.giveWager(Money::fromCents(50));
    visit.mistype("maybe", answerError, Topic::SamePlayer, answerHint);
    visit.playAgain(false);
}

/// So does the one about a new player, who brings their own money.
void answerTheSecondQuestion(Visit& visit, Scorecard& /*scorecard*/) {
    for (const bool first : {true, false}) {
        visit.seat(first ? "Donna" : "Rocky", first ? 999 : 100, first ? "BASIC" : "PREMIUM");
        visit.giveNumber(1);
        visit.giveWager(Money::fromCents(50));
        visit.playAgain(false);
        if (first) {
            visit.mistype("y", answerError, Topic::NewPlayer, answerHint);
        }
        visit.bringAnother(first);
    }
}

/// One run, and the test that only it can try.
struct Errand {
    void (*run)(Visit&, Scorecard&);
    std::optional<Topic> needsLuck = {};
};

} // namespace

std::vector<Test> judgeCasino(Remote& remote) {
    const std::vector<Errand> errands{
        {typeWordsForMoney},     {bringTooMuch},           {misspellTheType},
        {pickBadNumbers},        {placeBadWagers},         {passTheBasicLimit},
        {passThePremiumLimit},   {spinManyTimes},          {runOutTwice, Topic::Credit},
        {goBroke, Topic::Broke}, {answerTheFirstQuestion}, {answerTheSecondQuestion}};
    Scorecard scorecard;
    for (const Errand& errand : errands) {
        // An errand that needs a loss is tried again if the wheel, or another slip, gave it none.
        constexpr int mostTries = 4;
        int tries = 0;
        do {
            try {
                Visit visit(remote, scorecard);
                visit.attempt = tries;
                errand.run(visit, scorecard);
            } catch (const Derailed&) {
                continue;
            }
        } while (errand.needsLuck && !scorecard.hasMet(*errand.needsLuck) &&
                 scorecard.hasMet(Topic::Wheel) && ++tries < mostTries);
    }
    return scorecard.tests();
}

} // namespace parlor::classroom
