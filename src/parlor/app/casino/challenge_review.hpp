/// @file
/// What a finished challenge has to teach.
#pragma once

#include <parlor/app/kit/report.hpp>
#include <parlor/casino/odds/challenge.hpp>

namespace parlor::app {

/// The score and the lesson, each wager beside the best, and how the systems fare at the same task.
std::vector<Card> reviewOf(const text::Language& tr, const casino::odds::Attempt& attempt,
                           bool assisted);

} // namespace parlor::app
