#pragma once

#include "flat_view.hpp"

#include <parlor/records/memory_store.hpp>

namespace parlor::test {

/// Plays the mid-end as a front end would, and writes down what each action changes.
class Playthrough {
public:
    explicit Playthrough(text::Language language = {}) : language_(std::move(language)) {}

    /// Starts the program afresh, on the same saved games.
    void start(app::Screen screen);

    /// Does something, and then notes it beside all that now looks different.
    void step(const std::string& name, const std::function<void()>& action);

    void open(app::Screen screen);
    void run(const std::string& command);
    void edit(const std::string& field, const std::string& text);
    void choose(const std::string& field, std::size_t option);
    void accept();
    void dismiss();
    /// Opens How to play, and closes it again.
    void readHelp();
    /// Types digits on Fermi's keypad.
    void type(const std::string& digits);
    void guess(const std::string& digits);
    /// Runs the job that is waiting, and delivers its result.
    void finishJob();

    template <typename Kind = app::Presenter> Kind& presenter() {
        return navigator->presenter<Kind>();
    }

    app::Settings settings;
    std::shared_ptr<records::Store> store = std::make_shared<records::MemoryStore>();
    Date today = Date::of(2030, 1, 31);
    std::optional<app::Navigator> navigator;
    std::string record;
    std::set<std::string> words; ///< All that has been shown or announced.

private:
    Flat look();

    text::Language language_;
    std::int64_t milliseconds_ = 0;
    Flat last_;
};

} // namespace parlor::test
