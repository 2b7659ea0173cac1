#include <parlor/app/fermi/invitations.hpp>

#include <parlor/app/fermi/daily.hpp>
#include <parlor/app/fermi/fermi_session.hpp>
#include <parlor/app/fermi/stored.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/text/fermi.hpp>

namespace parlor::app {

using fermi::Invitation;

Invitation dailyInvitation(const FermiRules& rules, Date day) {
    return {rules, dailySecret(rules, day),
            Random(dailyRandom(day).next()).below(Invitation::salts)};
}

Invitation invitationOf(const records::GameRecord& game) {
    const auto [stored, secret] = restoreFermi(game.settings);
    if (game.daily) {
        return dailyInvitation(stored.settings.rules, *game.daily);
    }
    Random chance = stored.random;
    return stored.settings.invitation.value_or(
        Invitation{stored.settings.rules, secret, chance.below(Invitation::salts)});
}

EarlierTries findTries(Archive& archive, const fermi::Invitation& invitation) {
    const std::string variant = fermi::nameOf(invitation.rules);
    const std::string secret = '"' + toString(invitation.secret) + '"';
    EarlierTries tries;
    const auto visit = [&](const records::GameRecord& game) {
        // The first two tests spare nearly every game the cost of being read.
        if (game.variant == variant && game.settings.find(secret) != std::string::npos &&
            invitationOf(game) == invitation) {
            const bool open = game.status == records::GameStatus::Open;
            tries = {true, tries.seenElsewhere || (!open && !game.daily),
                     open ? game.id : tries.unfinished};
        }
    };
    archive.read([&](records::Store& store) { store.read([&] { store.salvage(visit); }); });
    return tries;
}

Invitation makeInvitation(Archive& archive, const FermiRules& rules,
                          const std::optional<Code>& secret, Random random) {
    FermiSettings settings;
    settings.rules = rules;
    settings.invitation = {rules, secret.value_or(rules.drawSecret(random)),
                           random.below(Invitation::salts)};
    rules.checkSecret(settings.invitation->secret);
    // A try that is given up without a guess counts for nothing, but is no longer the first.
    if (!findTries(archive, *settings.invitation).any) {
        FermiSession(settings, archive).giveUp();
    }
    return *settings.invitation;
}

std::string inviteTo(const text::Language& tr, const fermi::Invitation& invitation,
                     std::optional<int> maxGuesses, const std::string& address) {
    const Query flags = Query{{"challenge", codeOf(invitation)}} + limitOf(maxGuesses);
    return tr("Can you find my secret in {game}?\nPlay it: {command}",
              {{"game", text::gameName(tr, invitation.rules)},
               {"command", wayTo(records::GameKind::Fermi, flags, address)}});
}

} // namespace parlor::app
