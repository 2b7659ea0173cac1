/// @file
/// An assignment as an exam, which a student and a teacher both give.
#include <parlor/classroom/assignments/assignment.hpp>

#include <parlor/classroom/assignments/feedback.hpp>
#include <parlor/classroom/csv.hpp>
#include <parlor/core/text.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace parlor::classroom {
namespace {

/// Adds the tests to the keys of an exam's own JSON.
std::string withTests(const std::string& json, const std::vector<Test>& tests) {
    nlohmann::ordered_json all = nlohmann::ordered_json::parse(json);
    all["tests"] = toJson(tests);
    return all.dump();
}

/// The exam of a game that the student has written.
class GameExam final : public Exam {
public:
    /// The assignment must outlive it.
    GameExam(const Assignment& assignment, const Setting& setting)
        : assignment_(assignment), setting_(setting) {}

    Marksheet blankSheet() override {
        Marksheet sheet;
        sheet.title = assignment_.title;
        sheet.method = assignment_.task;
        sheet.legend = setting_.tr(
            "These points are for what the code does. A person marks its comments and its design.");
        sheet.headings = {setting_.tr("Tests passed")};
        for (const Test& test : assignment_.rubric) {
            sheet.keys.push_back(test.name);
        }
        sheet.json = nlohmann::ordered_json{{"assignment", assignment_.name},
                                            {"out_of", fullMarks},
                                            {"seed", std::to_string(setting_.seed)}}
                         .dump();
        sheet.unmarkedJson = R"({"score": null, "tests": []})";
        sheet.outOf = fullMarks;
        return sheet;
    }

    Result sit(Sitting& sitting) override {
        Remote remote(*sitting.seat, sitting.dialect);
        Result result;
        result.tests = assignment_.judge(remote);
        for (const Test& test : result.tests) {
            result.score.mean += result.numbers.emplace_back(test.passed ? test.outOf : 0);
        }
        result.numbers.resize(assignment_.rubric.size());
        result.figures = {fmt::format(
            "{} / {}", std::ranges::count(result.tests, true, &Test::passed), result.tests.size())};
        result.json =
            withTests(nlohmann::ordered_json{{"score", result.score.mean}}.dump(), result.tests);
        const auto failed = std::ranges::find(result.tests, false, &Test::passed);
        const auto explained = std::ranges::find_if(
            result.tests, [](const Test& test) { return !test.evidence.empty(); });
        if (failed != result.tests.end()) {
            const Test& first = explained == result.tests.end() ? *failed : *explained;
            result.nextStep = fmt::format("Start with “{}”. {}", first.name, first.hint);
        } else {
            result.nextStep = result.tests.size() < assignment_.rubric.size()
                                  ? "Every test passes. For extra credit, add betting."
                                  : "Every test passes. Now make your code easy to read, since a "
                                    "person marks that.";
        }
        return result;
    }

private:
    const Assignment& assignment_;
    Setting setting_;
};

/// The usual exam of a bot, with a test for each step of the scale.
class BotExam final : public Exam {
public:
    /// The assignment must outlive it.
    BotExam(const Assignment& assignment, const Setting& setting) : assignment_(assignment) {
        Field field{.rivals = {}, .games = assignment.games};
        const std::vector<std::string_view> names = split(assignment.rivals, ' ');
        std::ranges::copy_if(ladder(), std::back_inserter(field.rivals), [&](const Rival& rival) {
            return std::ranges::count(names, rival.name) > 0;
        });
        exam_ =
            field.rivals.empty() ? fermiExam(setting, FermiRules()) : roshamboExam(setting, field);
    }

    Marksheet blankSheet() override {
        Marksheet sheet = exam_->blankSheet();
        sheet.title = assignment_.title;
        nlohmann::ordered_json json{{"assignment", assignment_.name}, {"out_of", fullMarks}};
        json.update(nlohmann::ordered_json::parse(sheet.json));
        sheet.json = json.dump();
        sheet.unmarkedJson = withTests(sheet.unmarkedJson, {});
        return sheet;
    }

    Result sit(Sitting& sitting) override {
        Result result = exam_->sit(sitting);
        result.tests = testsOf(assignment_);
        Test& whole = result.tests[0];
        whole.passed = result.forfeits.empty();
        if (!whole.passed) {
            Account account = result.forfeits[0];
            whole.hint = result.nextStep = std::exchange(account.advice, "");
            account.where += result.forfeits.size() > 1
                                 ? "\nA bot that keeps forfeiting loses all its other games too."
                                 : "";
            whole.evidence = toText(account);
        }
        const int better = assignment_.grades[1].score > assignment_.grades[0].score ? 1 : -1;
        for (std::size_t step = 1; step < result.tests.size(); ++step) {
            Test& test = result.tests[step];
            const int wanted = assignment_.grades[step].score;
            test.passed = !result.ranksLast && better * (result.score.mean - wanted) >= 0;
            // After forfeits, the score says nothing more.
            if (!test.passed && whole.passed) {
                test.evidence = fmt::format("expected {} or better, got {}.", wanted,
                                            figureOf(std::round(10 * result.score.mean) / 10));
                test.hint = result.tests[step - 1].passed ? result.nextStep : "";
            }
        }
        result.nextStep = result.tests.back().passed && whole.passed
                              ? "That is full marks. Now write down how your bot thinks, since a "
                                "person marks that."
                              : result.nextStep;
        result.json = withTests(result.json, result.tests);
        return result;
    }

private:
    const Assignment& assignment_;
    std::unique_ptr<Exam> exam_;
};

} // namespace

std::unique_ptr<Exam> examOf(const Assignment& assignment, const Setting& setting) {
    if (assignment.judge != nullptr) {
        return std::make_unique<GameExam>(assignment, setting);
    }
    return std::make_unique<BotExam>(assignment, setting);
}

} // namespace parlor::classroom
