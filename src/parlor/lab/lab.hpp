/// @file
/// The whole lab: its list of assignments, the bench, and how Python is getting on.
#pragma once

#include <parlor/app/links/query.hpp>
#include <parlor/lab/bench.hpp>

namespace parlor::lab {

/// One assignment in the list.
struct AssignmentCard {
    std::string art;
    std::string title;
    std::string task;
    std::string state; ///< How far the student has come, or why it cannot be done here.
    std::string link;  ///< Empty if it cannot.
};

/// What is going on, beside the buttons.
struct Activity {
    std::string text;
    std::optional<double> share; ///< How much of it is done, from 0 to 1, if that is known.
    std::string retry; ///< Names the button that asks for Python again, if there is to be one.
};

/// An errand for the sandbox, and the limits that the page must hold it to.
struct Dispatch {
    int number = 0; ///< Tells it from the errand before.
    Errand errand;
    int patience = 0; ///< The milliseconds without an answer after which the sandbox is ended.
};

/// All that the page draws and does after an action.
struct LabScene {
    std::string title;
    std::string heading;
    std::string backName;
    std::string backLink;
    std::string refusal; ///< What was wrong with the link.
    std::string intro;
    std::vector<AssignmentCard> cards;
    std::optional<BenchView> bench; ///< Is shown in place of the list.
    Activity activity;
    bool unsaved = false; ///< Some code would be lost with the tab.
    bool wantsPython = true;
    std::optional<Dispatch> dispatch; ///< The errand that is wanted; any other is to be stopped.
    int mostMemory = 0;               ///< In megabytes.
    int mostDisk = 0;                 ///< The same.
    std::size_t mostPrinted = 0;
    std::size_t mostCodeBytes = 0;
    Effects effects;
};

/// Why the sandbox was lost.
enum class Loss : std::uint8_t {
    NotFetched,
    NotStarted, ///< The browser cannot run this Python.
    Stalled,    ///< It gave no answer, and could not be interrupted.
    Crashed,
};

/// The presenter of the lab. Like the others, it is told what happens and is asked what to show.
class Lab {
public:
    /// The shelf must outlive it.
    explicit Lab(Shelf& shelf) : shelf_(shelf) {}

    /// Goes to the assignment that a link's query names, or else to the list.
    void follow(const app::Query& query);

    /// Notes how many bytes of Python have come.
    void notePython(std::int64_t bytes, std::int64_t of);

    /// Notes that a sandbox is starting, or is ready.
    void noteSandbox(bool ready);

    /// Notes what share of an errand is done.
    void noteProgress(double share) { share_ = share; }

    /// Takes what came of an errand, unless another has taken its place.
    void finish(int number, const Findings& findings);

    /// Says why there is no sandbox.
    void lose(Loss loss);

    /// Asks for Python again, after it did not come.
    void retry() { loss_.reset(); }

    /// The bench that is on show; null at the list.
    Bench* bench() { return bench_; }

    /// What to draw, and what is to be done once, since the last call.
    LabScene look();

private:
    /// What Python is doing.
    [[nodiscard]] Activity activity() const;

    /// An assignment in the list.
    [[nodiscard]] AssignmentCard cardOf(const classroom::Assignment& assignment) const;

    /// The number of the errand that is wanted, which differs from bench to bench.
    [[nodiscard]] int dispatchNumber() const;

    Shelf& shelf_;
    /// Each that has been opened stays, with its results and any code that could not be saved.
    std::map<std::string_view, Bench> benches_;
    Bench* bench_ = nullptr;
    std::string refusal_;
    std::int64_t bytes_ = 0;
    std::int64_t allBytes_ = 0;
    bool ready_ = false;
    std::optional<Loss> loss_;
    double share_ = 0;
};

} // namespace parlor::lab
