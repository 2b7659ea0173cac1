/// @file
/// The champion's many simple guesses at the next move.
#pragma once

#include <parlor/roshambo/move.hpp>
#include <parlor/roshambo/opponents/panel.hpp>
#include <parlor/roshambo/opponents/tuning.hpp>

namespace parlor::roshambo::opponents {

/// Predicts both players' next moves from the history, in bounded memory. The computer's own
/// matter because a learning rival answers what it expects of them.
class Predictors {
public:
    /// Starts with no history.
    explicit Predictors(const Tuning::Predicting& tuning);

    /// Adds a finished match to the history, and works out the beliefs afresh.
    void observe(Match match);

    /// Each predictor's belief; always the same number of them.
    [[nodiscard]] const Beliefs& beliefs() const { return beliefs_; }

    /// A belief about the user's move that needs no learning, for the first few matches: the user's
    /// counts at face value, and the leanings that most people share.
    [[nodiscard]] Belief intuition() const { return intuition_; }

private:
    /// How far back a repeated run of moves is looked for.
    static constexpr std::size_t window = 1024;

    /// One way of looking at the history: a symbol for each match, the latest first.
    struct Stream {
        std::size_t symbols = 3;
        bool relative = false; ///< Whether moves are measured from the user's move before.
        std::array<std::uint8_t, window + 1> past{};
        std::array<std::uint8_t, window + 1>
            runs{}; ///< For each lag, how long the past has repeated.
    };

    /// What one player has done after each context of one length in one stream.
    struct Table {
        std::size_t stream;
        std::size_t order; ///< The length of a context.
        std::size_t player;
        float memory;            ///< How much of a context's counts survives each visit to it.
        std::size_t period = 1;  ///< The context includes the count of matches modulo this.
        std::size_t context = 0; ///< The present one.
        std::vector<Counts> counts = {};
    };

    /// Adds a table, and gives it room for all its contexts.
    void addTable(Table table);

    /// Works out the beliefs from the history.
    void predict();

    /// Adds a table's beliefs; `fallback`, the last table's commonest move, stands in for an unseen
    /// context.
    void predictFrom(Table& table, Belief& fallback);

    /// Adds beliefs from what followed the earlier repeats of a stream's latest moves.
    void predictFrom(const Stream& stream);

    /// Fills in the next predictor's belief.
    void add(Belief belief) { beliefs_.set(filled_++, belief); }

    /// The number of the user's (0) or the computer's (1) move, `lag` matches before the latest.
    [[nodiscard]] std::size_t moveAt(std::size_t player, std::size_t lag) const {
        return streams_[player].past[lag];
    }

    Tuning::Predicting tuning_;
    /// The user's moves, the computer's, and both; then the user's shifts, the results, and both.
    std::array<Stream, 6> streams_;
    std::vector<Table> tables_;
    std::vector<Panel> panels_;
    std::size_t played_ = 0;
    Beliefs beliefs_{1024};
    std::size_t filled_ = 0;
    Belief intuition_;
};

} // namespace parlor::roshambo::opponents
