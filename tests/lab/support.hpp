#pragma once

#include <parlor/lab/lab.hpp>
#include <parlor/lab/sandbox.hpp>

#include "support/checks.hpp"

namespace parlor::test {

/// A browser's local storage, which can be made to refuse keys that end in some way.
struct MemoryShelf final : lab::Shelf {
    std::optional<std::string> get(const std::string& key) override {
        return kept.contains(key) ? std::optional(kept.at(key)) : std::nullopt;
    }

    bool put(const std::string& key, const std::string& text) override {
        if (refused && key.ends_with(*refused)) {
            return false;
        }
        kept[key] = text;
        return true;
    }

    std::map<std::string, std::string> kept;
    std::optional<std::string> refused;
};

/// Stands in for Python, with a function from a bot's line to the driver's response.
struct StandIn final : lab::Interpreter {
    void start(const lab::Source& /*source*/, std::uint32_t /*seed*/) override { ++starts; }

    Timed ask(const std::string& way, const std::string& line,
              std::chrono::milliseconds patience) override {
        if (way == "examine") {
            return {examined, {}};
        }
        waits.push_back(static_cast<int>(patience.count()));
        return {respond(line), each};
    }

    void report(double /*share*/) override {}

    std::function<std::string(const std::string&)> respond;
    std::string examined = "said choose";
    std::chrono::milliseconds each{};
    std::vector<int> waits;
    int starts = 0;
};

/// One tab of the lab, open at an assignment.
struct LabTab {
    explicit LabTab(MemoryShelf& shelf, const std::string& assignment = "three-minds")
        : whole(shelf) {
        whole.follow({{"assignment", assignment}});
        look();
    }

    lab::Bench& bench() { return *whole.bench(); }

    /// The bench as it is drawn, with `editor` brought up to date.
    lab::BenchView look() {
        const lab::LabScene scene = whole.look();
        editor = scene.effects.code.value_or(editor);
        return scene.bench.value();
    }

    void type(const std::string& code) { bench().edit(editor = code); }

    /// Has some code checked, with a score that is the same in each of its games.
    lab::BenchView check(const std::string& code, int score) {
        type(code);
        bench().press("check");
        lab::Checked checked{0, static_cast<double>(score), {{score, score, score}}, {}, {}};
        checked.results.score.figures.resize(1);
        whole.finish(whole.look().dispatch.value().number, {.checked = checked});
        return look();
    }

    lab::Lab whole;
    std::string editor;
};

} // namespace parlor::test
