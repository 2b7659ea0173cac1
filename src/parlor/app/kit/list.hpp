/// @file
/// What the screens that list games to choose from have in common.
#pragma once

#include <parlor/app/kit/presenter.hpp>

namespace parlor::app {

/// A rung, a challenge or an unfinished game.
struct ListItem {
    int number; ///< Its place in the list, from 1.
    std::string id;
    std::string art; ///< If empty, the number stands in its place.
    std::string name;
    std::string line;
    std::string state;
    bool done = false;
    bool next = false;            ///< The one to put forward.
    std::string description = {}; ///< The line and the state, for a screen reader.
    int stars = 0;                ///< Of three. Any are drawn in place of the state.
    std::int64_t result = 0; ///< The id of a finished game to show, in place of starting another.
};

/// A heading on felt, above the items.
struct ListView {
    std::string art;
    std::string summary;
    std::string intro;
    std::vector<ListItem> items;

    /// How many are done.
    [[nodiscard]] std::int64_t done() const {
        return std::ranges::count(items, true, &ListItem::done);
    }
};

/// Leads to the game behind each item of a list.
class ListPresenter : public Presenter {
public:
    /// The list, from the history as it stood when the screen was entered.
    [[nodiscard]] virtual ListView view() const = 0;

    /// Opens the item with a number, if there is one.
    virtual void play(int number) = 0;

    bool catchUp() override { return true; }

protected:
    using Presenter::Presenter;
};

} // namespace parlor::app
