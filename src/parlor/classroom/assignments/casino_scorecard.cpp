#include <parlor/classroom/assignments/casino_scorecard.hpp>

#include <parlor/classroom/assignments/judges.hpp>

namespace parlor::classroom {

std::vector<Test> casinoRubric() {
    return {{"The welcome and the prompts have the right words", 1},
            {"Money that is not a number is refused", 0.5},
            {"Money must be above 0 and below 1000", 1},
            {"The type must be BASIC or PREMIUM", 0.5},
            {"The number must be an integer from 0 to 3", 1},
            {"A wager must be a number, and not negative", 0.5},
            {"A basic player's limit is $1", 1},
            {"A premium player's limit is their balance", 0.5},
            {"The wheel draws 0, 1, 2 and 3", 0.5},
            {"Wins and losses give the right balances", 1},
            {"A premium player gets $10 of credit", 1},
            {"A basic player runs out of money", 0.25},
            {"The question about the same players", 0.5},
            {"The question about new players", 0.5},
            {"Spacing and punctuation are exact", 0.25}};
}

Scorecard::Scorecard() : tests_(casinoRubric()) {}

void Scorecard::meet(Topic topic) {
    Test& test = tests_.at(static_cast<std::size_t>(topic));
    test.passed = test.evidence.empty();
}

void Scorecard::fail(Topic topic, Slip slip) {
    Test& test = tests_.at(static_cast<std::size_t>(topic));
    test.passed = false;
    if (test.evidence.empty()) {
        test.evidence = std::move(slip.evidence);
        test.hint = std::move(slip.hint);
    }
}

bool Scorecard::hasMet(Topic topic) const {
    const Test& test = tests_.at(static_cast<std::size_t>(topic));
    return test.passed || !test.evidence.empty();
}

std::vector<Test> Scorecard::tests() const {
    std::vector<Test> tests = tests_;
    for (Test& test : tests) {
        // Most of the dialogue's words come after the wheel has spun.
        const bool aboutText = &test == &tests.front() || &test == &tests.back();
        test.passed = test.passed && (!aboutText || hasMet(Topic::Wheel));
        test.hint = test.passed || !test.evidence.empty()
                        ? test.hint
                        : "Not tried, since the program did not get that far.";
    }
    return tests;
}

} // namespace parlor::classroom
