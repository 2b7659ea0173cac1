/// @file
/// One game of RoShamBo, kept to be looked at.
#pragma once

#include <string>

namespace parlor::classroom {

/// All that it takes to play a game against a built-in rival again.
struct Recording {
    std::string rival;
    std::string start; ///< The line that began the rival's game, which holds its seed.
    int score = 0;
    std::string pairs; ///< Two letters for each throw that was played, with the bot's own first.
};

} // namespace parlor::classroom
