/// @file
/// Following links, listing the assignments, and telling of Python.
#include <parlor/lab/lab.hpp>

#include <parlor/app/links/link.hpp>
#include <parlor/classroom/csv.hpp>
#include <parlor/lab/python_seat.hpp>

namespace parlor::lab {
namespace {

constexpr std::string_view noKeyboard =
    "This cannot run in the lab, since Python in a browser cannot wait for input(). Ask your "
    "teacher for its handout, and for a way to check it.";

/// The assignment that a query names, if it names one. Anything else in it is refused.
const classroom::Assignment* assignmentIn(const app::Query& query) {
    const classroom::Assignment* named = nullptr;
    app::readFlags({app::valueFlag("--assignment", "NAME", {}, named, classroom::readAssignment)},
                   query, {});
    return named;
}

} // namespace

void Lab::follow(const app::Query& query) {
    if (bench_ != nullptr) {
        bench_->leave();
    }
    bench_ = nullptr;
    refusal_.clear();
    try {
        const classroom::Assignment* named = assignmentIn(query);
        if (named != nullptr && !fitsTheLab(*named)) {
            refusal_ = fmt::format("That link is to {}. {}", named->title, noKeyboard);
        } else if (named != nullptr) {
            bench_ = &benches_.try_emplace(named->name, shelf_, *named).first->second;
            bench_->enter();
        }
    } catch (const InvalidArgumentException& refusal) {
        refusal_ = "That link does not work. " + refusal.message().english();
    }
}

void Lab::notePython(std::int64_t bytes, std::int64_t of) {
    bytes_ = bytes;
    allBytes_ = of;
}

void Lab::noteSandbox(bool ready) {
    ready_ = ready;
    share_ = 0;
}

void Lab::finish(int number, const Findings& findings) {
    share_ = 0;
    if (bench_ != nullptr && bench_->errand() != nullptr && number == dispatchNumber()) {
        bench_->finish(findings);
    }
}

void Lab::lose(Loss loss) {
    ready_ = false;
    if (loss == Loss::NotFetched || loss == Loss::NotStarted) {
        loss_ = loss;
    } else if (bench_ != nullptr) {
        bench_->abandon(
            loss == Loss::Stalled
                ? Problem{"Your code ran for too long, so it was stopped.",
                          "Look for a loop that never ends, a long sleep(), or a huge calculation."}
                : Problem{"Python itself crashed, and has been started again.",
                          "Look for a function that keeps calling itself, or for a huge list."});
    }
}

int Lab::dispatchNumber() const {
    const auto all = classroom::assignments();
    return bench_->errandNumber() * static_cast<int>(all.size()) +
           static_cast<int>(&bench_->assignment - all.data());
}

Activity Lab::activity() const {
    if (loss_) {
        return {loss_ == Loss::NotFetched
                    ? "Python could not be fetched. Check your connection."
                    : "Python could not start in this browser. Try a newer one.",
                {},
                "Try again"};
    }
    if (!ready_ && bytes_ < allBytes_) {
        constexpr double megabyte = 1e6;
        return {fmt::format("Fetching Python: {:.1f} of {:.1f} MB",
                            static_cast<double>(bytes_) / megabyte,
                            static_cast<double>(allBytes_) / megabyte),
                static_cast<double>(bytes_) / static_cast<double>(allBytes_),
                {}};
    }
    if (!ready_) {
        return {"Starting Python…", {}, {}};
    }
    const Errand* errand = bench_ != nullptr ? bench_->errand() : nullptr;
    if (errand == nullptr) {
        return {"Python is ready", {}, {}};
    }
    return errand->kind == ErrandKind::Check ? Activity{"Checking…", share_, {}}
                                             : Activity{"Running…", {}, {}};
}

AssignmentCard Lab::cardOf(const classroom::Assignment& assignment) const {
    AssignmentCard card{std::string(assignment.art),
                        std::string(assignment.title),
                        std::string(assignment.task),
                        std::string(noKeyboard),
                        {}};
    if (fitsTheLab(assignment)) {
        const Workbook workbook(shelf_, assignment, worksheetOf(assignment).skeleton);
        const Try* best = workbook.best();
        card.state = best != nullptr    ? fmt::format("Your best: {} of 10 points",
                                                      classroom::figureOf(best->points.value()))
                     : workbook.begun() ? "Begun"
                                        : "";
        card.link = "#/lab?assignment=" + std::string(assignment.name);
    }
    return card;
}

LabScene Lab::look() {
    LabScene scene;
    scene.activity = activity();
    scene.unsaved =
        std::ranges::any_of(benches_, [](const auto& each) { return !each.second.saved(); });
    scene.wantsPython = !loss_;
    scene.mostMemory = mostMemory;
    scene.mostDisk = mostDisk;
    scene.mostPrinted = Bench::mostPrinted;
    scene.mostCodeBytes = Bench::mostCodeBytes;
    if (bench_ == nullptr) {
        scene.heading = "The lab";
        scene.backName = "Home";
        scene.backLink = "#/";
        scene.refusal = refusal_;
        scene.intro = "Write an assignment in Python, and have it marked as often as you like. "
                      "Your work is saved in this browser, and is sent nowhere.";
        for (const classroom::Assignment& assignment : classroom::assignments()) {
            scene.cards.push_back(cardOf(assignment));
        }
        std::ranges::stable_partition(
            scene.cards, [](const AssignmentCard& card) { return !card.link.empty(); });
    } else {
        scene.heading = bench_->assignment.title;
        scene.backName = "Assignments";
        scene.backLink = "#/lab";
        scene.bench = bench_->view();
        scene.effects = bench_->takeEffects();
        if (const Errand* errand = bench_->errand()) {
            const auto patience = longestWait(bench_->assignment.brief) + std::chrono::seconds(4);
            scene.dispatch = {dispatchNumber(), *errand, static_cast<int>(patience.count())};
        }
    }
    scene.title = scene.heading + " – Parlor";
    return scene;
}

} // namespace parlor::lab
