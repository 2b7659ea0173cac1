/// @file
/// The sentences behind reasonFor() and verdictOn(), in the form that can be translated.
#pragma once

#include <parlor/core/message.hpp>
#include <parlor/roshambo/move.hpp>

/// The parts of RoShamBo's rules that are not installed.
namespace parlor::roshambo {

/// Why a match ended as it did, such as `Paper covers rock.`
Message reason(Match match);

/// `You win.`, `You lose.` or `It's a tie.`
Message verdict(Outcome outcome);

} // namespace parlor::roshambo
