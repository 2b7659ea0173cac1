/// @file
/// Fitting the protocol, whose games have a length, to a game that has none.
#include <parlor/arena/guest.hpp>

#include <parlor/arena/program.hpp>
#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>

#include <algorithm>
#include <utility>

namespace parlor::arena {
namespace {

/// The throws in each game that the bot is told of. A longer run is several such games.
constexpr int throwsInAGame = 1000;
constexpr Terms terms{.repeatable = true};

/// Tells the bot of each match only when its next move is wanted. A bot that has failed, or whose
/// game was resumed, can then be brought up to date in the same way.
class GuestOpponent : public roshambo::opponents::Opponent {
public:
    /// Starts the program, so that it is ready by the time that the user is.
    GuestOpponent(const Entry& entry, std::uint64_t seed)
        : entry_(entry), bot_(makeBot(entry, terms)), seed_(seed) {
        bot_->begin(throwsInAGame, seed_);
    }

    Move choose(Random& /*random*/) override {
        try {
            if (std::exchange(stale_, false)) {
                bot_->begin(throwsInAGame, seed_);
                told_ = 0;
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
            throw InvalidArgumentException(
                msg("{bot} made no move: it {reason}. Nothing was played. Your next move starts it "
                    "again, and parlor roshambo check says what to fix.",
                    {{"bot", entry_.name}, {"reason", describe(breach).english()}}));
        }
    }

    void observe(Match match) override {
        matches_.push_back(match);
        if (matches_.size() == throwsInAGame) {
            bot_ = makeBot(entry_, terms);
            matches_.clear();
            seed_ = Random(seed_).next();
            stale_ = true;
            move_.reset();
        }
    }

private:
    Entry entry_;
    std::unique_ptr<Bot> bot_;
    std::uint64_t seed_;
    std::vector<Match> matches_;
    std::size_t told_ = 0;
    std::optional<Move> move_; ///< Its answer to the last line, once that has been read.
    bool stale_ = false;       ///< Whether it needs a new start line.
};

} // namespace

roshambo::opponents::Guest readGuest(std::string_view text) {
    Entries entries;
    entries.add(text);
    if (entries.bots().size() > 1) {
        throw InvalidArgumentException(
            msg("That folder holds more than one bot. Name one of them."));
    }
    Entry entry = entries.bots().front();
    const auto characters = charactersOf(
        std::string_view(entry.name).substr(entry.file.empty() ? entry.name.find(':') + 1 : 0));
    std::string name;
    for (const std::string_view each :
         std::span(characters).first(std::min(characters.size(), maxNameLength))) {
        name += each == ":" ? " " : each;
    }
    entry.name = name;
    return {name, [entry](Random& random) {
                return std::make_unique<GuestOpponent>(entry, random.next());
            }};
}

} // namespace parlor::arena
