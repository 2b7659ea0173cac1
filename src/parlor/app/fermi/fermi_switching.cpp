/// @file
/// Turning Fermi's screen to another game: a new one, a daily, a friend's, or one of other rules.
#include <parlor/app/fermi/fermi_presenter.hpp>

#include <parlor/app/fermi/daily.hpp>
#include <parlor/app/fermi/invitation_dialog.hpp>
#include <parlor/app/fermi/invitations.hpp>
#include <parlor/app/fermi/options.hpp>
#include <parlor/app/fermi/stored.hpp>
#include <parlor/fermi/notation.hpp>

namespace parlor::app {

void FermiPresenter::newGame(const FermiSettings& settings) {
    attempt([&] {
        session_.newGame(settings);
        begun();
    });
}

void FermiPresenter::visit(const std::function<void()>& start) {
    attempt([&] {
        usual_ = usual();
        start();
        begun();
    });
}

FermiSettings FermiPresenter::usual() const {
    const FermiSettings& present = session_.settings();
    FermiSettings settings = present.daily || present.invitation ? usual_ : present;
    if (!seedRunsOn) {
        settings.seed.reset();
    }
    return settings;
}

void FermiPresenter::playOn() { newGame(usual()); }

void FermiPresenter::begun() {
    clearDraft();
    report();
}

void FermiPresenter::askInvitation() {
    const auto make = [this](const std::optional<Code>& secret) {
        stage.cues.clipboard = inviteTo(
            tr, makeInvitation(stage.archive, puzzle().rules(), secret, Random::fromSystem()),
            puzzle().maxGuesses(), stage.address);
        show({.title = tr("Send this to your friend"), .toSend = stage.cues.clipboard});
    };
    show(invitationDialog(tr, puzzle().rules(), make,
                          [this](const fermi::Invitation& invitation, std::optional<int> limit) {
                              visit([&] { session_.acceptInvitation(invitation, limit); });
                          }));
}

void FermiPresenter::playDaily(const FermiSettings& settings, Date day) {
    if (!puzzle().over() && session_.settings().daily == day &&
        puzzle().rules() == settings.rules &&
        stage.archive.dailies().result(session_.record().variant, day) == nullptr) {
        enter();
        return;
    }
    visit([&] {
        if (!session_.lookBack(settings.rules, day)) {
            session_.newGame(settings, day);
        }
    });
}

void FermiPresenter::openDaily(Date day) {
    FermiSettings settings;
    settings.setRules(dailyRules(day));
    playDaily(settings, day);
}

void FermiPresenter::openClassic(std::string_view variant) {
    const RuleSet set = fermi::readRuleSet(variant);
    if (!inDaily() && puzzle().rules().set() == set) {
        return;
    }
    FermiSettings settings = usual();
    if (settings.rules.set() != set) {
        settings.setRules(FermiRules(set));
        settings.maxGuesses.reset();
    }
    // A guess in a new game would end the run of wins that an unfinished one holds.
    const auto isWanted = [name = fermi::nameOf(settings.rules)](const records::GameRecord& game) {
        return isOrdinary(game) && game.variant == name;
    };
    std::optional<records::GameRecord> left;
    stage.archive.read([&](records::Store& store) {
        store.read([&] { left = store.findOpen(records::GameKind::Fermi, isWanted); });
    });
    stage.offer = {};
    if (!left || !resume({left->id})) {
        newGame(settings);
    }
}

void FermiPresenter::askOptions() {
    show(fermiOptions(tr, usual(), true, [this](const FermiSettings& chosen) {
        remember(stage, Screen::Fermi, chosen);
        newGame(chosen);
    }));
}

} // namespace parlor::app
