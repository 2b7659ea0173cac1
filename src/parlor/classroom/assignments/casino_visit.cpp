/// @file
/// The lines are those of the transcript, which never change, and so are never translated.
#include <parlor/classroom/assignments/casino_visit.hpp>

#include <parlor/casino/table.hpp>
#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace parlor::classroom {
namespace {

/// The number that the wheel is said to have drawn.
std::optional<int> drawnIn(std::string_view text) {
    for (const std::string& line : spokenLines(text)) {
        const std::vector<std::string> numbers = numbersIn(line);
        if (numbers.size() == 1 && numbers[0].size() < 3 &&
            numbers[0].find('$') == std::string::npos &&
            likenessOf(line, "The winning number is") > 0.4) {
            return static_cast<int>(std::strtol(numbers[0].c_str(), nullptr, 10));
        }
    }
    return {};
}

/// The money that a program says is on the table, if it says so in a way that can be read.
std::optional<Money> balanceIn(std::string_view text) {
    for (const std::string& line : spokenLines(text)) {
        if (const std::vector<std::string> numbers = numbersIn(line);
            !numbers.empty() && line.find("table") != std::string::npos) {
            try {
                return readMoney(numbers.back());
            } catch (const InvalidArgumentException&) {
                return {};
            }
        }
    }
    return {};
}

/// Whether a line is one that the dialogue does have, at some other time.
bool isOfTheDialogue(std::string_view line) {
    return std::ranges::any_of(
        split("Error|Try again|spelling|credit|out of money|on the table|Play again|Welcome", '|'),
        [&](std::string_view sign) { return line.find(sign) != std::string_view::npos; });
}

/// Why a balance after a spin may be wrong.
std::string hintOnBalance(std::optional<Money> said, Money before, Money right) {
    if (said == right || !said) {
        return "Say whether the player won or lost, and what is now on the table, as in $998.50.";
    }
    if (said == before) {
        return "The balance did not change. Is the new one stored before it is shown?";
    }
    return (*said > before) != (right > before)
               ? "A win was taken for a loss, or the wrong way round. The player wins when their "
                 "number is "
                 "the one that was drawn."
               : "A win adds the wager to the balance, and a loss takes it away. Is the balance "
                 "kept from one spin to the next?";
}

} // namespace

Visit::Visit(Remote& remote, Scorecard& scorecard) : remote_(remote), scorecard_(scorecard) {
    remote_.leave();
    type("start");
    moment_ = "At the start";
    expect({{"Welcome to Casino Royale"},
            {"++++++++++++++++++++++++"},
            {""},
            {"Enter the player's data."}},
           Prompt::Name, Topic::Wording,
           reply_.printed.empty() ? "It printed nothing. Is main() called?"
                                  : "Print the welcome, and then ask for a name.");
}

void Visit::mistype(const std::string& typed, const std::string& error, Topic topic,
                    const std::string& hint) {
    type(typed);
    expect(error.empty() ? std::vector<Line>() : std::vector<Line>{{error, topic, hint}}, prompt_,
           topic, hint);
}

void Visit::giveName(const std::string& name) {
    type(name_ = name);
    expect({}, Prompt::Money, Topic::Wording,
           "After the name, ask how much money the player brings.");
}

void Visit::giveMoney(int dollars) {
    brought_ = Money::fromDollars(dollars);
    type(std::to_string(dollars));
    expect({}, Prompt::Type, Topic::Wording,
           "Any amount above 0 and below 1000 is allowed. Then ask for the player's type.");
}

void Visit::giveType(std::string_view playerType) {
    player_ = makePlayer(playerType, name_, brought_);
    type(std::string(playerType));
    std::vector<Line> lines = turnOpening();
    lines.insert(lines.begin(),
                 {fmt::format("{} has a balance of {}.0 and is a {} type of player", name_,
                              brought_.cents() / 100, playerType == "BASIC" ? "Basic" : "Premium"),
                  Topic::Balances,
                  "In this line alone, the money has no dollar sign, and ends in .0."});
    expect(
        lines, Prompt::Number, Topic::Wording,
        "Both BASIC and PREMIUM are allowed. Compare text with equals in Java, and not with ==.");
}

void Visit::seat(const std::string& name, int dollars, std::string_view playerType) {
    giveName(name);
    giveMoney(dollars);
    giveType(playerType);
}

void Visit::giveNumber(int number) {
    player_->setGuess(number);
    type(std::to_string(number));
    expect({{""},
            {name_ + ", you can now place a single wager of any size on this number"},
            {"as long as you have that much money on the table."}},
           Prompt::Wager, number == 0 || number == 3 ? Topic::Number : Topic::Wording,
           "0 and 3 are both allowed. Is a comparison one off, such as <= for <?");
}

int Visit::giveWager(Money wager, const std::string& typed) {
    type(typed.empty() ? wager.toString().substr(1) : typed);
    const auto drawn = drawnIn(reply_.printed);
    if (!drawn) {
        // A refusal is the fault of whatever set the limit, unless the wager was well within any.
        const bool small = wager < Money::fromDollars(1) && wager < player_->wagerLimit();
        const Line limit = linesOf(Prompt::Wager)[0];
        const Line cause =
            !isAt(Prompt::Wager)
                ? Line{{}, Topic::Wheel, "Spin the wheel, and say which number it drew."}
            : small ? Line{{}, Topic::Wager, "That wager is allowed: it may have cents."}
                    : Line{{},
                           limit.topic,
                           "That wager is allowed, and may be the whole limit. " + limit.hint};
        expect({{""}, {"Very good. The wheel is spinning……."}}, Prompt::Same, cause.topic,
               cause.hint);
        scorecard_.fail(Topic::Wheel, {moment_ + ", no winning number was shown.",
                                       "Print it as in: The winning number is: 1"});
        throw Derailed();
    }
    scorecard_.meet(Topic::Wheel);
    const bool hit = *drawn == player_->guess();
    const Money before = player_->money();
    player_->setMoney(hit ? before + wager : std::max(before - wager, Money()));
    const auto said = balanceIn(reply_.printed);
    const std::string money = player_->money().toString();
    std::vector<Line> lines{
        {""},
        {"Very good. The wheel is spinning……."},
        {fmt::format("The winning number is: {}", *drawn)},
        {hit ? fmt::format("Congratulations {}, you win. You now have {} on the table.", name_,
                           money)
             : fmt::format("Sorry {}, you lose. You have {} left on the table.", name_, money),
         Topic::Balances, hintOnBalance(said, before, player_->money())}};
    moment_ += fmt::format(", with {} on the table and the number {}", before.toString(),
                           player_->guess());
    if (player_->money() > Money()) {
        // From here on, the program is held to its own figure, so that one slip is blamed once.
        player_->setMoney(
            said > Money() && said < Money::fromDollars(1'000'000) ? *said : player_->money());
        lines.push_back({""});
        expect(lines, Prompt::Same, Topic::SamePlayer,
               "After each spin, ask about the same players, and say nothing else.", !hit);
    } else if (const Money credit = player_->drawCredit(); credit > Money()) {
        const std::string hint = "Each time that a premium player's balance reaches $0.00, their "
                                 "credit puts $10.00 on the table at once.";
        lines.push_back({fmt::format("{}, your line of credit gives you {} to continue playing.",
                                     name_, credit.toString()),
                         Topic::Credit, hint});
        expect(lines, Prompt::Same, Topic::Credit, hint, false);
    } else {
        const std::string hint = "A basic player gets no credit. Say that they are out of money, "
                                 "and go straight to the question about new players.";
        lines.push_back({name_ + ", you are out of money.", Topic::Broke, hint});
        expect(lines, Prompt::Another, Topic::Broke, hint, false);
    }
    return *drawn;
}

void Visit::playAgain(bool again) {
    type(again ? "yes" : "no");
    expect(again ? turnOpening() : std::vector<Line>(), again ? Prompt::Number : Prompt::Another,
           Topic::SamePlayer,
           again ? "On yes, the same player picks another number, and keeps their balance."
                 : "On no, ask about brand new players.");
}

void Visit::bringAnother(bool another) {
    type(another ? "yes" : "no");
    const std::string hint = another ? "On yes, ask for the new player's name, without the welcome."
                                     : "On no, thank the player and end the program.";
    expect(
        {another ? Line{""} : Line{"Thank you for playing Casino Royale.", Topic::NewPlayer, hint}},
        another ? Prompt::Name : Prompt::None, Topic::NewPlayer, hint, another);
}

std::vector<Visit::Line> Visit::linesOf(Prompt prompt) const {
    switch (prompt) {
    case Prompt::Name:
        return {{"Enter a player’s name: "}};
    case Prompt::Money:
        return {{"How much money is " + name_ + " willing to put on the table?"},
                {"Do not enter more than a thousand dollars: "}};
    case Prompt::Type:
        return {{"Which type of player is " + name_ +
                 "? (PREMIUM or BASIC) enter in uppercase letters only: "}};
    case Prompt::Number:
        return {{name_ + ", enter your number? "}};
    case Prompt::Wager: {
        const std::string line = name_ + ", how much do you wager? Your limit is " +
                                 (player_ ? player_->wagerLimit() : Money()).toString() + ": ";
        if (!player_ || player_->type() == "BASIC") {
            return {{line, Topic::BasicLimit,
                     "A basic player's limit is $1.00, or what is on the table if that is less."}};
        }
        const bool onCredit = player_->creditDrawn() > Money();
        return {{line, onCredit ? Topic::Credit : Topic::PremiumLimit,
                 onCredit
                     ? "Is the credit of $10.00 really added to the balance?"
                     : "A premium player's limit is all that is on the table now. If it is $1.00, "
                       "PREMIUM was taken for basic: in Java, compare text with equals."}};
    }
    case Prompt::Same:
        return {{"Play again with same players? (yes/no): "}};
    case Prompt::Another:
        return {{"Play again with brand new players? (yes/no): "}};
    case Prompt::None:
        break;
    }
    return {};
}

std::vector<Visit::Line> Visit::turnOpening() const {
    return {{""},
            {name_ + ", what number would you like to wager on?"},
            {"The valid numbers are between 0 and 3 inclusive."}};
}

void Visit::type(const std::string& typed) {
    constexpr std::array places{"for the name",     "for the money", "for the type",
                                "for the number",   "for the wager", "about the same players",
                                "about new players"};
    moment_ = fmt::format("After {} was typed {}", inQuotes(typed),
                          places.at(static_cast<std::size_t>(prompt_)));
    reply_ = remote_.ask(typed);
    // A program may echo what it reads, so that a piped game reads like a typed one.
    reply_.printed.erase(0, reply_.printed.starts_with(typed + '\n') ? typed.size() + 1 : 0);
}

bool Visit::isAt(Prompt prompt) const {
    const std::vector<std::string> lines = spokenLines(reply_.printed);
    if (prompt == Prompt::None || reply_.kind != Reply::Kind::Asks || lines.empty()) {
        return prompt == Prompt::None && reply_.kind == Reply::Kind::Ended;
    }
    const auto likeness = [&](Prompt each) {
        return std::ranges::max(likenessOf(linesOf(each).front().text, lines.back()),
                                likenessOf(linesOf(each).back().text, lines.back()));
    };
    // A prompt in the student's own words is given the benefit of the doubt.
    for (int other = 0; other < static_cast<int>(Prompt::None); ++other) {
        if (likeness(static_cast<Prompt>(other)) > std::max(likeness(prompt), 0.5)) {
            return false;
        }
    }
    return true;
}

void Visit::reportStop(Topic topic, const std::string& hint) {
    const std::string cause = text::joined(reply_.values);
    if (reply_.kind == Reply::Kind::Flooded) {
        scorecard_.fail(topic, {moment_ + ", it kept printing without reading.",
                                "Is the bad text left unread, so that the loop meets it again? "
                                "Read a whole line, and then convert it."});
    } else {
        scorecard_.fail(
            topic, {moment_ + (reply_.kind == Reply::Kind::Threw ? ", it stopped with " : ", it ") +
                        cause + '.',
                    cause == "never finished" ? "Look for a loop that never ends." : hint});
    }
    throw Derailed();
}

std::string Visit::beside(const std::string& expected, const std::string& got) const {
    return fmt::format("{}:\nexpected  {}\n     got  {}", moment_, expected, got);
}

void Visit::reportWrongPrompt(const std::vector<Line>& lines,
                              const std::vector<Difference>& differences, Prompt prompt,
                              const Line& step) {
    const auto first = std::ranges::find_if(
        lines, [](const Line& line) { return !line.text.empty() && !line.hint.empty(); });
    const std::vector<std::string> got = spokenLines(reply_.printed);
    const bool lacks =
        first != lines.end() &&
        std::ranges::count(differences, static_cast<std::size_t>(first - lines.begin()),
                           &Difference::line) > 0;
    const std::string last = reply_.kind == Reply::Kind::Ended ? "(the program ended)"
                             : got.empty() ? "(nothing, but it read another line)"
                                           : got.back();
    scorecard_.fail(step.topic, {beside(lacks                    ? first->text
                                        : prompt == Prompt::None ? "(the program ends)"
                                                                 : lines.back().text,
                                        last),
                                 step.hint});
    throw Derailed();
}

void Visit::blame(const Difference& difference, const std::vector<Line>& lines, Prompt prompt,
                  const Line& step) {
    const std::string evidence = beside(difference.expected, difference.got);
    const bool wanted = difference.line < lines.size();
    if (difference.kind == Difference::Kind::Spacing) {
        scorecard_.fail(Topic::Spacing,
                        {evidence,
                         "Only spaces, line ends or punctuation differ, such as the kind of "
                         "apostrophe. Copy the text from the handout. A prompt has no line end, "
                         "so that the answer is typed on the same line."});
    } else if (difference.kind == Difference::Kind::Figures) {
        scorecard_.fail(Topic::Balances,
                        {evidence, "The amount is right, but is written differently. After a "
                                   "dollar sign there are always two decimals, as in $998.50. "
                                   "Only the line with the player's type has 999.0."});
    } else if (!wanted && prompt != Prompt::None &&
               likenessOf(difference.got, lines.back().text) > 0.5 && prompt != prompt_) {
        scorecard_.fail(Topic::Wording,
                        {evidence,
                         "It asked twice, as if it had read an empty line. Reading a number or a "
                         "word leaves its line end behind, so read whole lines."});
    } else if (!wanted && !isOfTheDialogue(difference.got)) {
        scorecard_.fail(
            Topic::Wording,
            {evidence, "It printed an extra line. Take out any that you print for debugging."});
    } else if (difference.kind == Difference::Kind::Wording ||
               (wanted && lines[difference.line].hint.empty())) {
        scorecard_.fail(
            Topic::Wording,
            {evidence,
             "The words, and their spelling and capitals, must be those of the handout."});
    } else {
        const Line& cause = wanted ? lines[difference.line] : step;
        scorecard_.fail(cause.topic, {evidence, cause.hint});
    }
}

void Visit::expect(std::vector<Line> lines, Prompt prompt, Topic topic, const std::string& hint,
                   bool inTranscript) {
    if (reply_.kind != Reply::Kind::Asks && reply_.kind != Reply::Kind::Ended) {
        reportStop(topic, hint);
    }
    std::ranges::copy(linesOf(prompt), std::back_inserter(lines));
    std::vector<std::string> texts(lines.size());
    std::ranges::transform(lines, texts.begin(), &Line::text);
    const auto differences = differencesOf(texts, reply_.printed, inTranscript);
    if (!isAt(prompt)) {
        reportWrongPrompt(lines, differences, prompt, {{}, topic, hint});
    }
    for (const Difference& difference : differences) {
        blame(difference, lines, prompt, {{}, topic, hint});
    }
    for (const Line& line : lines) {
        scorecard_.meet(line.topic);
    }
    scorecard_.meet(topic);
    scorecard_.meet(Topic::Spacing);
    prompt_ = prompt;
}

} // namespace parlor::classroom
