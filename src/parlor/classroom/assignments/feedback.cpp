/// @file
/// From a marksheet to one student's feedback, in each of its forms.
#include <parlor/classroom/assignments/feedback.hpp>

#include <parlor/classroom/assignments/gain.hpp>
#include <parlor/classroom/csv.hpp>
#include <parlor/classroom/reception.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace parlor::classroom {
namespace {

/// What was expected and what came, and then the likely slip.
std::string adviceIn(const Test& test) {
    const bool oneLine = test.evidence.find('\n') == std::string::npos;
    const bool unended = oneLine && !test.evidence.empty() && !test.evidence.ends_with('.');
    return text::joined({test.evidence + (unended ? "." : ""), test.hint}, oneLine ? " " : "\n");
}

} // namespace

Feedback feedbackOn(const text::Language& tr, const Assignment& assignment,
                    const Marksheet& sheet) {
    const Mark& mark = sheet.marks[0];
    Feedback feedback{&assignment,       mark.points.value_or(0),           {},
                      mark.result.tests, explainChoice(tr, mark.reception), mark.result.nextStep};
    if (!mark.marked()) {
        Account account = accountOf(tr, mark.reception);
        feedback.tests = testsOf(assignment);
        for (Test& test : feedback.tests) {
            test.hint = "Not tried, since nothing ran.";
        }
        feedback.tests[0].hint = feedback.nextStep = std::exchange(account.advice, "");
        feedback.tests[0].evidence = toText(account);
        return feedback;
    }
    if (!assignment.grades.empty()) {
        feedback.score = mark.result.score;
        std::vector<std::string> parts(mark.result.plots.size());
        std::ranges::transform(mark.result.plots, parts.begin(), [](const Plot& plot) {
            return fmt::format("{} {:.0f}", plot.label, plot.value.mean);
        });
        const std::string rivals =
            sheet.lowerIsBetter ? "" : " Against each rival: " + text::joined(parts, ", ") + '.';
        feedback.remark = text::joined(
            {fmt::format("Your bot's {} is {}, and the starter's is {}.{}",
                         sheet.lowerIsBetter ? "total" : "score",
                         figureOf(std::round(10 * feedback.score->mean) / 10),
                         figureOf(std::round(10 * sheet.starter->score.mean) / 10), rivals),
             mark.result.warning, feedback.remark},
            "\n");
    }
    if (sheet.marks.size() > 1) {
        const Result& earlier = sheet.marks[1].result;
        feedback.gain = gainOver({earlier.score.mean, earlier.games},
                                 {mark.result.score.mean, mark.result.games}, sheet.lowerIsBetter);
    }
    return feedback;
}

nlohmann::ordered_json toJson(const std::vector<Test>& tests) {
    auto list = nlohmann::ordered_json::array();
    for (const Test& test : tests) {
        list.push_back({{"name", test.name},
                        {"passed", test.passed},
                        {"advice", adviceIn(test)},
                        {"points", test.passed ? test.outOf : 0},
                        {"out_of", test.outOf}});
    }
    return list;
}

std::string asJson(const Feedback& feedback) {
    using Json = nlohmann::ordered_json;
    Json json{{"assignment", feedback.assignment->name},
              {"points", feedback.points},
              {"out_of", fullMarks}};
    if (!feedback.assignment->grades.empty()) {
        json["score"] = feedback.score ? Json(feedback.score->mean) : Json();
    }
    json.update({{"tests", toJson(feedback.tests)}, {"next_step", feedback.nextStep}});
    if (feedback.gain) {
        json.update({{"gain", feedback.gain->mean}, {"gain_error", feedback.gain->error}});
    }
    return json.dump(2, ' ', false, Json::error_handler_t::replace);
}

std::string forGradescope(const Feedback& feedback) {
    using Json = nlohmann::ordered_json;
    Json json{{"score", feedback.points},
              {"output", text::joined({feedback.remark, "Next step: " + feedback.nextStep}, "\n")}};
    for (const Test& test : feedback.tests) {
        Json entry{{"name", test.name},
                   {"status", test.passed ? "passed" : "failed"},
                   {"output", adviceIn(test)}};
        if (test.outOf > 0) {
            entry.update({{"score", test.passed ? test.outOf : 0},
                          {"max_score", test.extra ? 0 : test.outOf}});
        }
        json["tests"].push_back(entry);
    }
    return json.dump(2, ' ', false, Json::error_handler_t::replace);
}

} // namespace parlor::classroom
