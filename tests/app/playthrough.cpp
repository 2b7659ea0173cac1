#include "playthrough.hpp"

#include <parlor/app/home/stats_presenter.hpp>

namespace parlor::test {

using namespace app;

void Playthrough::start(Screen screen) {
    navigator.emplace(settings, store,
                      Clock{[this] { return today; }, [this] { return ++milliseconds_; }},
                      language_);
    step("start on " + today.toString(), [&] { navigator->open({screen}); });
}

void Playthrough::step(const std::string& name, const std::function<void()>& action) {
    action();
    const Flat now = look();
    Flat cues;
    flatten(cues, "cue", navigator->takeCues());
    record += "> " + name + '\n';
    std::map<std::string, std::string> before(last_.values.begin(), last_.values.end());
    for (const auto& [path, value] : now.values) {
        if (const auto old = before.extract(path); !old || old.mapped() != value) {
            record += fmt::format("{}: {}\n", path, value);
        }
    }
    // A part that has gone whole is named once.
    std::set<std::string> gone;
    for (const auto& entry : before) {
        const std::string& path = entry.first;
        std::size_t end = 0;
        const auto stays = [&](const auto& each) {
            return each.first.starts_with(path.substr(0, end)) &&
                   each.first.find_first_of(".[", end) == end;
        };
        do {
            end = path.find_first_of(".[", end + 1);
        } while (end != std::string::npos && std::ranges::any_of(now.values, stays));
        gone.insert(path.substr(0, end));
    }
    if (!gone.empty()) {
        record += "gone: " + text::joined({gone.begin(), gone.end()}, ", ") + '\n';
    }
    for (const auto& [path, value] : cues.values) {
        record += fmt::format("{}: {}\n", path, value);
    }
    record += '\n';
    words.insert(now.words.begin(), now.words.end());
    words.insert(cues.words.begin(), cues.words.end());
    last_ = now;
}

void Playthrough::open(Screen screen) {
    step(fmt::format("open screen {}", static_cast<int>(screen)),
         [&] { navigator->open({screen}); });
}

void Playthrough::run(const std::string& command) {
    step("run " + command, [&] { presenter().run(command); });
}

void Playthrough::edit(const std::string& field, const std::string& text) {
    step(fmt::format("edit {} to {:?}", field, text), [&] { presenter().edit(field, text); });
}

void Playthrough::choose(const std::string& field, std::size_t option) {
    step(fmt::format("choose {} of {}", option, field), [&] { presenter().choose(field, option); });
}

void Playthrough::accept() {
    step("accept", [&] { presenter().accept(); });
}

void Playthrough::dismiss() {
    step("dismiss", [&] { presenter().dismiss(); });
}

void Playthrough::readHelp() {
    step("show help", [&] { presenter().showHelp(); });
    dismiss();
}

void Playthrough::type(const std::string& digits) {
    step("type " + digits, [&] {
        for (const int digit : readCode(digits)) {
            presenter<GuessEntry>().addDigit(digit);
        }
    });
}

void Playthrough::guess(const std::string& digits) {
    type(digits);
    run("guess");
}

void Playthrough::finishJob() {
    step("finish the job", [&] {
        const auto task = navigator->jobs().take().value();
        task.deliver(task.work(language_, task.stop));
    });
}

Flat Playthrough::look() {
    Flat flat;
    flatten(flat, "window", navigator->view());
    flatten(flat, "frame", presenter().frame());
    const ScreenEntry& screen = entryFor(navigator->view().screen);
    const View view = screen.view(presenter());
    if (const auto* stats = std::get_if<StatsView>(&view)) {
        flatten(flat, "stats", stats->report);
        flatten(flat, "transfer", stats->transfer);
    } else {
        flatten(flat, std::holds_alternative<ListView>(view) ? "list" : screen.name, view);
    }
    return flat;
}

} // namespace parlor::test
