/// @file
/// Fitting the protocol, whose games have a length, to a game that has none.
#include <parlor/classroom/guest.hpp>

#include <parlor/core/errors.hpp>

#include <utility>

namespace parlor::classroom {
namespace {

/// The throws in each game that the bot is told of. A longer run is several such games.
constexpr int throwsInAGame = 1000;

/// Tells the bot of each match only when its next move is wanted. A bot that has failed, or whose
/// game was resumed, can then be brought up to date in the same way.
class GuestOpponent : public roshambo::opponents::Opponent {
public:
    /// Starts the program.
    GuestOpponent(GuestHost host, std::uint64_t seed) : host_(std::move(host)), seed_(seed) {
        start();
    }

    Move choose(Random& /*random*/) override {
        try {
            if (stale_) {
                start();
            }
            move_ = move_ ? move_ : bot_->receive();
            for (; told_ < matches_.size(); ++told_) {
                bot_->tell(matches_[told_].computer, matches_[told_].user);
                move_ = bot_->receive();
            }
            return *move_;
        } catch (const Breach& breach) {
            stale_ = true;
            move_.reset();
            throw InvalidArgumentException(host_.excuse(breach));
        }
    }

    void observe(Match match) override {
        matches_.push_back(match);
        if (matches_.size() == throwsInAGame) {
            matches_.clear();
            seed_ = Random(seed_).next();
            stale_ = true;
            move_.reset();
        }
    }

private:
    /// Begins a game with a new process.
    void start() {
        bot_ = makeBot(host_.seat(seed_));
        bot_->begin(throwsInAGame, seed_);
        told_ = 0;
        stale_ = false;
    }

    GuestHost host_;
    std::unique_ptr<Bot> bot_;
    std::uint64_t seed_;
    std::vector<Match> matches_;
    std::size_t told_ = 0;
    std::optional<Move> move_; ///< Its answer to the last line, once that has been read.
    bool stale_ = false;       ///< Whether it needs a new start line.
};

} // namespace

std::unique_ptr<roshambo::opponents::Opponent> makeGuest(GuestHost host, std::uint64_t seed) {
    return std::make_unique<GuestOpponent>(std::move(host), seed);
}

} // namespace parlor::classroom
