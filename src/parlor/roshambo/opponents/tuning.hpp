/// @file
/// Every constant of the champion that was found by experiment. `bench/tuner` searches for better
/// ones.
///
/// A *memory* is the share of a record that survives each update, and *pay* is wins less losses.
#pragma once

#include <array>
#include <cstddef>

namespace parlor::roshambo::opponents {

/// The champion's constants; the defaults are those that it plays with.
struct Tuning {
    /// How the history is turned into beliefs.
    struct Predicting {
        float slowMemory = 0.973F;   ///< Of a fading table, for each visit to a context.
        float fastMemory = 0.82F;    ///< Of the other kind of fading table.
        float doubt = 0.706F;        ///< Imagined visits to each context, which favour no move.
        float meanScale = 3.89F;     ///< Means are short, and would be learned too slowly.
        float avoidsLast = 0.107F;   ///< The intuition that people avoid their last move.
        float repeatsShift = 0.115F; ///< The intuition that they make the same shift again.
        float staysOnWin = 0.0747F;  ///< That they keep a winner, and else shift back by one.
        float keepsMoves = 0.0475F;  ///< The intuition's weight on each table of the user's moves.
        float keepsShifts = 0.0396F; ///< The same for a table of the user's shifts.
        float rivalMemory = 0.984F;  ///< Of an imagined rival whose counts fade with each match.

        // The rest give the predictors their shape, and the tuner leaves them alone.
        std::size_t lastingOrder = 4; ///< The longest context of a table that never fades.
        std::size_t slowOrder = 1;    ///< The same for one that fades slowly.
        std::size_t fastOrder = 2;    ///< The same for one that fades fast.
        std::array<std::size_t, 2> shiftOrders{3, 1};  ///< The most for each player's shifts.
        std::array<int, 6> runCaps{1, 2, 3, 5, 8, 30}; ///< The lengths of repeat looked for.
        std::size_t echoes = 6;    ///< How many of the latest matches are beliefs themselves.
        unsigned mixedDepth = 2;   ///< How far an imagined rival looks back at either player.
        unsigned runDepth = 4;     ///< The same for runs of whole matches.
        unsigned singleDepth = 12; ///< The same for single matches.
        int votePower = 5; ///< So high a power leaves its vote to the tables that are nearly sure.
    };

    /// How the Leaders weigh the beliefs.
    struct Leading {
        std::array<float, 5> memories{0.68F, 0.87F, 0.976F, 0.9921F, 0.9983F}; ///< One for each.
        float sharpness = 1.2F; ///< A weight is about e to the power of this times the merit.
        float doubt = 2.03F;    ///< Imagined matches in which a belief explained nothing.
    };

    /// How one Regression learns.
    struct Regressing {
        float rate; ///< How far each match moves a weight.
        float memory;
        float boost = 0; ///< How much more a weight counts for being large, which favours a few.
    };

    /// How the opinions are weighed into the verdict.
    struct Weighing {
        float recentMemory = 0.84F;
        float overallMemory = 0.9979F;
        float likelihoodMemory = 0.9924F;
        float recentWeight = 0.153F;
        float overallWeight = 0.119F;
        float likelihoodWeight = 0.0759F;
        float leastOdds = 0.045F; ///< Limits what one surprise costs an opinion's likelihood.
        float headStart = 23.1F;  ///< The pay that the intuition starts with.
        float shyness = 0.164F;   ///< An opinion shorter than about this counts for less.
    };

    /// When the verdict is followed.
    struct Guarding {
        float stake = 7;        ///< What may be lost before anything is won.
        float trickle = 0.001F; ///< What is added to that with each match.
        float ceiling = 40;     ///< Winnings above this are never risked again.
        float reserve = 2.91F;  ///< With less to risk, it follows only that share of the time.
        float grace = 54.3F;    ///< The matches in which the verdict need not have paid.
        float recentMemory = 0.973F;
        float overallMemory = 0.9964F;
        float recentBar = 5;   ///< The recent pay that earns trust.
        float overallBar = 10; ///< The overall pay that does so too.
        float alarm = 3;       ///< The suspicion that it is being read at which it grows wary.
        float relief = 2;      ///< What a win or a tie takes off the suspicion; a loss adds 1.
        float goodwill = 5;    ///< How far below 0 the suspicion can fall.
        float wariness = 2.6F; ///< How many times as high the bars are while it is wary.
    };

    Predicting predicting;
    Leading leading;
    /// Those that learn from the predictors, slowest first.
    std::array<Regressing, 3> regressions{
        {{0.00083F, 0.99982F, 1240}, {0.00901F, 0.9986F, 43}, {0.0636F, 0.87F, 8.06F}}};
    /// Those that learn from the other learners.
    std::array<Regressing, 2> blends{{{0.0753F, 0.9986F}, {0.418F, 0.939F}}};
    float boostCurve = 0.381F; ///< How much faster than in proportion every boost grows.
    Weighing weighing;
    Guarding guarding;
};

} // namespace parlor::roshambo::opponents
