/// @file
/// What a student's own check tells them, wherever it is run.
#pragma once

#include <parlor/classroom/assignments/assignment.hpp>

namespace parlor::classroom {

/// One student's result at an assignment.
struct Feedback {
    const Assignment* assignment;
    double points = 0;
    std::optional<Estimate> score = {}; ///< For a bot that played.
    std::vector<Test> tests = {};
    std::string remark = {}; ///< How a bot did against each rival, and which file ran.
    std::string nextStep = {};
    std::optional<Estimate> gain =
        {}; ///< Over an earlier version; above zero if this one is better.

    /// Whether it has full marks.
    [[nodiscard]] bool isFull() const { return points >= fullMarks; }
};

/// The feedback on a sheet's first mark. Any second is an earlier version to compare it with.
Feedback feedbackOn(const text::Language& tr, const Assignment& assignment, const Marksheet& sheet);

/// Tests under the keys that scripts rely on.
nlohmann::ordered_json toJson(const std::vector<Test>& tests);

/// The same for the whole feedback.
std::string asJson(const Feedback& feedback);

/// The feedback as Gradescope's `results.json`.
std::string forGradescope(const Feedback& feedback);

} // namespace parlor::classroom
