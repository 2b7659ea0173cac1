/// @file
/// The earlier tries, and whether each change helped.
#pragma once

#include <parlor/app/kit/report.hpp>
#include <parlor/lab/workbook.hpp>

namespace parlor::lab {

/// One try in the list.
struct TryView {
    int number = 0;
    std::string name;
    std::string score;
    std::string change; ///< From the try before, with a word if it may be luck.
    app::Tint tint = app::Tint::Neutral;
    std::string note;        ///< Its grade, and whether it is the best.
    std::string restore;     ///< Names its button; empty if its code is in the editor.
    std::string description; ///< The button's fuller name.
};

/// The tries, from the latest.
std::vector<TryView> triesOf(const classroom::Assignment& assignment, const Workbook& workbook);

/// Whether the latest try is really better than the one before; nothing if there are not two.
std::optional<app::Line> lastChangeOf(const classroom::Assignment& assignment,
                                      const Workbook& workbook);

} // namespace parlor::lab
