/// @file
/// Names, ranks, points and likenesses.
#include <parlor/classroom/marksheet.hpp>

#include <algorithm>

namespace parlor::classroom {
namespace {

/// In a large class, hundreds may hand the starter in, and each would list all the others.
constexpr std::size_t mostAlike = 10;

/// What marks are ranked by; more is better.
double meritOf(const Mark& mark, bool lowerIsBetter) {
    return mark.result.ranksLast ? -HUGE_VAL : (lowerIsBetter ? -1 : 1) * mark.result.score.mean;
}

} // namespace

void Marksheet::introduce(const std::optional<Gradebook>& gradebook) {
    std::vector<Student> students(marks.size());
    std::ranges::transform(marks, students.begin(), &Mark::student);
    std::vector<Student> renamed = students;
    const std::vector<bool> enterable =
        gradebook ? gradebook->canEnter(students) : std::vector<bool>();
    for (std::size_t index = 0; gradebook && index < marks.size(); ++index) {
        const auto name = gradebook->nameOf(students[index]);
        marks[index].enterable = name ? std::optional<bool>(enterable[index]) : std::nullopt;
        // A spreadsheet may have saved it in an encoding that spoils the name.
        if (name && !name->empty() && name->find("\uFFFD") == std::string::npos) {
            renamed[index].name = *name;
        }
    }
    const std::vector<std::string> labels = labelsOf(renamed);
    for (std::size_t index = 0; index < marks.size(); ++index) {
        marks[index].label = labels[index];
        if (gradebook && !marks[index].enterable) {
            notInGradebook.push_back(labels[index]);
        }
    }
    notHandedIn = gradebook ? gradebook->othersThan(students) : notHandedIn;
}

std::vector<std::pair<Student, double>> Marksheet::points() const {
    std::vector<std::pair<Student, double>> earned;
    for (const Mark& mark : marks) {
        if (mark.points && mark.enterable == true) {
            earned.emplace_back(mark.student, *mark.points);
        }
    }
    return earned;
}

void Marksheet::settle() {
    outOf = outOf == 0 && scale ? scale->mostPoints() : outOf;
    target = scale ? scale->target(lowerIsBetter) : target;
    for (Mark& mark : marks) {
        if (!mark.marked()) {
            continue;
        }
        mark.points = scale && !mark.result.ranksLast
                          ? std::optional(scale->pointsFor(mark.result.score.mean))
                          : std::nullopt;
        mark.rank = 1;
        if (starter && mark.result.play != 0 && mark.result.play == starter->play) {
            mark.sameAs.emplace_back("starter");
        }
        for (const Mark& other : marks) {
            mark.rank += other.marked() &&
                                 meritOf(other, lowerIsBetter) > meritOf(mark, lowerIsBetter) + 1e-9
                             ? 1
                             : 0;
            if (&other != &mark && mark.result.play != 0 && mark.result.play == other.result.play &&
                mark.sameAs.size() < mostAlike) {
                mark.sameAs.push_back(other.student.name);
            }
        }
    }
}

std::vector<const Mark*> Marksheet::ranked() const {
    std::vector<const Mark*> order(marks.size());
    std::ranges::transform(marks, order.begin(), [](const Mark& mark) { return &mark; });
    std::ranges::stable_sort(
        order, {}, [](const Mark* mark) { return std::pair(!mark->marked(), mark->rank); });
    return order;
}

std::optional<double> Marksheet::middleScore() const {
    constexpr std::size_t fewest = 5;
    std::vector<double> scores;
    for (const Mark& mark : marks) {
        if (mark.marked()) {
            scores.push_back(mark.result.score.mean);
        }
    }
    std::ranges::sort(scores);
    return scores.size() < fewest
               ? std::nullopt
               : std::optional((scores[(scores.size() - 1) / 2] + scores[scores.size() / 2]) / 2);
}

} // namespace parlor::classroom
