/// @file
/// RoShamBo's opponents in words.
#pragma once

#include <parlor/roshambo/opponents/ladder.hpp>
#include <parlor/text/roshambo.hpp>

namespace parlor::text {

/// How an opponent is introduced.
struct Introduction {
    std::string name;
    std::string summary;
};

/// Introduces the opponent of a flag or a saved game; one that is unknown keeps its own name.
Introduction introduce(const Language& tr, std::string_view opponent);

/// Tells what an opponent was hiding; empty if it hid nothing.
std::string describeThinking(const Language& tr,
                             const std::optional<roshambo::opponents::Thinking>& thinking);

/// Says what an opponent expected the user to play, and how surely; empty if it had no opinion.
std::string describeExpectation(const Language& tr,
                                const std::optional<roshambo::opponents::Expectation>& expected);

/// What it takes to clear a rung.
std::string describeRung(const Language& tr, const roshambo::opponents::Rung& rung);

/// The rules of the ladder.
std::string explainLadder(const Language& tr);

/// Where to look on a rung of the ladder; more plainly after a second failure.
std::string clueTo(const Language& tr, int rung, std::int64_t failures);

} // namespace parlor::text
