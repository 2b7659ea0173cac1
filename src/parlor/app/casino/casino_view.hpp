/// @file
/// What Casino Royale's screen shows.
#pragma once

#include <parlor/app/casino/casino_session.hpp>
#include <parlor/app/kit/report.hpp>
#include <parlor/text/language.hpp>

namespace parlor::app {

/// The form that seats a player, and the welcome above it.
struct SeatView {
    std::string picture; ///< Describes it.
    std::string heading;
    std::string greeting;
    std::vector<Field> fields;
};

/// The wheel, which only ever turns towards a result that has been drawn and saved.
struct WheelView {
    int pockets = 1;
    std::optional<int> pick = {};  ///< The number marked as the player's.
    std::vector<int> winners = {}; ///< Each gets a ball; there are none before the first spin.
    int stop = 0;                  ///< The winner that comes to rest under the pointer.
    /// How far the wheel is then turned, in degrees clockwise; empty before the first spin.
    std::optional<double> angle = {};
    bool spinning = false;
    std::string description = {};
};

/// A player's money and latest spin. While the wheel turns, it gives nothing away.
struct TableView {
    std::string player;
    std::string verdict;
    std::string detail;
    std::string balance;
    std::string credit;
    std::string spin; ///< Names the button with the id `spin`.
    bool canSpin = false;
    std::string chartName; ///< Names the button that swaps wheel and chart on a narrow screen.
    LineChart chart;
    std::string chartNote;
    std::string goal = {}; ///< In a challenge, with the spins left.
};

/// What takes the table's place once a challenge is over.
struct ChallengeReview {
    std::string verdict;
    std::string detail;
    Report report;
};

/// All that the screen shows: the seat while the table is empty, and else the rest.
struct CasinoView {
    bool seated = false;
    SeatView seat;
    WheelView wheel;
    TableView table;
    Field number;
    Field wager;
    std::string odds; ///< Of the wager as typed so far, if the table allows it.
    std::optional<ChallengeReview> review;
    std::string advised; ///< The id of the button to put forward, at the table or in the review.
};

/// Words a table that has a player, with its wheel at rest.
TableView tableOf(const text::Language& tr, const CasinoSession& session);

} // namespace parlor::app
