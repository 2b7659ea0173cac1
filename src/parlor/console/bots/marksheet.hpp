/// @file
/// The marks of a class in either game, as finished words, and the three ways to set them out.
#pragma once

#include <parlor/classroom/forfeits.hpp>
#include <parlor/console/bots/ranking.hpp>

namespace parlor::console {

using namespace classroom;

/// One bar of a chart.
struct Plot {
    std::string label;
    classroom::Estimate value; ///< An error of zero, or one that is not a number, is not drawn.
    std::string figure;
    bool bad = false; ///< Colours it as a loss, as a value below zero is.
};

/// One bot's mark.
struct Mark {
    std::string name;
    int rank = 0;
    classroom::Estimate value;        ///< The length of its bar in the ranking.
    std::vector<std::string> figures; ///< Under the sheet's headings; the first is the mark itself.
    std::vector<double> numbers;      ///< Under the sheet's keys.
    std::string verdict;              ///< What the student is told first.
    std::string warning;              ///< Why the mark may not mean what it seems to.
    std::vector<Plot> plots;
    Rows details;       ///< A table for the student, if there is one.
    std::string remark; ///< Under that table.
    std::vector<Account> forfeits;
};

/// A whole run.
struct Marksheet {
    std::string title;
    std::string method; ///< What was played, and with which seed.
    std::string legend; ///< What the figures mean.
    std::string chartLegend;
    std::vector<std::string> headings;
    std::vector<std::string> keys; ///< The spreadsheet's headings, which are never translated.
    std::string plotsHeading;
    std::string detailsHeading;
    double reference = 0; ///< Above zero, the best value: the ranking shows any excess as a loss.
    double longest = INFINITY;          ///< Where its bars are cut off.
    std::vector<std::string> omissions; ///< For the teacher: the files that were not marked.
    std::vector<Mark> marks;            ///< The best first.
};

/// The ranking, the warnings and the forfeits, for the terminal.
std::string asText(const text::Language& tr, const Marksheet& sheet);

/// A row for each bot, in which no name can be taken for a formula or a number.
std::string asCsv(const Marksheet& sheet);

/// One page with the ranking, and then a section for each student that names no other.
std::string asHtml(const text::Language& tr, const Marksheet& sheet);

} // namespace parlor::console
