/// @file
/// The screen on which one assignment is done.
#pragma once

#include <parlor/lab/errand.hpp>
#include <parlor/lab/playback.hpp>
#include <parlor/lab/tries.hpp>
#include <parlor/lab/worksheet.hpp>

namespace parlor::lab {

/// What can be on show beside the code.
enum class Pane : std::uint8_t { Task, Results, Hints, Tries };

/// A button, or with `pressed` a tab.
struct Control {
    std::string id; ///< Names it to Bench::press().
    std::string name;
    bool enabled = true;
    bool pressed = false;
};

/// The editor.
struct CodeView {
    std::string name;
    std::string file;
    std::string keys; ///< How to indent, and how to leave.
    std::string saved;
    int faultyLine = 0; ///< From 1; 0 if none is to be marked.
    std::string fault;  ///< What is shown under it.
};

/// The hints so far.
struct HintsView {
    std::vector<std::string> names;
    std::vector<std::string> hints; ///< HTML.
    std::string note;
    std::optional<Control> next;
};

/// All that the screen shows. What is empty is left out.
struct BenchView {
    std::vector<Control> tools;   ///< In the bar.
    std::vector<Control> actions; ///< Over the editor; the first leads.
    std::vector<Control> tabs;    ///< One for each Pane.
    std::string warning;
    std::string handout; ///< HTML.
    CodeView code;
    std::string outputName;
    std::string output;
    std::string outputNote;
    int edition = 0; ///< Changes with each new problem or results, which are read from the top.
    std::string resultsNote; ///< Why there are no results, or that the code has changed since.
    std::optional<Problem> problem;
    std::optional<ResultsView> results;
    std::optional<app::Line> change;
    std::string nextStepName;
    std::optional<Control> hint; ///< Under the next step.
    std::optional<ReplayView> replay;
    HintsView hints;
    std::string triesNote;
    std::vector<TryView> tries;
    std::optional<app::RoShamBoView> duel; ///< Is shown in place of all the above.
    std::string thinking;                  ///< Is shown with it, if the bot is slow to move.
};

/// What the page is to do once.
struct Effects {
    std::optional<std::string> code = {}; ///< Is put in the editor.
    bool undoable = false;                ///< Undo may take that back.
    int line = 0;                         ///< The cursor goes to it.
    bool chooseFile = false;
    std::optional<app::SavedFile> download = {};
    std::string announcement = {};
    bool animate = false;
    std::string focus = {}; ///< The id of the control or the part that takes it.
};

/// The presenter of that screen.
class Bench {
public:
    /// The largest file that can be opened or checked.
    static constexpr std::size_t mostCodeBytes = 100'000;

    /// How much of what the code prints is shown.
    static constexpr std::size_t mostPrinted = 20'000;

    /// Opens the student's work. The shelf and the assignment must outlive it.
    Bench(Shelf& shelf, const classroom::Assignment& chosen);

    /// Fills the editor, as the bench comes on show.
    void enter();

    /// Drops every errand, and ends any game.
    void leave();

    /// Does what the control with an id stands for.
    void press(const std::string& id);

    /// Saves the code after each change to it.
    void edit(const std::string& code);

    /// Opens a file in place of the code. Its text is nothing if it could not be read, and need not
    /// be whole if its size is too great.
    void openFile(const std::string& name, std::int64_t size,
                  const std::optional<std::string>& text);

    /// Goes back to the try with a number.
    void restore(int number);

    /// Turns the replay to a rival, by its place.
    void showRival(int index);

    /// Turns the replay to a throw, from 1.
    void showThrow(int number);

    /// Plays a move against the bot, after any that are waiting.
    void play(Move move);

    /// Takes in what other tabs have saved.
    void wake();

    /// Takes some more of what the code has printed.
    void print(const std::string& text);

    /// Takes what came of the first errand.
    void finish(Findings findings);

    /// Drops every errand, since the sandbox was lost for a reason.
    void abandon(const Problem& reason);

    /// The errand that is wanted now, if there is one.
    [[nodiscard]] const Errand* errand() const { return errands_.empty() ? nullptr : &errands_[0]; }

    /// A number that is new for each errand that comes to be wanted.
    [[nodiscard]] int errandNumber() const { return errandNumber_; }

    /// Whether the browser has kept the code.
    [[nodiscard]] bool saved() const { return workbook_.saved(); }

    /// The screen as it stands.
    [[nodiscard]] BenchView view() const;

    /// What is to be done once, since the last call.
    Effects takeEffects() { return std::exchange(effects_, {}); }

    const classroom::Assignment& assignment; ///< The one that is being done.

private:
    /// Asks for something to be done with the code as it is, in place of any other errand.
    void send(ErrandKind kind);

    /// Puts other code in the editor, and says so.
    void load(const std::string& code, const std::string& news);

    /// Shows a problem with some code, and no results.
    void showProblem(const Problem& problem, const std::string& code);

    /// Shows a check of some code, and keeps it as a try if the bot played every game.
    void showCheck(Findings findings, const std::string& code);

    /// The buttons over the editor.
    [[nodiscard]] std::vector<Control> actions() const;

    /// What is around the editor, and the line to mark in it.
    [[nodiscard]] CodeView codeView() const;

    /// What stands above the results, or in their place.
    [[nodiscard]] std::string resultsNote() const;

    /// The hints that have been asked for.
    [[nodiscard]] HintsView hintsView() const;

    Worksheet sheet_;
    Workbook workbook_;
    Pane pane_ = Pane::Task;
    std::deque<Errand> errands_;
    int errandNumber_ = 0;
    std::string notice_; ///< Of the last action, beside the file's name.
    std::string refusal_;
    std::string printed_;
    int edition_ = 0;
    std::string judged_; ///< The code that the problem and the results are of.
    std::optional<Problem> problem_;
    std::optional<ResultsView> results_;
    std::optional<app::Line> change_;
    std::optional<Playback> replay_;
    std::optional<app::RoShamBoView> duel_;
    Effects effects_;
};

} // namespace parlor::lab
