#include <parlor/classroom/assignments/assignment.hpp>

#include <parlor/classroom/assignments/judges.hpp>
#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>

#include <algorithm>
#include <map>

namespace parlor::classroom {

Scale Assignment::scale() const {
    std::map<double, double> steps;
    for (const Grade& grade : grades) {
        steps[grade.score] = grade.points;
    }
    // A game's score is its points already.
    return Scale(grades.empty() ? std::map<double, double>{{0, 0}, {100, 100}} : steps);
}

std::span<const Assignment> assignments() {
    using enum records::GameKind;
    using Form = Brief::Form;
    const auto rubricOf = [](const std::vector<ClassTest>& tests) {
        std::vector<Test> rubric(tests.size());
        std::ranges::transform(tests, rubric.begin(), &ClassTest::test);
        return rubric;
    };
    constexpr std::array<std::string_view, 3> throwers{"roshambo.py", "RoShamBo.java",
                                                       "roshambo.cpp"};
    static const std::vector<Assignment> all{
        {"fermi-game",
         "The game of Fermi",
         "A class that hides three digits and answers guesses",
         "fermi",
         {Fermi, Form::Class, "FermiGame"},
         {"fermi_game.py", "FermiGame.java", "fermi_game.cpp"},
         rubricOf(fermiGameTests()),
         [](Remote& remote) { return runTests(fermiGameTests(), remote); }},
        {"roshambo-game",
         "The game of RoShamBo",
         "A class that plays rock-paper-scissors and keeps the score",
         "roshambo",
         {RoShamBo, Form::Class, "RoShamBo"},
         throwers,
         rubricOf(roshamboGameTests()),
         judgeRoShamBo},
        {"casino-dialogue",
         "Casino Royale",
         "A whole program that takes wagers at a small wheel",
         "casino",
         {Casino, Form::Dialogue},
         {"casino.py", "Casino.java", "casino.cpp"},
         casinoRubric(),
         judgeCasino},
        {.name = "three-minds",
         .title = "Read three minds",
         .task = "A bot that beats three rivals with habits",
         .art = "parrot",
         .brief = {RoShamBo},
         .skeletons = throwers,
         .grades = {{"", 110, 0}, {"Fair", 140, 5}, {"Good", 175, 8}, {"Excellent", 200, 10}},
         .rivals = "mule hamster parrot",
         .games = 30},
        {.name = "every-code",
         .title = "Crack every code",
         .task = "A bot that finds every secret of Fermi in few guesses",
         .art = "lock",
         .brief = {Fermi},
         .skeletons = {"fermi.py", "Fermi.java", "fermi.cpp"},
         .grades = {{"", 2148, 0}, {"Fair", 2050, 5}, {"Good", 1980, 8}, {"Excellent", 1930, 10}}},
        {.name = "ladder",
         .title = "Climb the ladder",
         .task = "A bot that holds its own against all eight rivals",
         .art = "champion",
         .brief = {RoShamBo},
         .skeletons = throwers,
         .grades = {{"", 0, 0}, {"Fair", 60, 5}, {"Good", 110, 8}, {"Excellent", 150, 10}},
         .rivals = "mule hamster parrot hound owl fox chameleon champion",
         .games = 10}};
    return all;
}

const Assignment* readAssignment(std::string_view text) {
    std::vector<std::string> names;
    for (const Assignment& assignment : assignments()) {
        if (isWord(text, assignment.name)) {
            return &assignment;
        }
        names.emplace_back(assignment.name);
    }
    throw InvalidArgumentException(
        msg("The assignments are: {names}.", {{"names", text::joined(names, ", ")}}));
}

std::vector<Test> testsOf(const Assignment& assignment) {
    std::vector<Test> tests = assignment.rubric;
    std::erase_if(tests, [](const Test& test) { return test.extra; });
    for (const Grade& grade : assignment.grades) {
        const bool fermi = assignment.brief.game == records::GameKind::Fermi;
        tests.push_back({grade.name.empty() ? "It plays every game to its end"
                                            : fmt::format("{}: a {} of {} or {}", grade.name,
                                                          fermi ? "total" : "score", grade.score,
                                                          fermi ? "less" : "more")});
    }
    return tests;
}

} // namespace parlor::classroom
