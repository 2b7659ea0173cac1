/// @file
/// The six assignments. Each fixes its own games and scale, so that a student and a teacher
/// cannot be looking at different things. They are in English for now.
#pragma once

#include <parlor/classroom/assignments/remote.hpp>
#include <parlor/classroom/brief.hpp>
#include <parlor/classroom/exams.hpp>

#include <array>
#include <span>

namespace parlor::classroom {

/// One step of a bot's scale.
struct Grade {
    std::string_view name; ///< Such as `Good`.
    int score;
    double points;
};

/// One assignment.
struct Assignment {
    std::string_view name;
    std::string_view title;
    std::string_view task; ///< What the student writes, in one line.
    std::string_view art;  ///< The name of its picture.
    Brief brief;
    std::array<std::string_view, 3>
        skeletons; ///< The files to start from, in Python, Java and C++.

    /// For a game: its tests before any is run, and how to run them.
    std::vector<Test> rubric = {};
    std::vector<Test> (*judge)(Remote&) = nullptr;

    /// For a bot: its scale, from the score that earns nothing to the one that earns everything.
    std::vector<Grade> grades = {};
    std::string_view rivals = {}; ///< In RoShamBo, their names with spaces between.
    int games = 0;                ///< Against each of those.

    /// What turns its exam's scores into points.
    [[nodiscard]] Scale scale() const;
};

/// The points for full marks, in every assignment. Extra credit comes on top.
inline constexpr double fullMarks = 10;

/// The seed on which students practise.
inline constexpr std::uint64_t practiceSeed = 1;

/// All of them: the games, and then the bots.
std::span<const Assignment> assignments();

/// Reads an assignment's name, in any letter case; an unknown one is refused, so this is never
/// null.
const Assignment* readAssignment(std::string_view text);

/// Sets an assignment's exam, whose results have its tests.
std::unique_ptr<Exam> examOf(const Assignment& assignment, const Setting& setting);

/// An assignment's tests before any is run, without the extra credit.
std::vector<Test> testsOf(const Assignment& assignment);

} // namespace parlor::classroom
