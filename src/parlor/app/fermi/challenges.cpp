#include <parlor/app/fermi/challenges.hpp>

#include <parlor/app/fermi/daily.hpp>
#include <parlor/app/fermi/fermi_session.hpp>
#include <parlor/app/saving/stored_settings.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/text/fermi.hpp>

namespace parlor::app {

using fermi::Challenge;

Challenge dailyChallenge(const FermiRules& rules, Date day) {
    return {rules, dailySecret(rules, day),
            Random(dailyRandom(day).next()).below(Challenge::salts)};
}

Challenge challengeOf(const records::GameRecord& game) {
    const auto [stored, secret] = restoreFermi(game.settings);
    if (game.daily) {
        return dailyChallenge(stored.settings.rules, *game.daily);
    }
    Random chance = stored.random;
    return stored.settings.challenge.value_or(
        Challenge{stored.settings.rules, secret, chance.below(Challenge::salts)});
}

EarlierTries findTries(Archive& archive, const fermi::Challenge& challenge) {
    const std::string variant = fermi::nameOf(challenge.rules);
    const std::string secret = '"' + toString(challenge.secret) + '"';
    EarlierTries tries;
    const auto visit = [&](const records::GameRecord& game) {
        // The first two tests spare nearly every game the cost of being read.
        if (game.variant == variant && game.settings.find(secret) != std::string::npos &&
            challengeOf(game) == challenge) {
            const bool open = game.status == records::GameStatus::Open;
            tries = {true, tries.seenElsewhere || (!open && !game.daily),
                     open ? game.id : tries.unfinished};
        }
    };
    archive.read([&](records::Store& store) { store.read([&] { store.salvage(visit); }); });
    return tries;
}

Challenge makeChallenge(Archive& archive, const FermiRules& rules,
                        const std::optional<Code>& secret, Random random) {
    FermiSettings settings;
    settings.rules = rules;
    settings.challenge = {rules, secret.value_or(rules.drawSecret(random)),
                          random.below(Challenge::salts)};
    rules.checkSecret(settings.challenge->secret);
    // A try that is given up without a guess counts for nothing, but is no longer the first.
    if (!findTries(archive, *settings.challenge).any) {
        FermiSession(settings, archive).giveUp();
    }
    return *settings.challenge;
}

std::string inviteTo(const text::Language& tr, const fermi::Challenge& challenge,
                     std::optional<int> maxGuesses, const std::string& address) {
    const Query flags = Query{{"challenge", codeOf(challenge)}} + limitOf(maxGuesses);
    return tr("Can you find my secret in {game}?\nPlay it: {command}",
              {{"game", text::gameName(tr, challenge.rules.set())},
               {"command", wayTo(Screen::Fermi, flags, address)}});
}

} // namespace parlor::app
