/// @file
/// The words for how the bench stands.
#include <parlor/lab/bench.hpp>

namespace parlor::lab {

std::vector<Control> Bench::actions() const {
    std::vector<Control> controls{{"check", "Check"}};
    if (assignment.grades.empty()) {
        controls.push_back({"run", "Run"});
    } else if (!assignment.rivals.empty()) {
        controls.push_back({"play", "Play it"});
    }
    controls.push_back({"stop", "Stop", !errands_.empty()});
    return controls;
}

HintsView Bench::hintsView() const {
    HintsView view;
    const std::size_t all = sheet_.hints.size();
    for (std::size_t index = 0; index < std::min(workbook_.hints(), all); ++index) {
        view.names.push_back(fmt::format("Hint {} of {}", index + 1, all));
        view.hints.push_back(sheet_.hints[index]);
    }
    if (view.hints.size() == all) {
        view.note = "That was the last hint. After each check, Results gives you a next step.";
        return view;
    }
    view.note =
        view.hints.empty()
            ? fmt::format("There are {} hints, and each gives away more than the last. They "
                          "cost no points.",
                          all)
            : "Use that if you can see how. The next hint goes further.";
    view.next = {"hint", view.hints.empty() ? "Show a hint" : "Show the next hint"};
    return view;
}

CodeView Bench::codeView() const {
    const bool marked = problem_ && judged_ == workbook_.code() && problem_->line > 0;
    const std::string usual = workbook_.begun() ? "Saved in this browser" : "";
    const std::string news = notice_.empty() ? usual : notice_;
    return {"Code",
            fileOf(assignment),
            "Tab indents. To leave the editor, press Esc and then Tab. Ctrl+Enter checks.",
            workbook_.saved() ? news : "Not saved",
            marked ? problem_->line : 0,
            marked ? problem_->heading : ""};
}

std::string Bench::resultsNote() const {
    if (problem_ || results_) {
        return judged_ == workbook_.code() ? "" : "These results are for your earlier code.";
    }
    const Try* best = workbook_.best();
    return "Press Check to have your code marked." +
           (best == nullptr ? ""
                            : fmt::format(" Your best so far is {}, at try {}.",
                                          scoreText(assignment, best->score), best->number));
}

BenchView Bench::view() const {
    BenchView view;
    view.tools = {
        {"open", "Open"}, {"download", "Download"}, {"reset", "Start again", workbook_.begun()}};
    view.actions = actions();
    view.tabs = {{"task", "Task"}, {"results", "Results"}, {"hints", "Hints"}, {"tries", "Tries"}};
    view.tabs.at(static_cast<std::size_t>(pane_)).pressed = true;
    view.warning = !refusal_.empty() || workbook_.saved()
                       ? refusal_
                       : "This browser cannot save your work, since its storage is full or turned "
                         "off. Press Download to keep your code.";
    view.handout = sheet_.handout;

    view.code = codeView();
    view.outputName = "Output";
    view.output = printed_.substr(0, mostPrinted);
    view.outputNote = printed_.empty() ? "What your code prints will appear here."
                      : printed_.size() > mostPrinted
                          ? "That is too much to show, so the end is left out."
                          : "";

    view.resultsNote = resultsNote();
    view.edition = edition_;
    view.problem = problem_;
    view.results = results_;
    view.change = change_;
    view.nextStepName = "Next step";
    view.replay = replay_ ? std::optional(replay_->view()) : std::nullopt;
    view.hints = hintsView();
    view.hint = results_ && !results_->score.full ? view.hints.next : std::nullopt;
    view.tries = triesOf(assignment, workbook_);
    view.triesNote =
        view.tries.empty()
            ? "Each check in which your code runs to the end is kept here, so that you can go back "
              "to it."
            : fmt::format("The lab keeps your best try and the latest others, {} in all.",
                          Workbook::mostTries);
    view.duel = duel_;
    if (duel_) {
        view.tools = {{"again", "New game"}, {"back", "Back to the code"}};
        view.thinking =
            errands_.empty() ? "" : "Your bot is thinking… To stop it, go back to the code.";
    }
    return view;
}

} // namespace parlor::lab
