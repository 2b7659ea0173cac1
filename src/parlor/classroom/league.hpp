/// @file
/// Every bot against every other, and who comes out on top.
#pragma once

#include <parlor/classroom/bot.hpp>
#include <parlor/classroom/estimate.hpp>
#include <parlor/classroom/student.hpp>

#include <array>
#include <map>

namespace parlor::classroom {

/// How long a match is.
struct MatchLength {
    int games = 10;
    int throws = 1000; ///< In each game.
};

/// All the games between two bots, from the first one's side.
struct Pairing {
    static constexpr std::size_t mostOpening = 60;
    static constexpr std::int64_t mostLeads = 100;

    Estimate score;           ///< For a game.
    std::int64_t lead = 0;    ///< Wins less losses in all.
    std::int64_t decided = 0; ///< Wins and losses in all.
    std::array<Forfeits, 2> forfeits;
    std::string opening;             ///< The first throws, each as two letters.
    std::vector<std::int64_t> leads; ///< The lead at even intervals.

    /// 1 for a win, -1 for a loss, or 0 for a lead that luck could explain.
    [[nodiscard]] int outcome() const;
};

/// Plays a match between two bots with some names, on seeds from a generator.
Pairing playMatch(Bot& first, Bot& second, const std::array<std::string, 2>& names,
                  MatchLength length, Random seeds);

/// How one bot did.
struct Standing {
    Student student;
    Reception reception;    ///< Unless this says `Marked`, it did not play.
    std::string label = {}; ///< Their name as a person should see it, unlike any other's.
    std::vector<std::optional<Estimate>> against = {}; ///< Each bot that it played, in their order.
    std::vector<int> outcomes = {};                    ///< Against each bot, as a Pairing gives it.
    int won = 0;
    int drawn = 0;
    int lost = 0;
    int rank = 0;                 ///< From 1, and shared between equals.
    Estimate meanReturn = {};     ///< The mean over its rivals.
    Estimate exploitability = {}; ///< The most that one rival gained from it.
    Estimate aggregate = {};      ///< The first less the second.
    Forfeits forfeits = {};

    /// Whether it took part.
    [[nodiscard]] bool played() const { return reception.status == Status::Marked; }
};

/// A whole tournament.
struct League {
    MatchLength length;
    std::uint64_t seed = 0;
    std::vector<Standing> standings = {}; ///< In the order given.
    /// By the places of their two bots in that order, the earlier first.
    std::map<std::pair<std::size_t, std::size_t>, Pairing> matches = {};

    /// Fills in the standings, once all the matches are in.
    void settle();

    /// The places of the standings, from the best to the worst, and then those that did not play.
    [[nodiscard]] std::vector<std::size_t> ranked() const;
};

} // namespace parlor::classroom
