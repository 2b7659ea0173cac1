/// @file
/// Who is new to a rule set, and the guess that is worked for them.
#include <parlor/app/fermi/example.hpp>

#include <parlor/app/saving/stored_json.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/text/fermi.hpp>

namespace parlor::app {
namespace {

/// The rules that noteGuess() has been told of. They are kept as Home's options.
std::vector<std::string> knownRules(const Stage& stage) {
    return recallOptions(stage, Screen::Home, std::vector<std::string>(),
                         [](const Json& json) { return json.get<std::vector<std::string>>(); });
}

} // namespace

std::optional<Example> exampleFor(const text::Language& tr, const FermiSettings& settings) {
    const FermiRules& rules = settings.rules;
    if (rules != FermiRules(rules.set())) {
        return std::nullopt;
    }
    // In both, 2 is in place, 3 is misplaced, and the rest are out.
    const Code secret = rules.length() == 3 ? Code{2, 5, 3} : Code{2, 5, 4, 3};
    const Code guess = rules.length() == 3 ? Code{2, 3, 6} : Code{2, 3, 6, 1};
    const Turn turn{guess, rules.answer(secret, guess)};
    Example example{
        tr("Example: if the secret were {secret}", {{"secret", toString(secret)}}),
        boardOf(tr, settings, {turn}, {}).rows.front(),
        rules.positional()
            ? tr("2 is in place, 3 is misplaced, and 6 is out.")
            : tr("2 is in place and 3 is misplaced. You are told how many, but not which."),
        {}};
    example.row.number = 0;
    example.description = text::joined(
        {tr("Example: if the secret were {secret}, {guess} would get {answer}.",
            {{"secret", toString(secret)},
             {"guess", toString(guess)},
             {"answer", text::describeAnswer(tr, rules, text::wordsFor(tr, rules, settings.words),
                                             turn.answer)}}),
         example.lesson});
    return example;
}

bool hasPlayedDaily(Archive& archive, const FermiRules& rules) {
    bool played = false;
    const auto visit = [&played, name = fermi::nameOf(rules)](const records::GameRecord& game) {
        played |= game.plays > 0 && game.variant == name;
    };
    archive.read([&](records::Store& store) { store.read([&] { store.forEachDaily(visit); }); });
    return played;
}

bool isNewcomer(Stage& stage, const FermiRules& rules) {
    return std::ranges::count(knownRules(stage), fermi::nameOf(rules)) == 0 &&
           !hasPlayedDaily(stage.archive, rules);
}

void noteGuess(Stage& stage, const FermiRules& rules) {
    std::vector<std::string> known = knownRules(stage);
    known.push_back(fermi::nameOf(rules));
    rememberOptions(stage, Screen::Home, known);
}

} // namespace parlor::app
