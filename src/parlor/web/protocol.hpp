/// @file
/// All that crosses between C++ and TypeScript. `page/protocol.ts` is generated from it.
#pragma once

#include <parlor/web/call.hpp>
#include <parlor/web/host.hpp>
#include <parlor/web/values.hpp>

namespace parlor::web {

/// Calls `on` with the name and the method of each thing that the page can do.
template <typename On> void forEachAction(const On& on) {
    using namespace app;
    on("follow", &Host::follow);
    on("prepare", &Host::prepare);
    on("wake", &Host::wake);
    on("missLanguage", &Host::missLanguage);
    on("missEngines", &Host::missEngines);
    on("finishJob", &Host::finishJob);
    on("exportFile", &Host::exportFile);
    on("importFile", &Host::importFile);
    on("acceptOffer", &Navigator::acceptOffer);
    on("dismissOffer", &Navigator::dismissOffer);
    on("dismissWarning", &Navigator::dismissWarning);
    on("run", &Presenter::run);
    on("open", &Presenter::open);
    on("showHelp", &Presenter::showHelp);
    on("changeLanguage", &Presenter::changeLanguage);
    on("edit", &Presenter::edit);
    on("choose", &Presenter::choose);
    on("accept", &Presenter::accept);
    on("dismiss", &Presenter::dismiss);
    on("reportUnreadable", &StatsPresenter::reportUnreadable);
    on("followLink", &HomePresenter::follow);
    on("playDay", &CalendarPresenter::playDay);
    on("playItem", &ListPresenter::play);
    on("addDigit", &GuessEntry::addDigit);
    on("typeDigit", &GuessEntry::typeDigit);
    on("selectSlot", &GuessEntry::selectSlot);
    on("slideSlot", &GuessEntry::slideSlot);
    on("pressCard", &GuessEntry::pressCard);
    on("showShared", &Presenter::showShared);

    on("pressDigit", &LockPresenter::pressDigit);
    on("typeCode", &LockPresenter::typeDigit);
    on("turnNote", &LockPresenter::turnNote);
    on("selectInLock", &LockPresenter::select);
    on("slideInLock", &LockPresenter::slide);
    on("typeGuess", &AssistPresenter::typeGuess);
    on("turnClue", &AssistPresenter::turnClue);
    on("typeClue", &AssistPresenter::typeClue);
    on("pasteClues", &AssistPresenter::pasteClues);
    on("correct", &AssistPresenter::correct);
    on("playMove", &RoShamBoPresenter::play);
    on("submit", &CasinoPresenter::submit);
    on("pick", &CasinoPresenter::pick);
    on("spin", &CasinoPresenter::spin);
    on("stopWheel", &CasinoPresenter::stopWheel);
}

/// The names of how much can be fetched.
constexpr auto namesOf(Reach /*type*/) { return std::array{"changes", "glance", "all"}; }

/// The names of what can go wrong with IndexedDB.
constexpr auto namesOf(Trouble /*type*/) {
    return std::array{"blocked", "full", "newer", "cleared", "lost"};
}

} // namespace parlor::web

/// @cond
namespace parlor::app {

PARLOR_MEMBERS(web::Needs, reach, game, days, trials)
PARLOR_MEMBERS(web::GameRow, id, open, daily, record)
PARLOR_MEMBERS(web::MovesRow, game, first, moves)
PARLOR_MEMBERS(web::Fetched, reach, withMoves, lastId, games, moves)
PARLOR_MEMBERS(web::Changes, games, emptied, moves)
PARLOR_MEMBERS(web::Moment, today, milliseconds, screen, dialog, minutesLeft, browser)
PARLOR_MEMBERS(web::Link, path, values, bookmark, options, language, languages)
PARLOR_MEMBERS(web::BadLink, heading, cause)
PARLOR_MEMBERS(web::Menu, name, help, about, aboutText, close, busy, appearance, animations,
               language, automatic)
PARLOR_MEMBERS(web::Order, number, job)
PARLOR_MEMBERS(web::Scene, window, frame, body, share, menu, badLink, cues, link, query, leftOne,
               bookmark, order, download)

// The page carries these only as text.
PARLOR_MEMBERS(text::Catalogue, keys, forms)
PARLOR_MEMBERS(Bookmark, game, variant, settings, daily, trial, own, day, origin, lastId)

} // namespace parlor::app
/// @endcond
