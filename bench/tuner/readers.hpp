/// @file
/// Rivals that know the champion's algorithm, for its tests, its benchmark and its tuner.
#pragma once

#include <parlor/roshambo/opponents/champion.hpp>

/// Programs that measure and tune.
namespace parlor::bench {

using roshambo::opponents::Champion;
using roshambo::opponents::Tuning;

/// A rival that runs a copy of the champion. No chance goes into what a champion learns, so the
/// champion itself, given the rival's chance, stands in for that copy.
struct Reader {
    std::string_view name;
    Move (*move)(Champion& copy, int played, Random& random);
};

/// Beats the champion's favourite whenever it is trusted, and otherwise loses to it for free.
inline Move feed(const Champion& copy) {
    return roshambo::opponents::advanced(copy.favourite(), copy.trust() > 0 ? 1 : 2);
}

/// The kinds of reader, the plain copy first.
inline constexpr std::array<Reader, 6> readers{{
    {"copy", [](Champion& copy, int, Random& random) { return counterTo(copy.choose(random)); }},
    {"exact", [](Champion& copy, int, Random&) { return counterTo(copy.favourite()); }},
    {"feeder", [](Champion& copy, int, Random&) { return feed(copy); }},
    // Its ties keep it from looking like a reader.
    {"sly", [](Champion& copy, int played,
               Random&) { return played % 3 == 0 ? copy.favourite() : feed(copy); }},
    {"late", [](Champion& copy, int played,
                Random& random) { return played < 500 ? randomMove(random) : feed(copy); }},
    {"bursts", [](Champion& copy, int played,
                  Random& random) { return played % 50 < 40 ? randomMove(random) : feed(copy); }},
}};

/// The champion's wins less losses against a move, averaged over its own chance. A sum of these has
/// the mean of the real score, with far less noise.
inline double expectedPay(const Champion& champion, Move rival) {
    return champion.trust() *
           roshambo::opponents::payOf(static_cast<std::size_t>(champion.favourite()),
                                      static_cast<std::size_t>(rival));
}

/// What a reader can expect to gain over one game.
inline double gainOf(const Reader& reader, int throws, Random& random, const Tuning& tuning = {}) {
    Champion champion(tuning);
    double gain = 0;
    for (int played = 0; played < throws; ++played) {
        const Move move = reader.move(champion, played, random);
        gain -= expectedPay(champion, move);
        champion.observe({move, champion.choose(random)});
    }
    return gain;
}

} // namespace parlor::bench
