/// @file
/// Every constant of the champion that was found by trial. `bench/tuner` searches for better ones.
///
/// A *memory* is the share of a record that survives each step, and *pay* is wins less losses.
#pragma once

#include <array>
#include <cstddef>

namespace parlor::roshambo::opponents {

/// The champion's constants; the defaults are those that it plays with.
struct Tuning {
    /// How the history is turned into beliefs.
    struct Predicting {
        float slowMemory = 0.972F;  ///< Of a fading table, for each visit to a context.
        float fastMemory = 0.82F;   ///< Of the other kind of fading table.
        float doubt = 0.656F;       ///< Imagined visits to each context, which favour no move.
        float meanScale = 3.65F;    ///< Means are short, and would be learned too slowly.
        float avoidsLast = 0.0993F; ///< The intuition that people avoid their last move.
        float repeatsStep = 0.105F; ///< The intuition that they take the same step again.
        float staysOnWin = 0.0637F; ///< That they keep a winner, and else go one step back.
        float keepsMoves = 0.0429F; ///< The intuition's weight on each table of the user's moves.
        float keepsSteps = 0.0356F; ///< The same for a table of the user's steps.
        float rivalMemory = 0.982F; ///< Of an imagined rival whose counts fade with each match.

        // The rest give the predictors their shape, and the tuner leaves them alone.
        std::size_t lastingOrder = 4; ///< The longest context of a table that never fades.
        std::size_t slowOrder = 1;    ///< The same for one that fades slowly.
        std::size_t fastOrder = 2;    ///< The same for one that fades fast.
        std::array<std::size_t, 2> stepOrders{3, 1};   ///< The most for each player's steps.
        std::array<int, 6> runCaps{1, 2, 3, 5, 8, 30}; ///< The lengths of repeat looked for.
        std::size_t echoes = 6;    ///< How many of the latest matches are beliefs themselves.
        unsigned mixedDepth = 2;   ///< How far an imagined rival looks back at either player.
        unsigned runDepth = 4;     ///< The same for runs of whole matches.
        unsigned singleDepth = 12; ///< The same for single matches.
    };

    /// How the Leaders weigh the beliefs.
    struct Leading {
        std::array<float, 5> memories{0.7F, 0.84F, 0.974F, 0.9905F, 0.9985F}; ///< One for each.
        float sharpness = 0.999F; ///< A weight is about e to the power of this times the merit.
        float doubt = 1.76F;      ///< Imagined matches in which a belief explained nothing.
    };

    /// How one Regression learns.
    struct Regressing {
        float rate; ///< How far each match moves a weight.
        float memory;
        float boost = 0; ///< How much more a weight counts for being large, which favours a few.
    };

    /// How the opinions are weighed into the verdict.
    struct Weighing {
        float recentMemory = 0.82F;
        float overallMemory = 0.9985F;
        float likelihoodMemory = 0.9931F;
        float recentWeight = 0.193F;
        float overallWeight = 0.138F;
        float likelihoodWeight = 0.0876F;
        float leastOdds = 0.0495F; ///< Limits what one surprise costs an opinion's likelihood.
        float headStart = 21;      ///< The pay that the intuition starts with.
        float shyness = 0.178F;    ///< An opinion shorter than about this counts for less.
    };

    /// When the verdict is followed.
    struct Guarding {
        float stake = 7;        ///< What may be lost before anything is won.
        float trickle = 0.001F; ///< What is added to that with each match.
        float ceiling = 40;     ///< Winnings above this are never risked again.
        float reserve = 2.54F;  ///< With less to risk, it follows only that share of the time.
        float trial = 52;       ///< The matches in which the verdict need not have paid.
        float recentMemory = 0.978F;
        float overallMemory = 0.9965F;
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
        {{0.00078F, 0.99986F, 1240}, {0.0087F, 0.9986F, 45.9F}, {0.0553F, 0.84F, 7.26F}}};
    /// Those that learn from the other learners.
    std::array<Regressing, 2> blends{{{0.0835F, 0.9985F}, {0.367F, 0.931F}}};
    float boostCurve = 0.395F; ///< How much faster than in proportion every boost grows.
    Weighing weighing;
    Guarding guarding;
};

} // namespace parlor::roshambo::opponents
