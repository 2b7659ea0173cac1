/// @file
/// The marks of a class in any exam, as finished words.
#pragma once

#include <parlor/classroom/estimate.hpp>
#include <parlor/classroom/forfeits.hpp>
#include <parlor/classroom/gradebook.hpp>
#include <parlor/classroom/recording.hpp>
#include <parlor/classroom/scale.hpp>
#include <parlor/classroom/sitting.hpp>
#include <parlor/fermi/tutor/audit.hpp>

namespace parlor::classroom {

/// One bar of a chart.
struct Plot {
    std::string label;
    Estimate value; ///< An error of zero, or one that is not a number, is not drawn.
    std::string figure;
    bool bad = false; ///< Colours it as a loss, as a value below zero is.
};

/// Some throws of one game of RoShamBo.
struct Replay {
    std::string title;
    std::string caption;
    std::string rival;      ///< Its name as it is shown.
    std::string picture;    ///< The name of its art, if it is built in.
    std::string confession; ///< What it was hiding.
    int firstThrow = 0;
    std::string pairs; ///< Two letters for each throw, with the student's first.
};

/// One line of an assignment's rubric, and how a program did at it.
struct Test {
    std::string name;
    double outOf = 0;   ///< Its points. A bot's tests have none, since its score decides.
    bool extra = false; ///< They are for extra credit.
    bool passed = false;
    std::string evidence = {}; ///< What was expected, and what came.
    std::string hint = {};     ///< The likely slip.
};

/// How one program did at an exam, whoever else sat it.
struct Result {
    Estimate score;
    std::vector<std::string> figures; ///< Under the sheet's headings; the first is the score.
    std::vector<double> numbers;      ///< Under the sheet's keys.
    std::string json;                 ///< An object with the exam's own keys.
    std::uint64_t play = 0;           ///< Its fingerprint; 0 if it played too little to compare.
    std::string verdict;              ///< What the student is told first.
    std::string nextStep;
    std::string warning;    ///< Why the score may not mean what it seems to.
    bool ranksLast = false; ///< For that reason.
    std::vector<Plot> plots;
    Replay replay;
    std::vector<std::vector<std::string>> details; ///< A table for the student, if there is one.
    std::string remark;                            ///< Under that table.
    std::vector<Account> forfeits;
    std::vector<Test> tests; ///< For an assignment.
    /// For a comparison, the scores of the games, in groups that are alike. Those of a bot that
    /// leaves nothing to luck are left out.
    std::vector<std::vector<int>> games;
    std::vector<Recording> recordings; ///< For the lab, the worst game against each rival.
    std::vector<fermi::tutor::CostlyGuess> costly; ///< For the lab too, the costliest first.
};

/// One student's row.
struct Mark {
    Student student;
    Reception reception;
    Result result = {};     ///< Empty unless the work was marked.
    std::string label = {}; ///< Their name as a person should see it, unlike any other's.
    int rank = 0;           ///< From 1, and shared between equals.
    std::optional<double> points = {};
    std::vector<std::string> sameAs = {}; ///< For the teacher: some who played exactly alike.

    /// Whether their points may go in the gradebook; nothing unless there is one that lists them.
    std::optional<bool> enterable = {};

    /// Whether there is a score.
    [[nodiscard]] bool marked() const { return reception.status == Status::Marked; }
};

/// A whole run.
struct Marksheet {
    std::string title;
    std::string method; ///< What was played, and with which seed.
    std::string legend; ///< What the figures mean.
    std::string chartLegend;
    std::vector<std::string> headings;
    std::vector<std::string> keys; ///< The spreadsheet's headings, which are never translated.
    std::string json;              ///< An object that says what was played.
    std::string unmarkedJson;      ///< In place of a result's, where there is no score.
    std::string plotsHeading;
    std::string detailsHeading;
    bool lowerIsBetter = false;
    double reference = 0; ///< Above zero, the best score: the ranking shows any excess as a loss.
    double longest = INFINITY;     ///< Where its bars are cut off.
    std::optional<Result> starter; ///< How the unchanged starter did.
    std::optional<double> target;  ///< The score to aim for.
    std::optional<Scale> scale;
    double outOf = 0;                 ///< Full marks, if that is not the top of the scale.
    std::vector<Mark> marks;          ///< In the order given.
    std::vector<std::string> skipped; ///< The files that are nobody's work.
    std::vector<std::string> notInGradebook;
    std::vector<std::string> notHandedIn; ///< Those who are only in the gradebook.

    /// Labels the students, with their full names if there is a gradebook, and notes who is in only
    /// one of the two.
    void introduce(const std::optional<Gradebook>& gradebook);

    /// The points for the gradebook.
    [[nodiscard]] std::vector<std::pair<Student, double>> points() const;

    /// Once all the results are in, works out what depends on the class or on the scale.
    void settle();

    /// The marks from the best to the worst, and then those with no score.
    [[nodiscard]] std::vector<const Mark*> ranked() const;

    /// The median score, if there are enough that it gives no one's away.
    [[nodiscard]] std::optional<double> middleScore() const;
};

/// The one test that every student of a class is given.
class Exam {
public:
    /// Lets an exam be destroyed through this interface.
    virtual ~Exam() = default;

    /// The sheet with no marks yet. It is asked for before any sitting.
    virtual Marksheet blankSheet() = 0;

    /// Tests one program.
    virtual Result sit(Sitting& sitting) = 0;
};

} // namespace parlor::classroom
