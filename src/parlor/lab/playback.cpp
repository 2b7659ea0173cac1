/// @file
/// A rival that is given its seed and the same moves thinks just as it did, so its thoughts need
/// not be kept.
#include <parlor/lab/playback.hpp>

#include <parlor/classroom/game.hpp>
#include <parlor/classroom/protocol.hpp>
#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>
#include <parlor/text/opponents.hpp>

#include <fmt/format.h>

namespace parlor::lab {
namespace {

/// What a rival has in mind as it plays a move.
std::string thoughtBehind(const roshambo::opponents::Opponent& rival, Move played) {
    const auto meant = rival.intention();
    const std::string expected = text::describeExpectation({}, rival.expectation());
    if (!meant) {
        return expected.empty() ? "I had nothing to go on, so I played at random." : expected;
    }
    const std::string move = text::moveName({}, *meant);
    return text::joined(
        {expected, meant == played
                       ? fmt::format("My habit said {}, so I played it.", move)
                       : fmt::format("My habit said {}, but this throw was a random one.", move)});
}

} // namespace

Playback::Playback(std::vector<classroom::Recording> games) : games_(std::move(games)) {
    const auto worst = std::ranges::min_element(games_, {}, [](const classroom::Recording& game) {
        return std::pair(game.rival == "champion", game.score);
    });
    showRival(static_cast<int>(worst - games_.begin()));
}

void Playback::showRival(int index) {
    rival_ = static_cast<std::size_t>(index);
    const classroom::Recording& game = games_.at(rival_);
    Random random(readSeed(split(game.start, ' ').back()));
    const auto rival = roshambo::opponents::readOpponent(game.rival)->make(random);
    moments_.clear();
    for (std::size_t at = 0; at < game.pairs.size(); at += 2) {
        const Match match{classroom::readLetter(game.pairs.substr(at, 1)).value(),
                          rival->choose(random)};
        moments_.push_back({match, thoughtBehind(*rival, match.computer)});
        rival->observe(match);
    }
    habit_ = rival->reveal() ? text::describeThinking({}, rival->reveal())
                             : "I weighed every pattern that I could find in your moves.";
    // A habit shows only over several throws.
    showThrow(app::RoShamBoSession::recentMatches);
}

void Playback::showThrow(int number) {
    shown_ = std::min(static_cast<std::size_t>(std::max(number, 1)), moments_.size());
}

ReplayView Playback::view() const {
    const classroom::Recording& game = games_.at(rival_);
    ReplayView view;
    view.name = "Step through a game";
    std::ranges::transform(games_, std::back_inserter(view.rivals), &classroom::Recording::rival);
    view.rival = static_cast<int>(rival_);
    view.caption =
        fmt::format("Your bot's worst game against the {} ended at {}. The {} says:", game.rival,
                    game.score, game.rival);
    view.habit = habit_;
    view.stepName = "Throw";
    view.step = static_cast<int>(shown_);
    view.steps = static_cast<int>(moments_.size());
    view.earlier = "Earlier throw";
    view.later = "Later throw";
    view.ownName = "Your bot";
    view.rivalName = "The " + game.rival;
    std::deque<app::RecentMatch> recent;
    int lead = 0;
    for (std::size_t index = 0; index < shown_; ++index) {
        const Match match = moments_[index].match;
        lead += classroom::gainOf(match.user, match.computer);
        if (index + view.recent.room >= shown_) {
            recent.push_back({match, {}});
        }
    }
    view.recent = recentOf({}, recent);
    view.recent.earlier = shown_ - recent.size();
    const Moment& now = moments_.at(shown_ - 1);
    const std::array outcomes{"won", "lost", "tied"};
    view.outcome =
        fmt::format("Throw {} of {}: your bot {} with {}. Its score so far is {}.", view.step,
                    view.steps, outcomes.at(static_cast<std::size_t>(outcomeOf(now.match))),
                    text::moveName({}, now.match.user), lead);
    view.thought = now.thought;
    return view;
}

} // namespace parlor::lab
