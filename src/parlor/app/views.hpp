/// @file
/// Every view, with its members listed for the playthroughs and the browser.
#pragma once

#include <parlor/app/casino/casino_presenter.hpp>
#include <parlor/app/casino/odds_presenter.hpp>
#include <parlor/app/fermi/assist_presenter.hpp>
#include <parlor/app/fermi/fermi_presenter.hpp>
#include <parlor/app/home/calendar_presenter.hpp>
#include <parlor/app/home/home_presenter.hpp>
#include <parlor/app/home/stats_presenter.hpp>
#include <parlor/app/kit/members.hpp>
#include <parlor/app/locks/lock_presenter.hpp>
#include <parlor/app/roshambo/roshambo_presenter.hpp>
#include <parlor/app/saving/trials_presenter.hpp>

namespace parlor::app {

/// @cond
PARLOR_MEMBERS(Command, id, name, menuName, keys, enabled, pressed)
PARLOR_MEMBERS(Line, text, look)
PARLOR_MEMBERS(Option, name, meaning)
PARLOR_MEMBERS(Field, id, caption, text, placeholder, options, chosen, columns, beside, error, box,
               keyboard)
PARLOR_MEMBERS(Parcel, text, copy, share, copied)
PARLOR_MEMBERS(DialogView, number, title, lines, fields, note, accept, dismiss, question, cautious,
               parcel)
PARLOR_MEMBERS(Buttons, bar, aids, finished)
PARLOR_MEMBERS(Frame, title, notice, commands, buttons, dialog)
PARLOR_MEMBERS(SavedFile, name, text)
PARLOR_MEMBERS(Cues, announcements, focus, animate, clipboard, file, options, language)
PARLOR_MEMBERS(Figure, value, caption)
PARLOR_MEMBERS(Bar, label, size, figure, tint, observed)
PARLOR_MEMBERS(BarChart, caption, bars, full, description)
PARLOR_MEMBERS(Series, name, points)
PARLOR_MEMBERS(Tick, value, label)
PARLOR_MEMBERS(LineChart, axis, series, description, levels, marks, spins)
PARLOR_MEMBERS(Card, art, title, summary, parts, button)
PARLOR_MEMBERS(Report, name, edition, warning, cards)
PARLOR_MEMBERS(TransferView, note, exportName, importName, fileName, mostBytes, canExport,
               canImport)
PARLOR_MEMBERS(StatsView, report, transfer)
PARLOR_MEMBERS(Place, screen, menuName, keys, listed)
PARLOR_MEMBERS(NavigatorView, screen, title, warning, offer, accept, dismiss, places)
PARLOR_MEMBERS(HomeLink, id, art, name, line, description)
PARLOR_MEMBERS(DailyCard, screen, id, name, flavour, progress, state)
PARLOR_MEMBERS(WeekDay, name, solved, stars, today)
PARLOR_MEMBERS(WeekView, days, description, streak)
PARLOR_MEMBERS(EndingView, week, milestone, wait)
PARLOR_MEMBERS(HomeView, subtitle, icon, today, week, next, series, resumes, gamesName, games,
               toolsName, tools)
PARLOR_MEMBERS(ListItem, number, id, art, name, line, state, done, next, description, stars, result)
PARLOR_MEMBERS(ListView, art, summary, intro, items)
PARLOR_MEMBERS(DayView, number, progress, description, open, today)
PARLOR_MEMBERS(MonthView, name, weekdays, blanks, days, summary)
PARLOR_MEMBERS(CalendarView, kind, month, note)
PARLOR_MEMBERS(Tile, digit, clue, word, description, peg, mark, pencil)
PARLOR_MEMBERS(Count, clue, tint, text, number)
PARLOR_MEMBERS(Row, number, tiles, counts, description, cited)
PARLOR_MEMBERS(BoardView, name, counted, rows, entry, typing, cursor, room)
PARLOR_MEMBERS(Tab, screen, name, description, current)
PARLOR_MEMBERS(SecretView, length, digits, found, description, pegs)
PARLOR_MEMBERS(LegendView, clues, description)
PARLOR_MEMBERS(Example, caption, row, lesson, description)
PARLOR_MEMBERS(FermiView, tabs, secret, status, detail, board, legend, advice, keys, over, review,
               example, ending)
PARLOR_MEMBERS(Correction, turn, name)
PARLOR_MEMBERS(AssistView, tabs, status, detail, board, corrections, guess, clues, instruction,
               legend)
PARLOR_MEMBERS(NoteView, digit, mark, faint, pencil, lit, barred, clue, description)
PARLOR_MEMBERS(ClueView, number, digits, text, description, inUse)
PARLOR_MEMBERS(NoteRow, name, digits, description, selected)
PARLOR_MEMBERS(SlotView, digit, faint, description, selected)
PARLOR_MEMBERS(LockView, tabs, status, detail, hint, codeName, code, opened, cluesName, clues,
               notesName, notes, pencilling, keys, stepsName, steps, over, ending)
PARLOR_MEMBERS(MoveView, move, id, name, key, description)
PARLOR_MEMBERS(ThrowView, side, art, won, lost, description)
PARLOR_MEMBERS(MatchView, user, computer, outcome, letter, expected)
PARLOR_MEMBERS(RecentView, room, earlier, matches, expectedName, description)
PARLOR_MEMBERS(Revelation, heading, text)
PARLOR_MEMBERS(RoShamBoView, opponent, opponentDescription, face, speech, user, computer, verdict,
               reason, revealed, tallies, goal, stake, balance, recent, moves, over, stars)
PARLOR_MEMBERS(SeatView, picture, heading, greeting, fields)
PARLOR_MEMBERS(WheelView, pockets, pick, winners, stop, angle, spinning, description)
PARLOR_MEMBERS(TableView, player, verdict, detail, balance, credit, spin, canSpin, chartName, chart,
               chartNote, goal)
PARLOR_MEMBERS(ChallengeReview, verdict, detail, report)
PARLOR_MEMBERS(CasinoView, seated, seat, wheel, table, number, wager, odds, review, advised)
PARLOR_MEMBERS(OddsView, fields, status, results)
/// @endcond

/// The view of any screen.
using View = std::variant<HomeView, FermiView, AssistView, LockView, CalendarView, RoShamBoView,
                          CasinoView, OddsView, ListView, StatsView>;

} // namespace parlor::app
