/// @file
/// A handout's own text is in `handouts/`. There, a line that begins `@python`, `@java` or `@cpp`
/// is for that language alone. One that begins `@lab` is only for the lab, and `@paper` never is.
#include <parlor/classroom/assignments/handout.hpp>

#include <parlor/classroom/csv.hpp>
#include <parlor/classroom/pages/page.hpp>
#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>

#include <algorithm>
#include <array>
#include <map>

namespace parlor::classroom {
namespace {

/// A language that the assignments can be written in.
struct Taught {
    Dialect dialect;
    std::string_view flag; ///< Its name after `--language`.
    std::string_view title;
    std::string_view package; ///< What Debian and Ubuntu install it by.
};

/// In the order of an assignment's skeletons.
constexpr std::array<Taught, 3> taught{{{Dialect::Python, "python", "Python", "python3"},
                                        {Dialect::Java, "java", "Java", "default-jdk-headless"},
                                        {Dialect::Cpp, "cpp", "C++", "g++"}}};

/// The place of a dialect among those.
std::size_t placeOf(Dialect dialect) {
    return static_cast<std::size_t>(std::ranges::find(taught, dialect, &Taught::dialect) -
                                    taught.begin());
}

/// An assignment's text in one language, and for one medium.
std::string bodyOf(const Assignment& assignment, Dialect dialect, std::string_view medium) {
    static const std::map<std::string, std::string_view> handouts{
#include <handouts.inc>
    };
    std::string html;
    for (const std::string_view line :
         split(handouts.at(std::string(assignment.name) + ".txt"), '\n')) {
        const std::string_view tag = line.starts_with('@') ? split(line, ' ')[0].substr(1) : "";
        if (tag.empty() || tag == medium || tag == taught.at(placeOf(dialect)).flag) {
            html.append(line.substr(tag.empty() ? 0 : tag.size() + 2)).append("\n");
        }
    }
    return html;
}

/// The table of what earns the points.
std::string rubricTableOf(const Assignment& assignment) {
    const auto row = [](const std::string& what, double points) {
        return text::element("tr", text::words("td", what) +
                                       text::words("td class=figure", figureOf(points)));
    };
    std::string rows;
    for (const Test& test : assignment.rubric) {
        rows += row(test.name, test.outOf);
    }
    const std::vector<Test> steps = testsOf(assignment);
    for (std::size_t step = 0; step < assignment.grades.size(); ++step) {
        const Grade& grade = assignment.grades[step];
        rows += row(step == 0 ? fmt::format("{} or worse", grade.score) : steps[step].name,
                    grade.points);
    }
    return text::element(
               "table", text::element(
                            "tr", text::words("th", assignment.grades.empty() ? "Test" : "Result") +
                                      text::words("th class=figure", "Points")) +
                            rows) +
           (assignment.grades.empty()
                ? ""
                : "<p>A result between two rows earns points in between.</p>") +
           (assignment.rivals.empty() ? ""
                                      : "<p>Your teacher may mark on other games than those that "
                                        "you practise on, so leave a margin.</p>");
}

/// A text with some advice and the rubric before its last part, which is what a person marks.
std::string withRubric(const Assignment& assignment, const std::string& body,
                       const std::string& advice) {
    const std::size_t last = body.rfind("<h3>");
    const std::string heading = fmt::format("How the {} points are earned", fullMarks);
    return body.substr(0, last) + advice +
           text::element("div class=rubric",
                         text::words("h3", heading) + rubricTableOf(assignment)) +
           body.substr(last);
}

} // namespace

Dialect readDialect(std::string_view text) {
    for (const Taught& language : taught) {
        if (isWord(text, language.flag) || equalIgnoringCase(text, language.title)) {
            return language.dialect;
        }
    }
    throw InvalidArgumentException(msg("The languages are java, python and cpp."));
}

NamedText handoutOf(const Assignment& assignment, Dialect dialect) {
    using text::element;
    using text::words;
    const std::string file = skeletonOf(assignment, dialect).first;
    const std::string command = fmt::format("parlor class check {} {}", assignment.name, file);
    Pictures pictures;
    const std::string header = element(
        "header", element("div", words("p", fmt::format("An assignment in {}",
                                                        taught.at(placeOf(dialect)).title)) +
                                     words("h1", assignment.title)) +
                      pictures.draw(std::string(nameOf(assignment.brief.game)), "emblem"));
    const std::string checking = element(
        "div class=next", words("h3", "Check as you go") +
                              words("p", "Start from " + file +
                                             ". This command tests it, and says what to do next. "
                                             "If you have several files, name their folder.") +
                              words("pre", command));
    const std::string body = withRubric(assignment, bodyOf(assignment, dialect, "paper"), checking);
    return {"handout.html", pageOf({}, std::string(assignment.title),
                                   element("section class=handout", header + body), pictures)};
}

std::string labHandoutOf(const Assignment& assignment) {
    return withRubric(
        assignment, bodyOf(assignment, Dialect::Python, "lab"),
        "<h3>Check as you go</h3><p>Press <b>Check</b> as often as you like. It marks "
        "your code as your teacher will, and says what to do next. If you are stuck, "
        "look under <b>Hints</b>. When you have finished, press <b>Download</b>, and "
        "hand that file in.</p>");
}

NamedText skeletonOf(const Assignment& assignment, Dialect dialect) {
    static const std::map<std::string, std::string_view> starters{
#include <starters.inc>
    };
    static const std::map<std::string, std::string_view> skeletons{
#include <skeletons.inc>
    };
    const std::string name(assignment.skeletons.at(placeOf(dialect)));
    std::string code((assignment.brief.form == Brief::Form::Bot ? starters : skeletons).at(name));
    // A starter serves more than one assignment, so it names the general command.
    const std::string general = fmt::format("parlor {} grade", nameOf(assignment.brief.game));
    if (const std::size_t at = code.find(general); at != std::string::npos) {
        code.replace(at, general.size(), fmt::format("parlor class check {}", assignment.name));
    }
    return {name, code};
}

std::vector<NamedText> autograderOf(const Assignment& assignment, std::optional<Dialect> dialect) {
    std::vector<std::string> packages(taught.size());
    std::ranges::transform(taught, packages.begin(), [&](const Taught& language) {
        return dialect && dialect != language.dialect ? "" : language.package;
    });
    const std::string wanted = text::joined(packages);
    return {{"setup.sh", fmt::format(R"(#!/usr/bin/env bash
# Installs what the students' programs need.
set -e
dpkg -s {0} >/dev/null 2>&1 && exit
apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends {0}
)",
                                     wanted)},
            {"run_autograder", fmt::format(R"(#!/usr/bin/env bash
# Gives a student the result of `parlor class check`.
cd /autograder || exit
mkdir -p results
chmod +x source/parlor
check() {{ source/parlor class check --lang en {} submission --gradescope "$@" >results/results.json 2>errors; }}
# Where the system cannot confine a program, this container holds nothing but the one student's work.
check || ! grep -q 'add --trust' errors || check --trust
cat errors
[ -s results/results.json ] ||
  echo '{{"score": 0, "output": "This could not be checked. Is it in the language that was set?"}}' >results/results.json
)",
                                           assignment.name)}};
}

} // namespace parlor::classroom
